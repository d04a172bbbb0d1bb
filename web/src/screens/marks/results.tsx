// What the class got, and what a teacher does next.
import type { JSX } from "preact";
import { type Ask, done, notice, startJob } from "../../engine/jobs";
import { save } from "../../files";
import type { Marked, Marks, Test } from "../../protocol";
import { newSet, type SavedSet } from "../../store/items";
import { add, change, itemsOf } from "../../store/store";
import { Select } from "../../ui/controls";
import { counted, PUPILS, RETAKE } from "../../words";
import { randomSeed, reopen } from "../make/draft";
import { unusedName } from "../make/keeping";
import { gridOf, isBlank, whose } from "./rows";

const MARKS = [3, 4, 5];

async function testOf(set: SavedSet, ask: Ask): Promise<Test> {
  const { value } = await ask("mark", { run: set.run, rows: [], scale: set.scale });
  const rows = gridOf(set, value.empty).map(({ row }) => row);
  return { run: set.run, rows, scale: set.scale, name: set.name, date: new Date(set.created).toLocaleDateString("ru") };
}

async function unsettled(marked: Marked, ask: Ask): Promise<string[]> {
  const { value } = await ask("mark", marked);
  return marked.rows.filter((_, index) => value.results[index]?.note).map((row) => `${whose(row)}: работа осталась без отметки, см. замечание в таблице.`);
}

function download(op: "journal" | "feedback", title: string, extension: string, set: SavedSet): void {
  startJob(`Готовим файл «${title}»`, async (ask) => {
    const test = await testOf(set, ask);
    const { file } = await ask(op, test);
    return done(`Файл «${save(`${title} — ${set.name}`, extension, file)}» — в папке загрузок.`, await unsettled(test, ask));
  });
}

function makeRetake(set: SavedSet): void {
  startJob("Составляем работу над ошибками", async (ask) => {
    const exclude = itemsOf("set").filter(({ classId }) => classId && classId === set.classId).map(({ run }) => run);
    const { value, notes } = await ask("retake", { ...(await testOf(set, ask)), seed: randomSeed(), exclude });
    const retake = newSet(unusedName(`${RETAKE}: ${set.name}`), { ...value, classId: set.classId, look: { ...set.look, title: RETAKE, date: "" } });
    await add(retake);
    reopen(retake);
    return done(`Работу над ошибками пишут  ${counted(value.count, PUPILS)}. У каждого новая игра и только нерешённые задания; у тех, чьей работы нет, — все задания.`, notes);
  });
}

function downloadProgress(set: SavedSet): void {
  startJob("Готовим сводку", async (ask) => {
    const isMarked = ({ rows }: SavedSet): boolean => Object.values(rows).some((row) => row.name && !isBlank(row));
    const sets = itemsOf("set").filter((other) => other.id === set.id || (other.classId === set.classId && isMarked(other)));
    const tests = [];
    for (const one of sets.sort((first, second) => first.created - second.created)) tests.push(await testOf(one, ask));
    const { file } = await ask("progress", { tests });
    const name = itemsOf("class").find(({ id }) => id === set.classId)?.name ?? "без класса";
    return done(`Файл «${save(`Успеваемость — ${name}`, "xlsx", file)}» — в папке загрузок. В сводку вошло комплектов: ${tests.length}.`);
  });
}

function copyMarks({ results }: Marks): void {
  navigator.clipboard.writeText(results.map((result) => result?.mark ?? "").join("\r\n")).then(
    () => (notice.value = done("Отметки скопированы в том же порядке, что в таблице. Вставьте их в столбец электронного журнала.")),
    () => (notice.value = { tone: "error", text: "Браузер не разрешил копирование. Такой же столбец есть в журнале: скачайте его." }),
  );
}

function Scale({ set, marks }: { set: SavedSet; marks: Marks }): JSX.Element {
  const points = Array.from({ length: marks.most_points + 1 }, (_, count) => ({ value: String(count), label: `от ${count}` }));
  // The other thresholds give way, so that the scale always ascends.
  const move = (index: number, least: number): void =>
    void change(set, (current) => ({ ...current, scale: marks.scale.map((own, place) => (place < index ? Math.min(own, least) : place > index ? Math.max(own, least) : least)) }));
  const unreachable = MARKS.filter((_, index) => marks.scale[index] === marks.scale[index + 1]);
  return (
    <div class="row scale" role="group" aria-label="Шкала отметок">
      {MARKS.map((mark, index) => <Select key={mark} label={`Баллов на «${mark}»`} value={String(marks.scale[index])} choices={points} onChange={(least) => move(index, Number(least))} />)}
      {unreachable.length > 0 && <p class="message warning">При такой шкале нельзя получить {unreachable.map((mark) => `«${mark}»`).join(" и ")}.</p>}
    </div>
  );
}

export function Results({ set, marks, isBusy }: { set: SavedSet; marks: Marks; isBusy: boolean }): JSX.Element {
  const isEmpty = marks.results.every((result) => !result);
  return (
    <section class="box results" aria-label="Итоги">
      <div class="tally" role="status" aria-busy={isBusy}>
        <b>Проверено работ: {marks.marked}{marks.unsettled > 0 && `, ещё ${marks.unsettled} нужно уточнить`}</b>
        {marks.success.map(({ task, right, all }) => (
          <div key={task} class="success">
            <span>Задание {task}</span>
            <span class="share" aria-hidden="true"><span style={{ width: `${all > 0 ? (100 * right) / all : 0}%` }} /></span>
            <span>{right} из {all}</span>
          </div>
        ))}
      </div>
      <Scale set={set} marks={marks} />
      <div class="row next">
        <button class="primary" onClick={() => download("journal", "Журнал", "xlsx", set)}>Скачать журнал</button>
        <button disabled={isEmpty || isBusy} onClick={() => copyMarks(marks)}>Скопировать отметки</button>
        <button disabled={marks.marked === 0} onClick={() => download("feedback", "Памятки ученикам", "pdf", set)}>Памятки ученикам</button>
        <button disabled={isEmpty} onClick={() => makeRetake(set)}>Работа над ошибками</button>
        <button disabled={isEmpty} onClick={() => downloadProgress(set)}>Успеваемость</button>
      </div>
    </section>
  );
}
