// A problem of one's own, pasted, filled in or written as formulas: its statement, answers and faults follow.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { done, startJob } from "../../engine/jobs";
import { useLive } from "../../engine/live";
import { go, openBank } from "../../navigation";
import { useObserved } from "../../observable";
import type { Bank } from "../../store/items";
import { useItems } from "../../store/store";
import { Switch } from "../../ui/controls";
import { LiveStatus } from "../../ui/status";
import { AddToBankDialog, amend } from "../banks/adding";
import { makeLike, printProblems } from "../make/starting";
import { TextEditor } from "./editor";
import { ProblemForm } from "./form";
import { Collection, LeftOut, Outcome, PasteBox } from "./paste";
import { carryOver, paste } from "./pasted";
import { Result } from "./result";
import { amending, editOwn, type Mode, NOT_AMENDING, own, replacedOwn, undoOwn } from "./state";

const MODES: Record<Mode, string> = { paste: "Вставить текст", form: "Заполнить форму", text: "Записать формулами" };

function saveInBank(bank: Bank, corrected: string): void {
  startJob("Сохраняем задачу", async (ask) => {
    await amend(bank, amending.value.text, corrected, ask);
    amending.value = NOT_AMENDING;
    openBank.value = bank.id;
    go("banks");
    return done(`Задача в банке «${bank.name}» исправлена.`);
  });
}

interface ActionsProps {
  /** The problem, if it has no fault. */
  sound: string | undefined;
  /** The bank whose problem is being corrected. */
  bank: Bank | undefined;
  onBank: (text: string) => void;
}

function Actions({ sound, bank, onBank }: ActionsProps): JSX.Element {
  if (bank) {
    return (
      <div class="panel-foot">
        <button class="primary" disabled={!sound} onClick={() => sound && saveInBank(bank, sound)}>
          Сохранить в банке
        </button>
        <button onClick={() => (amending.value = NOT_AMENDING)}>Не менять банк</button>
      </div>
    );
  }
  return (
    <div class="panel-foot">
      <button class="primary" disabled={!sound} onClick={() => sound && printProblems(sound)}>
        К печати
      </button>
      <button disabled={!sound} onClick={() => sound && makeLike(sound)}>
        Составить похожие
      </button>
      <button disabled={!sound} onClick={() => sound && onBank(sound)}>
        В банк…
      </button>
    </div>
  );
}

export function OwnProblem(): JSX.Element {
  const { mode, form, text, origin } = useObserved(own);
  const pasted = useObserved(paste);
  const [forBank, setForBank] = useState<string>();
  const canUndo = useObserved(replacedOwn).length > 0 && mode !== "paste";
  const isUnfinished = mode !== "paste" && origin !== undefined && origin.leftOut.length > 0;
  const { bankId, number } = useObserved(amending);
  const bank = useItems("bank").find(({ id }) => id === bankId);

  const isPasted = mode === "paste" && pasted.text.trim() !== "";
  const ofPaste = useLive("paste", isPasted ? { text: pasted.text } : null);
  const statements = (isPasted && !ofPaste.trouble && ofPaste.value) || [];
  const index = pasted.index < statements.length ? pasted.index : 0;
  const shown = statements[index];

  // A pasted problem is checked as the formulas that it was read as. The form is checked in every mode, since the
  // formulas start from its text.
  const formulas = { paste: shown?.text ?? null, form: null, text }[mode];
  const ofForm = useLive("check", { problem: { form } });
  const ofFormulas = useLive("check", formulas === null ? null : { problem: { text: formulas } });
  const live = mode === "form" ? ofForm : ofFormulas;
  const isBusy = live.isBusy || (isPasted && ofPaste.isBusy);
  const hasProblem = mode === "form" || formulas !== null;
  const checked = hasProblem && !live.trouble ? live.value : undefined;
  const sound = !isBusy && !isUnfinished && checked?.faults === 0 ? checked.text : undefined;
  const formText = ofForm.trouble ? undefined : ofForm.value?.text;

  const switchTo = (next: Mode): void => {
    if (shown && next !== "paste") return carryOver(shown, next);
    // The formulas follow the form until the teacher has changed them: unchanged ones are dropped on leaving, and
    // empty ones are filled in from the form on coming back.
    if (next === "text") return editOwn({ mode: next, text: text.trim() ? text : (formText ?? "") });
    editOwn({ mode: next, text: text === formText ? "" : text });
  };

  return (
    <div class="split roomy">
      <section class="panel" aria-label="Правила игры">
        <div class="panel-body">
          <h1 class="unseen">Своя задача</h1>
          {bank && (
            <p class="message">
              Вы исправляете задачу № {number} из банка «{bank.name}».
            </p>
          )}
          <Switch label="Как задать игру" value={mode} choices={MODES} onChange={switchTo} />
          {canUndo && (
            <div class="row">
              <button class="quiet" onClick={undoOwn}>
                ↶ Вернуть прежние правила
              </button>
            </div>
          )}
          {mode === "paste" && <PasteBox shown={shown} />}
          {mode === "form" && <ProblemForm form={form} names={ofForm.value?.names ?? []} />}
          {mode === "text" && <TextEditor text={text} badLine={ofFormulas.trouble?.line ?? null} formText={formText} />}
        </div>
        <Actions sound={sound} bank={bank} onBank={setForBank} />
      </section>
      <section class="stage" aria-label="Условие и ответы">
        <div class="stage-body" tabIndex={0}>
          {mode === "paste" && !isPasted && (
            <p class="box">
              Вставьте условие задач 19–21 целиком, с вопросами. Здесь появятся ответы и та же игра в записи программы;
              после этого задачу можно напечатать с решением или составить похожие на весь класс.
            </p>
          )}
          {isPasted && <LiveStatus live={ofPaste} title="Читаем текст" />}
          {statements.length > 1 && <Collection all={statements} index={index} onBank={setForBank} />}
          {shown && <Outcome shown={shown} />}
          {isUnfinished && <LeftOut origin={origin} />}
          {hasProblem && <LiveStatus live={live} title="Решаем задачу" />}
          {checked && (
            <div class={isBusy ? "stack stale" : "stack"} aria-busy={isBusy}>
              <Result checked={checked} gives={mode === "paste" ? "faults" : "advice"} />
            </div>
          )}
        </div>
      </section>
      {forBank !== undefined && <AddToBankDialog text={forBank} onClose={() => setForBank(undefined)} />}
    </div>
  );
}
