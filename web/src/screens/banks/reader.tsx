// One problem of a bank, with its answers and its solution.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { done, startJob } from "../../engine/jobs";
import { useLive } from "../../engine/live";
import { go } from "../../navigation";
import type { Card, Opened } from "../../protocol";
import type { Bank } from "../../store/items";
import { DeleteButton, Dialog } from "../../ui/dialog";
import { Prose } from "../../ui/prose";
import { LiveStatus, Message } from "../../ui/status";
import { makeLike, printProblems } from "../make/starting";
import { amending, replaceOwn } from "../own/state";
import { AddToBankDialog, amend } from "./adding";
import type { Shelved } from "./shelves";

function startCorrecting(bank: Bank, card: Card): void {
  startJob("Открываем задачу", async (ask) => {
    const { value } = await ask("fill_in", { text: card.text, gaps: null });
    if (value.form) replaceOwn({ mode: "form", form: value.form, text: "", origin: undefined });
    else replaceOwn({ mode: "text", text: value.text, origin: undefined });
    amending.value = { bankId: bank.id, number: card.index + 1, text: card.text };
    go("own");
    return null;
  });
}

function removeFrom(bank: Bank, card: Card): void {
  startJob("Убираем задачу", async (ask) => {
    await amend(bank, card.text, null, ask);
    return done(`Задача удалена из банка «${bank.name}».`);
  });
}

function SolvedProblem({ problem }: { problem: Opened }): JSX.Element {
  return (
    <>
      <Prose html={problem.statement} />
      {problem.questions.map((question, place) => (
        <div key={place}>
          <Prose html={question} />
          <p>
            Ответ: <b>{problem.keys[place] || "нет"}</b>
          </p>
        </div>
      ))}
      <details>
        <summary>Решение</summary>
        <Prose html={problem.solution} />
      </details>
    </>
  );
}

export function ProblemDialog({
  shelf,
  card,
  onClose,
}: {
  shelf: Shelved;
  card: Card;
  onClose: () => void;
}): JSX.Element {
  const live = useLive("read", { bank: shelf.stock, index: card.index });
  const [isAdding, setAdding] = useState(false);
  const problem = live.value;
  const bank = shelf.own;
  if (isAdding && problem) return <AddToBankDialog text={problem.text} onClose={onClose} />;

  const title = `Задача № ${card.index + 1}`;
  const removeProblem = (from: Bank): void => {
    onClose();
    removeFrom(from, card);
  };
  const actions = (
    <>
      {bank && (
        <DeleteButton
          name={title}
          warning="В уже составленных комплектах она останется."
          onDelete={() => removeProblem(bank)}
        />
      )}
      {bank && (
        <button class={card.fault ? "primary" : ""} onClick={() => startCorrecting(bank, card)}>
          Исправить
        </button>
      )}
      {problem && !card.fault && (
        <>
          <button onClick={() => setAdding(true)}>{bank ? "В другой банк…" : "В свой банк…"}</button>
          <button onClick={() => makeLike(problem.text)}>Составить похожие</button>
          <button class="primary" onClick={() => printProblems(problem.text)}>
            К печати
          </button>
        </>
      )}
    </>
  );
  return (
    <Dialog title={title} onClose={onClose} actions={actions}>
      {card.fault && !live.trouble && <Message tone="error" text={`${card.fault}.`} />}
      <LiveStatus live={live} title="Решаем задачу" />
      {problem && <SolvedProblem problem={problem} />}
    </Dialog>
  );
}
