import type { JSX } from "preact";
import type { Form, FormQuestion } from "../../protocol";
import { Check, Group, Select, Text } from "../../ui/controls";
import { catalogue, choicesOf } from "../../words";
import { Remove } from "./remove";
import { editForm, type Names, NEW_QUESTION, withChanged, withNames } from "./state";

export const ABOUT_ONE_START = catalogue.asks_of_one_start;

/** `unknown` says where S is: in a `pile` at the start, in the ending's `threshold`, or nowhere, which is `none`. */
export function canAsk(ask: string, unknown: string): boolean {
  if (unknown === "pile") return true;
  const isAboutOneStart = ABOUT_ONE_START.includes(ask);
  return unknown === "none" ? isAboutOneStart : !isAboutOneStart;
}

function Question({
  form,
  names,
  question,
  index,
}: {
  form: Form;
  names: Names;
  question: FormQuestion;
  index: number;
}): JSX.Element {
  const name = `Вопрос ${index + 1}`;
  const set = (changes: Partial<FormQuestion>): void =>
    editForm({ questions: withChanged(form.questions, index, changes) });
  const asks = choicesOf("ask").filter(({ value }) => canAsk(value, form.unknown));
  const hasOrder = (ask: string): boolean => catalogue.asks_in_order.includes(ask);
  return (
    <div class="entry">
      <div class="row">
        <span aria-hidden="true">Задание</span>
        <Text bare numeric label={`${name}: номер задания`} value={question.task} onChange={(task) => set({ task })} />
        <Select
          bare
          label={`${name}: что найти`}
          value={question.ask}
          choices={withNames(asks, names)}
          onChange={(ask) => set({ ask, is_descending: question.is_descending && hasOrder(ask) })}
        />
        {form.questions.length > 1 && (
          <Remove
            label={`Убрать вопрос ${index + 1}`}
            onClick={() => editForm({ questions: form.questions.filter((other) => other !== question) })}
          />
        )}
      </div>
      {ABOUT_ONE_START.includes(question.ask) ? (
        <Text
          label="Из позиции"
          placeholder={form.unknown === "none" ? "начальной" : "числа через запятую"}
          value={question.start}
          onChange={(start) => set({ start })}
        />
      ) : (
        <>
          <Select
            bare
            label={`${name}: условие`}
            value={question.when}
            choices={withNames(choicesOf("when"), names)}
            onChange={(when) => set({ when })}
          />
          {hasOrder(question.ask) && (
            <Check
              label="Ответ по убыванию"
              value={question.is_descending}
              onChange={(is_descending) => set({ is_descending })}
            />
          )}
        </>
      )}
    </div>
  );
}

export function Questions({ form, names }: { form: Form; names: Names }): JSX.Element {
  // A new question is for the task after the last one, or for task 19 if that is no number.
  const task = String(Number(form.questions.at(-1)?.task) + 1 || 19);
  const ask = form.unknown === "none" ? "winner" : "min";
  const add = (): void => editForm({ questions: [...form.questions, { ...NEW_QUESTION, task, ask }] });
  return (
    <Group title="Вопросы">
      {form.questions.map((question, index) => (
        <Question key={index} form={form} names={names} question={question} index={index} />
      ))}
      <div class="row">
        <button onClick={add}>Добавить вопрос</button>
      </div>
    </Group>
  );
}
