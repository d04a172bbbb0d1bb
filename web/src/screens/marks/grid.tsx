import type { JSX } from "preact";
import type { Marks, RowResult } from "../../protocol";
import type { SavedSet } from "../../store/items";
import { LongSelect } from "../../ui/controls";
import { editRow, type Keyed, whose } from "./rows";

/** Enter goes along the answers, and the arrows go up and down a column. */
function moveFocus(event: KeyboardEvent): void {
  const cell = event.target;
  if (!(cell instanceof HTMLInputElement) || !["Enter", "ArrowDown", "ArrowUp"].includes(event.key)) return;
  event.preventDefault();
  const selector = event.key === "Enter" ? "input:enabled" : `input:enabled[data-column="${cell.dataset.column}"]`;
  const cells = Array.from(cell.closest("tbody")?.querySelectorAll<HTMLInputElement>(selector) ?? []);
  const next = cells[cells.indexOf(cell) + (event.key === "ArrowUp" || event.shiftKey ? -1 : 1)];
  next?.focus();
  next?.select();
}

function remarks(result: RowResult | null | undefined): string[] {
  const slips = result?.tasks.filter(({ slips }) => slips.length > 0).map(({ task, slips }) => `Задание ${task}, вероятная причина: ${slips.join("; ")}`);
  return [...(result?.note ? [result.note] : []), ...(slips ?? [])];
}

function Row({ set, keyed, marks, result }: { set: SavedSet; keyed: Keyed; marks: Marks; result: RowResult | null | undefined }): JSX.Element {
  const { row, isNamed, isAdded } = keyed;
  const who = whose(row);
  const variants = Object.keys(marks.asks).map((variant) => ({ value: variant, label: variant }));
  const type = (column: number, text: string): void =>
    editRow(set, keyed, (current) => ({ ...current, answers: marks.columns.map((_, other) => (other === column ? text : (current.answers[other] ?? ""))) }));
  const confirm = (variant: number): void => editRow(set, keyed, (current) => ({ ...current, variant, is_confirmed: true }));
  const other = result?.other_variant;
  return (
    <tr>
      <td class="number">
        {isAdded || isNamed || row.is_confirmed ? (
          <LongSelect label={`Номер варианта: ${who}`} value={String(row.variant)} choices={variants} onChange={(variant) => confirm(Number(variant))} />        ) : row.variant}
      </td>
      <th scope="row">
        {isNamed ? row.name : (
          <input
            aria-label={`Фамилия, имя: вариант ${row.variant}`}
            data-column="name"
            maxLength={200}
            autocomplete="off"
            value={row.name}
            onInput={({ currentTarget: { value } }) => editRow(set, keyed, (current) => ({ ...current, name: value }))}
          />
        )}
      </th>
      {marks.columns.map(({ task, title }, column) => {
        const typed = row.answers[column] ?? "";
        const mark = typed.trim() ? result?.tasks.find((own) => own.task === task) : undefined;
        const [isAsked, isHeld] = [marks.asks[row.variant]?.[column] ?? true, result?.held.includes(task)];
        return (
          <td key={column} data-title={title} class={mark ? (mark.score > 0 ? "cell right" : "cell wrong") : isHeld ? "cell held" : "cell"}>
            <input aria-label={`${who}, ${title}`} data-column={column} maxLength={200} autocomplete="off" disabled={!isAsked} value={typed} onInput={(event) => type(column, event.currentTarget.value)} />
            <span>{!isAsked ? "не задано" : isHeld ? "уточните" : mark ? (mark.score > 0 ? "верно" : `нужно ${mark.key}`) : typeof result?.score === "number" && "нет ответа"}</span>
          </td>
        );
      })}
      <td class="number score">{result?.score ?? (result?.note ? "?" : "")}</td>
      <td class="number mark">{result?.mark}</td>
      <td class="remarks">
        {remarks(result).map((remark) => <div key={remark}>{remark}</div>)}
        {typeof other === "number" && (
          <div class="row">
            <button onClick={() => confirm(other)}>Проверить по варианту {other}</button>
            <button onClick={() => confirm(row.variant)}>По своему</button>
          </div>
        )}
      </td>
    </tr>
  );
}

export function Grid({ set, grid, marks }: { set: SavedSet; grid: Keyed[]; marks: Marks }): JSX.Element {
  return (
    <div class="box grid">
      <table aria-label="Ответы учеников">
        <thead>
          <tr>
            <th scope="col" class="number">Вариант</th>
            <th scope="col">Фамилия, имя</th>
            {marks.columns.map(({ title }) => <th key={title} scope="col">{title}</th>)}
            <th scope="col" class="number">Баллы</th>
            <th scope="col" class="number">Отметка</th>
            <th scope="col">Замечания</th>
          </tr>
        </thead>
        <tbody onKeyDown={moveFocus}>
          {grid.map((keyed, index) => <Row key={keyed.key} set={set} keyed={keyed} marks={marks} result={marks.results[index]} />)}
        </tbody>
      </table>
    </div>
  );
}
