// The keys of a problem, its faults with their remedies, and its statement.
import type { JSX } from "preact";
import type { Checked, FormChange, Remedy, Verdict } from "../../protocol";
import { Prose } from "../../ui/prose";
import { Message } from "../../ui/status";
import { counted, PROBLEMS } from "../../words";
import { editForm, own, withChanged } from "./state";

/**
 * Whether a question's fault comes with a remedy, or only by itself. A remedy is worded for the form or the formulas,
 * so a statement in words is given none.
 */
type Gives = "advice" | "faults";

/** `question` is the index of the question that the change was offered for. A range or an ending doesn't use it. */
function apply(change: FormChange, question: number): void {
  if ("range" in change) return editForm(change.range);
  if ("ending" in change) return editForm(change.ending);
  const fields = "ask" in change ? change.ask : change.question;
  editForm({ questions: withChanged(own.value.form.questions, question, fields) });
}

function Advice({ remedy: { text, change }, question }: { remedy: Remedy; question: number }): JSX.Element {
  return (
    <>
      <span>{text}</span>
      {change && <button onClick={() => apply(change, question)}>Исправить так</button>}
    </>
  );
}

function stretchText({ first, last }: { first: number; last: number }): string {
  if (first === last) return String(first);
  return last === first + 1 ? `${first}, ${last}` : `${first}–${last}`;
}

function Answer({ verdict, index, gives }: { verdict: Verdict; index: number; gives: Gives }): JSX.Element {
  const { task, answer, values, has_more, fault, remedy } = verdict;
  const fitting = values.map(stretchText).join(", ");
  return (
    <li class={fault ? "answer faulty" : "answer"}>
      <span class="muted">Задание {task}</span>
      <b>{answer ?? "—"}</b>
      {fitting && (
        <span class="muted">
          Подходят: {fitting}
          {has_more && ", …"}
        </span>
      )}
      {fault && <span role="alert">{fault}.</span>}
      {remedy && gives === "advice" && <Advice remedy={remedy} question={index} />}
    </li>
  );
}

export function Result({ checked, gives }: { checked: Checked; gives: Gives }): JSX.Element {
  const { problems, faults, rule_fault, questions, unprintable, reading } = checked;
  return (
    <>
      {problems > 1 && (
        <Message
          tone={faults > 0 ? "warning" : "done"}
          text={`В тексте ${counted(problems, PROBLEMS)}; показана первая. Ошибок во всех: ${faults}.`}
        />
      )}
      {unprintable && <Message tone="error" text={unprintable.text} />}
      <h2 class="unseen">Ответы и условие</h2>
      <ul class="answers" aria-label="Ответы">
        {rule_fault && (
          <li class="answer faulty">
            <span role="alert">{rule_fault.text}.</span>
            <Advice remedy={rule_fault.remedy} question={0} />
          </li>
        )}
        {questions.map((verdict, index) => (
          <Answer key={index} verdict={verdict} index={index} gives={gives} />
        ))}
      </ul>
      {reading && (
        <>
          <div class="box">
            <Prose html={reading.statement + reading.questions.join("")} />
          </div>
          {reading.groups && (
            <div class="box">
              <Prose html={reading.groups} />
            </div>
          )}
        </>
      )}
    </>
  );
}
