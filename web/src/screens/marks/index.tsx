// Marking: answers are typed into a grid or brought in files, and the points follow at once.
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { useLive } from "../../engine/live";
import { markedSet } from "../../navigation";
import { useObserved } from "../../observable";
import type { Choice } from "../../protocol";
import { type SavedSet, withRelatedRuns } from "../../store/items";
import { useItems } from "../../store/store";
import { Select } from "../../ui/controls";
import { PracticeList } from "../../ui/practice";
import { LiveStatus } from "../../ui/status";
import { catalogue, counted, moment, VARIANTS } from "../../words";
import { Bringing } from "./bringing";
import { Grid } from "./grid";
import { LatePupils } from "./late";
import { editWork } from "./markbook";
import { Results } from "./results";

function AddRow({ set, variant }: { set: SavedSet; variant: number }): JSX.Element {
  // An edit that changes nothing still stores an empty work under the new key.
  const addRow = (): void => editWork(set, { key: `added-${Date.now()}`, variant }, () => ({}));
  return (
    <div class="row">
      <button onClick={addRow}>Добавить строку</button>
      <span class="muted">если один вариант писали несколько учеников</span>
    </div>
  );
}

function Marking({ set, sets }: { set: SavedSet; sets: SavedSet[] }): JSX.Element {
  const classes = useItems("class");
  const list = classes.find(({ id }) => id === set.class_id)?.pupils ?? null;
  const live = useLive("mark", { marked: withRelatedRuns(set, sets), list });
  const marks = live.value;
  // A row can be added only if some sheet is for nobody in particular, and it starts with that sheet's variant.
  const namelessVariant = marks?.rows.find(({ name }) => name === null)?.variant;

  return (
    <>
      <Bringing set={set} />
      <LiveStatus live={live} title="Проверяем" />
      {marks && (
        <>
          {marks.practice.length > 0 && (
            <section class="box">
              <PracticeList reports={marks.practice} />
            </section>
          )}
          <Results set={set} marks={marks} isBusy={live.isBusy} />
          {set.run.record.marks.retake_of && (
            <p class="message">
              Это работа над ошибками: её баллы прибавляются к баллам за основную работу, и отметка не снижается.
            </p>
          )}
          <p class="muted">
            Два числа пишите через пробел; «{catalogue.absent}» — ученика не было. Enter — следующая клетка, ↑ и ↓ —
            соседняя строка. Ответы сохраняются автоматически.
          </p>
          <Grid set={set} marks={marks} />
          <LatePupils set={set} />
          {typeof namelessVariant === "number" && <AddRow set={set} variant={namelessVariant} />}
        </>
      )}
    </>
  );
}

function choiceOfSet({ id, name, count, created }: SavedSet): Choice {
  return { value: id, label: `${name} · ${counted(count, VARIANTS)} · ${moment(created)}` };
}

function chooseSet(id: string): void {
  markedSet.value = id;
}

export function MarksScreen(): JSX.Element {
  const sets = useItems("set");
  const chosenId = useObserved(markedSet);
  const set = sets.find(({ id }) => id === chosenId) ?? sets[0];
  // The shown set becomes the chosen one, since another tab may save a newer set while this one is being marked.
  useEffect(() => {
    markedSet.value = set?.id ?? markedSet.value;
  }, [set?.id]);
  return (
    <div class="sheet">
      <div class="row">
        <h1>Проверка работ</h1>
        {set && <Select bare label="Комплект" value={set.id} choices={sets.map(choiceOfSet)} onChange={chooseSet} />}
      </div>
      {set ? (
        <Marking key={set.id} set={set} sets={sets} />
      ) : (
        <p class="box empty">
          Проверять пока нечего. <a href="#make">Составьте и скачайте комплект</a>, и он появится здесь. Комплект с
          другого компьютера можно открыть в разделе <a href="#saved">«Сохранённое»</a>.
        </p>
      )}
    </div>
  );
}
