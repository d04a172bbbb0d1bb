// What the browser keeps, and the way to take it elsewhere.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useLive } from "../../engine/live";
import { go, markedSet } from "../../navigation";
import { useObserved } from "../../observable";
import { useUnfiled } from "../../store/backup";
import { isLike, type SavedSet } from "../../store/items";
import { removeSet, unusedName } from "../../store/sets";
import { change, unreadable, useItems } from "../../store/store";
import { FilePicker, Select } from "../../ui/controls";
import { DeleteButton, Dialog, RenameButton } from "../../ui/dialog";
import { LiveStatus, Message } from "../../ui/status";
import { catalogue, counted, moment, SETS, VARIANTS } from "../../words";
import { reopen } from "../make/starting";
import { handedInCount } from "../marks/markbook";
import { openFiles } from "./opening";
import { Saving } from "./safety";

const SETS_AT_ONCE = 50;
const DELETION_WARNING =
  "Вписанные ответы пропадут, и проверить работы по нему будет нельзя. Его игры по-прежнему не попадут в новые комплекты.";

function Unreadable(): JSX.Element | null {
  const unread = useObserved(unreadable);
  const names = unread.map((item) => (isLike({ name: "" }, item) ? item.name : "Запись без названия"));
  const text =
    "Эти записи не удалось прочитать: они повреждены или сохранены более новой версией страницы. Они остаются в браузере и входят в копию.";
  return names.length > 0 ? <Message tone="warning" text={text} notes={names} /> : null;
}

function SetLine({ set, isUnfiled }: { set: SavedSet; isUnfiled: boolean }): JSX.Element {
  const workCount = handedInCount(set);
  const rename = (name: string): void => {
    void change(set, (current) => ({ ...current, name: unusedName(name, set) }));
  };
  const openMarks = (): void => {
    markedSet.value = set.id;
    go("marks");
  };
  return (
    <li class="line">
      <span class="grow">
        <b>{set.name}</b>
        <span class="muted">
          {moment(set.created)} · {counted(set.count, VARIANTS)}
          {workCount > 0 && ` · внесено работ: ${workCount}`}
          {isUnfiled && " · ещё не в файле"}
        </span>
      </span>
      <div class="row">
        <button onClick={() => reopen(set)}>Открыть</button>
        <button onClick={openMarks}>Проверить работы</button>
        <RenameButton name={set.name} onRename={rename} />
        <DeleteButton name={set.name} warning={DELETION_WARNING} onDelete={() => void removeSet(set)} />
      </div>
    </li>
  );
}

function Sets(): JSX.Element {
  const [classId, setClassId] = useState("");
  const [shownCount, setShownCount] = useState(SETS_AT_ONCE);
  const unfiled = useUnfiled();
  const classes = useItems("class");
  const allSets = useItems("set");

  const classChoices = [
    { value: "", label: "Все классы" },
    ...classes.map(({ id, name }) => ({ value: id, label: name })),
  ];
  const sets = allSets.filter((set) => !classId || set.class_id === classId);
  const lines = sets
    .slice(0, shownCount)
    .map((set) => <SetLine key={set.id} set={set} isUnfiled={unfiled.includes(set)} />);
  const showMore = (): void => setShownCount(shownCount + SETS_AT_ONCE);
  return (
    <>
      <div class="row">
        <h2 class="grow">Комплекты</h2>
        {classes.length > 1 && (
          <Select bare label="Чьи комплекты" value={classId} choices={classChoices} onChange={setClassId} />
        )}
      </div>
      {sets.length > 0 ? (
        <ul class="box list">{lines}</ul>
      ) : (
        <p class="box empty">Каждый скачанный комплект появляется здесь сам.</p>
      )}
      {sets.length > shownCount && (
        <div class="row">
          <button onClick={showMore}>Показать ещё</button>
          <span class="muted">всего {counted(sets.length, SETS)}</span>
        </div>
      )}
    </>
  );
}

function Licences({ onClose }: { onClose: () => void }): JSX.Element {
  const live = useLive("licences", {});
  return (
    <Dialog wide title="Лицензии" onClose={onClose}>
      <LiveStatus live={live} title="Открываем лицензии" />
      <pre class="licences" lang="en">
        {live.value}
      </pre>
    </Dialog>
  );
}

export function Saved(): JSX.Element {
  const [showsLicences, setShowsLicences] = useState(false);
  return (
    <div class="sheet">
      <h1>Сохранённое</h1>
      <div class="box columns">
        <Saving />
        <div class="stack">
          <h2>Открыть файл</h2>
          <p>
            Подойдёт такая копия, архив комплекта или файл банка. Данные из файла объединятся с теми, что хранятся
            здесь.
          </p>
          <FilePicker label="Выбрать файл" hint="или перетащите его сюда" onFiles={openFiles} />
        </div>
      </div>
      <Unreadable />
      <Sets />
      <div class="row">
        <p class="muted">
          «Камни», версия {catalogue.version}. Страница работает без интернета и ничего никуда не отправляет.
        </p>
        <button class="quiet" onClick={() => setShowsLicences(true)}>
          Лицензии
        </button>
      </div>
      {showsLicences && <Licences onClose={() => setShowsLicences(false)} />}
    </div>
  );
}
