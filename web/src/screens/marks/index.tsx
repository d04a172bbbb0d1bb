// Marking: answers are typed into a grid or brought in a table, and the points follow at once.
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { done, startJob } from "../../engine/jobs";
import { useLive } from "../../engine/live";
import { bytesOf, save } from "../../files";
import { markedSet } from "../../navigation";
import { useObserved } from "../../observable";
import type { GridRow } from "../../protocol";
import type { SavedSet } from "../../store/items";
import { useItems } from "../../store/store";
import { FilePicker, Select } from "../../ui/controls";
import { LiveStatus, Message } from "../../ui/status";
import { counted, day, VARIANTS } from "../../words";
import { Grid } from "./grid";
import { addRow, type Clash, fill, gridOf } from "./rows";

interface Brought {
  notes: string[];
  clashing: Clash[];
}

const whose = ({ name, variant }: GridRow): string => name || `Вариант ${variant}`;
const listed = ({ answers }: GridRow): string => answers.map((answer) => answer.trim() || "—").join("; ");

function Marking({ set }: { set: SavedSet }): JSX.Element {
  const [empty, setEmpty] = useState<GridRow[]>([]);
  const [brought, setBrought] = useState<Brought>();
  const grid = gridOf(set, empty);
  const request = { run: set.run, rows: empty.length > 0 ? grid.map(({ row }) => row) : [] };
  const live = useLive("mark", request);
  const marks = live.value;
  useEffect(() => setEmpty((known) => (known.length > 0 ? known : (marks?.empty ?? known))), [marks]);
  const firstUnnamed = empty.find(({ name }) => name === "");

  const bring = (file: File): void =>
    startJob("Читаем таблицу", async (ask) => {
      setBrought(undefined);
      const { value, notes } = await ask("import", { run: set.run, name: file.name }, await bytesOf(file));
      const { value: blank } = await ask("mark", { run: set.run, rows: [] });
      const clashing = await fill(set, blank.empty, value, false);
      setBrought({ notes, clashing });
      return done(`Из файла «${file.name}» перенесено работ: ${value.length - clashing.length}.`);
    });
  const replace = ({ notes, clashing }: Brought): void => void fill(set, empty, clashing.map((clash) => clash.brought), true).then(() => setBrought({ notes, clashing: [] }));
  const downloadJournal = (): void =>
    startJob("Готовим журнал", async (ask) => {
      const { file } = await ask("journal", request);
      const { value } = await ask("mark", request);
      const unmarked = request.rows.filter((_, index) => value.results[index]?.score === null);
      const notes = unmarked.map((row) => `${whose(row)}: работа осталась без оценки, см. замечание в таблице.`);
      return done(`Файл «${save(`Журнал — ${set.name}`, "xlsx", file)}» — в папке загрузок.`, notes);
    });

  return (
    <>
      <div class="row">
        <span class="grow"><FilePicker label="Загрузить таблицу" hint="или перетащите сюда ответы из Excel, Яндекс Форм или Google Форм" onFile={bring} /></span>
        <button class="primary" disabled={empty.length === 0} onClick={downloadJournal}>Скачать журнал</button>
      </div>
      {brought && brought.notes.length > 0 && <Message tone="warning" text="Эти строки файла не перенесены. Впишите ответы вручную или исправьте файл:" notes={brought.notes} />}
      {brought && brought.clashing.length > 0 && (
        <>
          <Message tone="warning" text="У этих учеников здесь уже вписаны другие ответы, и они оставлены:" notes={brought.clashing.map(({ here, brought: row }) => `${whose(here)}: здесь «${listed(here)}», в файле «${listed(row)}»`)} />
          <div class="row"><button onClick={() => replace(brought)}>Заменить ответами из файла</button></div>
        </>
      )}
      <LiveStatus live={live} title="Проверяем" />
      {marks && (
        <>
          <div class="row">
            <span class="muted grow">Два числа пишите через пробел. Enter — следующая клетка, ↑ и ↓ — соседняя строка. Ответы сохраняются автоматически.</span>
            <span class="tally" role="status" aria-busy={live.isBusy}>
              <b>Проверено работ: {marks.marked}</b>
              {marks.success.map(({ task, right, all }) => all > 0 && <span key={task}>№ {task}: {right} из {all}</span>)}
            </span>
          </div>
          <Grid set={set} grid={grid} marks={marks} />
          {firstUnnamed && <div class="row"><button onClick={() => addRow(set, firstUnnamed)}>Добавить строку</button><span class="muted">если один вариант писали несколько учеников</span></div>}
        </>
      )}
    </>
  );
}

export function MarksScreen(): JSX.Element {
  const [sets, id] = [useItems("set"), useObserved(markedSet)];
  const set = sets.find((known) => known.id === id) ?? sets[0];
  // Another tab may save a newer set while this one is being marked.
  useEffect(() => void (markedSet.value = set?.id ?? markedSet.value), [set?.id]);
  const choices = sets.map((known) => ({ value: known.id, label: `${known.name} · ${counted(known.count, VARIANTS)} · ${day(known.created)}` }));
  return (
    <div class="sheet">
      <div class="row">
        <h1>Проверка работ</h1>
        {set && <Select bare label="Комплект" value={set.id} choices={choices} onChange={(next) => (markedSet.value = next)} />}
      </div>
      {set ? <Marking key={set.id} set={set} /> : (
        <p class="box empty">
          Проверять пока нечего. <a href="#make">Составьте и скачайте комплект</a>, и он появится здесь. Комплект с другого компьютера можно открыть в разделе{" "}
          <a href="#saved">«Сохранённое»</a>.
        </p>
      )}
    </div>
  );
}
