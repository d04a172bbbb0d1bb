// What the class got, and what a teacher does next.
import type { JSX } from "preact";
import { done, notice, startJob } from "../../engine/jobs";
import { copy, save } from "../../files";
import { go, openClass } from "../../navigation";
import type { GridRow, Marks } from "../../protocol";
import { newSet, type SavedSet, withRelatedRuns } from "../../store/items";
import { gamesIn, handoutsTo, unusedName } from "../../store/sets";
import { add, itemsOf, refresh } from "../../store/store";
import { Select } from "../../ui/controls";
import { SuccessBars } from "../../ui/success";
import { counted, PUPILS } from "../../words";
import { downloadProgress, termOfWriters } from "../classes/sets";
import { randomSeed } from "../make/draft";
import { reopen } from "../make/starting";
import { editMarks } from "./markbook";

/** The marks that a scale has a threshold for, in its order. */
const MARKS = [3, 4, 5];

function download(op: "journal" | "feedback", title: string, extension: string, set: SavedSet): void {
  startJob(`Готовим файл «${title}»`, async (ask) => {
    const { file, notes } = await ask(op, { marked: withRelatedRuns(set, itemsOf("set")) });
    const fileName = save(`${title} — ${set.name}`, extension, file);
    return done(`Файл «${fileName}» — в папке загрузок.`, notes);
  });
}

function makeRetake(set: SavedSet): void {
  startJob("Составляем работу над ошибками", async (ask) => {
    await refresh();
    const met = gamesIn(handoutsTo(set.class_id));
    const { value, notes } = await ask("retake", {
      marked: withRelatedRuns(set, itemsOf("set")),
      seed: randomSeed(),
      met,
    });
    const prefix = `${value.run.record.request.look.title}: `;
    const name = set.name.startsWith(prefix) ? set.name : prefix + set.name;
    const retake = newSet(unusedName(name), value, set.class_id);
    await add(retake);
    reopen(retake);
    // A retake with no list of pupils is counted by its variants.
    const writers = counted(value.run.record.pupils.length || value.count, PUPILS);
    return done(
      `В работе над ошибками ${writers}. У каждого новая игра и только нерешённые задания; у тех, чьей работы нет, — все задания.`,
      notes,
    );
  });
}

function showProgress(set: SavedSet): void {
  const known = itemsOf("class").find(({ id }) => id === set.class_id);
  if (!known) {
    downloadProgress(termOfWriters(set), set.run.record.request.look.class || set.name);
    return;
  }
  openClass.value = known.id;
  go("classes");
}

function orderOfCopiedMarks(set: SavedSet): string {
  if (itemsOf("class").some(({ id }) => id === set.class_id)) return "по списку всего класса";
  if (set.run.record.marks.retake_of) return "в порядке основной работы";
  return "в том же порядке, что в таблице";
}

function copyMarks({ to_paste }: Marks, set: SavedSet): void {
  const isCopied = copy(to_paste.join("\n"));
  notice.value = isCopied
    ? done(`Отметки скопированы ${orderOfCopiedMarks(set)}. Вставьте их в столбец электронного журнала.`)
    : { tone: "error", text: "Браузер не разрешил копирование. Такой же столбец есть в журнале: скачайте его." };
}

function WorkDate({ set, marks }: { set: SavedSet; marks: Marks }): JSX.Element {
  const setDate = (date: string): void => {
    // A year is typed digit by digit, and is no year until it has four.
    if (date && !/^[12]\d{3}-/.test(date)) return;
    void editMarks(set, () => ({ date: date || null }));
  };
  return (
    <label class="field date">
      <span>Дата работы</span>
      <input
        type="date"
        value={set.run.record.marks.date ?? marks.day}
        onChange={(event) => setDate(event.currentTarget.value)}
      />
    </label>
  );
}

/** The other thresholds give way, so that the scale always ascends. */
function withThreshold(scale: number[], index: number, least: number): number[] {
  return scale.map((threshold, place) => {
    if (place < index) return Math.min(threshold, least);
    if (place > index) return Math.max(threshold, least);
    return least;
  });
}

function Scale({ set, marks }: { set: SavedSet; marks: Marks }): JSX.Element {
  const points = Array.from({ length: marks.most_points + 1 }, (_, count) => ({
    value: String(count),
    label: `от ${count}`,
  }));
  const setThreshold = (index: number, least: number): void => {
    void editMarks(set, () => ({ scale: withThreshold(marks.scale, index, least) }));
  };
  // A mark can't be got if the next one needs no more points.
  const isUnreachable = (index: number): boolean => marks.scale[index] === marks.scale[index + 1];
  const unreachable = MARKS.filter((_, index) => isUnreachable(index)).map((mark) => `«${mark}»`);
  return (
    <div class="row scale" role="group" aria-label="Шкала отметок">
      {MARKS.map((mark, index) => (
        <Select
          key={mark}
          label={`Баллов на «${mark}»`}
          value={String(marks.scale[index])}
          choices={points}
          onChange={(least) => setThreshold(index, Number(least))}
        />
      ))}
      {unreachable.length > 0 && (
        <p class="message warning">При такой шкале нельзя получить {unreachable.join(" и ")}.</p>
      )}
    </div>
  );
}

function isMarkedOrUnsettled({ result }: GridRow): boolean {
  return Boolean(result?.mark || result?.is_unsettled);
}

function lacksWork(row: GridRow): boolean {
  return !isMarkedOrUnsettled(row) && typeof row.result?.score !== "number";
}

function Tally({ marks, isBusy }: { marks: Marks; isBusy: boolean }): JSX.Element {
  const missing = marks.rows.filter((row) => row.name && lacksWork(row)).map(({ name }) => name);
  return (
    <div class="tally" role="status" aria-busy={isBusy}>
      <b>
        Проверено работ: {marks.marked}
        {marks.unsettled > 0 && `, ещё ${marks.unsettled} нужно уточнить`}
      </b>
      <SuccessBars success={marks.success} />
      {marks.marked > 0 && missing.length > 0 && <p class="muted">Нет работ: {missing.join(", ")}.</p>}
    </div>
  );
}

export function Results({ set, marks, isBusy }: { set: SavedSet; marks: Marks; isBusy: boolean }): JSX.Element {
  const isEmpty = !marks.rows.some(isMarkedOrUnsettled);
  const downloadJournal = (): void => download("journal", "Журнал", "xlsx", set);
  const downloadFeedback = (): void => download("feedback", "Памятки ученикам", "pdf", set);
  return (
    <section class="box results" aria-label="Итоги">
      <Tally marks={marks} isBusy={isBusy} />
      <Scale set={set} marks={marks} />
      <WorkDate set={set} marks={marks} />
      <div class="row next">
        <button class="primary" onClick={downloadJournal}>
          Скачать журнал
        </button>
        <button disabled={isEmpty || isBusy} onClick={() => copyMarks(marks, set)}>
          Скопировать отметки
        </button>
        <button disabled={marks.marked === 0} onClick={downloadFeedback}>
          Памятки ученикам
        </button>
        <button disabled={isEmpty} onClick={() => makeRetake(set)}>
          Работа над ошибками
        </button>
        <button disabled={isEmpty} onClick={() => showProgress(set)}>
          Успеваемость
        </button>
      </div>
    </section>
  );
}
