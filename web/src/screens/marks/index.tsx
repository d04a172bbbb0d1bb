// Marking: answers are typed into a grid or brought in a table, and the points follow at once.
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { done, notice, startJob } from "../../engine/jobs";
import { useLive } from "../../engine/live";
import { bytesOf } from "../../files";
import { markedSet } from "../../navigation";
import { useObserved } from "../../observable";
import type { GridRow } from "../../protocol";
import type { SavedSet } from "../../store/items";
import { useItems } from "../../store/store";
import { FilePicker, Select } from "../../ui/controls";
import { LiveStatus, Message } from "../../ui/status";
import { counted, day, RETAKE, VARIANTS } from "../../words";
import { reopen } from "../make/draft";
import { Grid } from "./grid";
import { ImportDialog } from "./import";
import { Results } from "./results";
import { addRow, type Clash, fill, gridOf, whose } from "./rows";

const listed = ({ answers }: GridRow): string => answers.map((answer) => answer.trim() || "—").join("; ");

function LatePupils({ set, empty }: { set: SavedSet; empty: GridRow[] }): JSX.Element | null {
  const pupils = useItems("class").find(({ id }) => id === set.classId)?.pupils ?? [];
  const late = pupils.filter(({ name }) => !empty.some((row) => row.name === name));
  if (late.length === 0 || empty.length === 0 || set.look.title === RETAKE) return null;
  return (
    <div class="row">
      <button onClick={() => reopen(set, true)}>Добавить им варианты</button>
      <span class="muted">В списке класса есть ученики без варианта: {late.map(({ name }) => name).join(", ")}.</span>
    </div>
  );
}

function Marking({ set }: { set: SavedSet }): JSX.Element {
  const [empty, setEmpty] = useState<GridRow[]>([]);
  const [file, setFile] = useState<{ name: string; bytes: Uint8Array }>();
  const [clashing, setClashing] = useState<Clash[]>([]);
  const grid = gridOf(set, empty);
  const live = useLive("mark", { run: set.run, rows: empty.length > 0 ? grid.map(({ row }) => row) : [], scale: set.scale });
  const marks = live.value;
  useEffect(() => setEmpty((known) => (known.length > 0 ? known : (marks?.empty ?? known))), [marks]);
  const firstUnnamed = empty.find(({ name }) => name === "");

  const open = (chosen: File): void =>
    startJob("Открываем файл", async () => {
      setFile({ name: chosen.name, bytes: await bytesOf(chosen) });
      return null;
    });
  const take = async (rows: GridRow[], force: boolean, unsettled: string[] = []): Promise<void> => {
    setFile(undefined);
    const left = await fill(set, empty, rows, force);
    setClashing(left);
    notice.value = done(`Перенесено работ: ${rows.length - left.length}.${unsettled.length > 0 ? " Не перенесены:" : ""}`, unsettled);
  };

  return (
    <>
      <FilePicker label="Загрузить таблицу" hint="или перетащите сюда ответы из Excel, Яндекс Форм или Google Форм. Файлов может быть несколько, по очереди." onFile={open} />
      {file && empty.length > 0 && <ImportDialog run={set.run} file={file} onTake={(rows, unsettled) => void take(rows, false, unsettled)} onClose={() => setFile(undefined)} />}
      {clashing.length > 0 && (
        <>
          <Message tone="warning" text="У этих учеников здесь уже вписаны другие ответы, и они оставлены:" notes={clashing.map(({ here, brought }) => `${whose(here)}: здесь «${listed(here)}», в файле «${listed(brought)}»`)} />
          <div class="row"><button onClick={() => void take(clashing.map(({ brought }) => brought), true)}>Заменить ответами из файла</button></div>
        </>
      )}
      <LiveStatus live={live} title="Проверяем" />
      {marks && (
        <>
          <Results set={set} marks={marks} isBusy={live.isBusy} />
          <p class="muted">Два числа пишите через пробел; «н» — ученика не было. Enter — следующая клетка, ↑ и ↓ — соседняя строка. Ответы сохраняются автоматически.</p>
          <Grid set={set} grid={grid} marks={marks} />
          <LatePupils set={set} empty={empty} />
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
      {set ? <Marking key={`${set.id} ${set.count}`} set={set} /> : (
        <p class="box empty">
          Проверять пока нечего. <a href="#make">Составьте и скачайте комплект</a>, и он появится здесь. Комплект с другого компьютера можно открыть в разделе{" "}
          <a href="#saved">«Сохранённое»</a>.
        </p>
      )}
    </div>
  );
}
