// One work in the grid: its variant, its answers with their verdicts, and its mark.
import type { JSX } from "preact";
import type { Column, GridRow, Marks, RowResult, Submission } from "../../protocol";
import type { SavedSet } from "../../store/items";
import { LongSelect } from "../../ui/controls";
import { editWork, workIn, writerOf } from "./markbook";

/** The style of a cell, and the words beside its answer. */
interface Verdict {
  style: string;
  words: string;
}

const NOT_ASKED: Verdict = { style: "", words: "не задано" };

function verdictOn(task: string, typed: string, result: RowResult | null, teachersPoint: number | undefined): Verdict {
  if (teachersPoint !== undefined) {
    return teachersPoint > 0 ? { style: "right", words: "засчитано" } : { style: "wrong", words: "не засчитано" };
  }
  if (result?.held.includes(task)) return { style: "held", words: "уточните" };
  const taskResult = result?.tasks.find((other) => other.task === task);
  if (!taskResult) return { style: "", words: "" };
  if (!typed.trim()) return { style: "", words: "нет ответа" };
  if (taskResult.score > 0) return { style: "right", words: "верно" };
  return { style: "wrong", words: `нужно ${taskResult.key}` };
}

function remarksOn(result: RowResult | null): string[] {
  if (!result) return [];
  const remarks = [...result.notes];
  for (const { task, slips } of result.tasks) {
    if (slips.length > 0) remarks.push(`Задание ${task}: ${slips.join("; ")}`);
  }
  const minutes = Object.values(result.seconds).map((seconds) => Math.round(seconds / 60));
  if (minutes.length > 0) remarks.push(`Время: ${minutes.join(" + ")} мин`);
  return remarks;
}

interface CellProps {
  set: SavedSet;
  row: GridRow;
  work: Submission;
}

function confirmVariant(set: SavedSet, row: GridRow, variant: number): void {
  editWork(set, row, () => ({ variant, is_confirmed: true }));
}

function VariantCell({ set, row, work, marks }: CellProps & { marks: Marks }): JSX.Element {
  const isAddedRow = row.variant === null;
  const isListedPupil = row.name !== null;
  // The row of a nameless sheet is known only by its variant, so that is fixed until a table or the teacher sets it.
  const canChange = isAddedRow || isListedPupil || work.is_confirmed;
  if (!canChange) return <td class="number">{work.variant}</td>;
  const choices = Object.keys(marks.asks).map((variant) => ({ value: variant, label: variant }));
  const choose = (variant: string): void => confirmVariant(set, row, Number(variant));
  return (
    <td class="number">
      <LongSelect
        label={`Номер варианта: ${writerOf(row, work)}`}
        value={String(work.variant)}
        choices={choices}
        onChange={choose}
      />
    </td>
  );
}

function NameCell({ set, row, work }: CellProps): JSX.Element {
  const setName = (name: string): void => editWork(set, row, () => ({ name }));
  return (
    <th scope="row">
      {row.name ?? (
        <input
          aria-label={`Фамилия, имя: вариант ${work.variant}`}
          data-column="name"
          maxLength={200}
          autocomplete="off"
          value={work.name}
          onInput={(event) => setName(event.currentTarget.value)}
        />
      )}
    </th>
  );
}

function AnswerCell({
  set,
  row,
  work,
  column,
  place,
  isAsked,
}: CellProps & { column: Column; place: number; isAsked: boolean }): JSX.Element {
  const { slot, task, title } = column;
  const typed = work.answers[slot] ?? "";
  const correction = set.run.record.marks.corrections[row.key];
  const { style, words } = isAsked ? verdictOn(task, typed, row.result, correction?.points[task]) : NOT_ASKED;
  const setAnswer = (text: string): void => {
    editWork(set, row, ({ answers }) => ({ answers: { ...answers, [slot]: text }, is_blank: false }));
  };
  return (
    <td data-title={title} class={`cell ${style}`}>
      <input
        aria-label={`${writerOf(row, work)}, ${title}`}
        data-column={place}
        maxLength={200}
        autocomplete="off"
        disabled={!isAsked}
        value={typed}
        onInput={(event) => setAnswer(event.currentTarget.value)}
      />
      <span>{words}</span>
    </td>
  );
}

function RemarksCell({ set, row, work }: CellProps): JSX.Element {
  const teachersRemark = set.run.record.marks.corrections[row.key]?.remark;
  const otherVariant = row.result?.other_variant;
  return (
    <td class="remarks">
      {teachersRemark && (
        <div>
          <i>{teachersRemark}</i>
        </div>
      )}
      {remarksOn(row.result).map((remark) => (
        <div key={remark}>{remark}</div>
      ))}
      {typeof otherVariant === "number" && (
        <div class="row">
          <button onClick={() => confirmVariant(set, row, otherVariant)}>Проверить по варианту {otherVariant}</button>
          <button onClick={() => confirmVariant(set, row, work.variant)}>По своему варианту</button>
        </div>
      )}
    </td>
  );
}

interface Props {
  set: SavedSet;
  row: GridRow;
  marks: Marks;
  /** The handler gets the tasks that the work's variant has. */
  onCorrect: (tasks: string[]) => void;
}

export function WorkRow({ set, row, marks, onCorrect }: Props): JSX.Element {
  const { result } = row;
  const work = workIn(set.run.record.marks, row);
  const cell = { set, row, work };
  // A variant may lack some of the columns. `place` is a column's index.
  const isAsked = (place: number): boolean => marks.asks[work.variant]?.[place] ?? true;
  const askedColumns = marks.columns.filter((_, place) => isAsked(place));
  const askedTasks = [...new Set(askedColumns.map(({ task }) => task))];
  const missingScore = result?.is_unsettled ? "?" : "";
  const isMarkCorrected = Boolean(set.run.record.marks.corrections[row.key]?.mark.trim());
  return (
    <tr>
      <VariantCell {...cell} marks={marks} />
      <NameCell {...cell} />
      {marks.columns.map((column, place) => (
        <AnswerCell key={column.slot} {...cell} column={column} place={place} isAsked={isAsked(place)} />
      ))}
      <td class="number score">{result?.score ?? missingScore}</td>
      <td class={isMarkCorrected ? "number mark corrected" : "number mark"}>{result?.mark}</td>
      <RemarksCell {...cell} />
      <td class="number correct">
        <button class="quiet" aria-label={`Исправить: ${writerOf(row, work)}`} onClick={() => onCorrect(askedTasks)}>
          Исправить
        </button>
      </td>
    </tr>
  );
}
