// What the browser keeps, and the way to take it elsewhere.
import type { JSX } from "preact";
import { done, startJob } from "../engine/jobs";
import { bytesOf, save, withoutExtension } from "../files";
import { go, markedSet, openBank } from "../navigation";
import { backupText, isBackup, restore } from "../store/backup";
import { newSet, PLAIN_LOOK, type SavedSet } from "../store/items";
import { add, itemsOf, remove, useItems } from "../store/store";
import { FilePicker } from "../ui/controls";
import { DeleteButton } from "../ui/dialog";
import { BANKS, catalogue, CLASSES, counted, day, PROBLEMS, SETS, VARIANTS } from "../words";
import { createBank, openProblems } from "./banks/adding";
import { reopen } from "./make/draft";
import { unusedName } from "./make/keeping";
import { isBlank } from "./marks/rows";

const KINDS = [["set", SETS], ["class", CLASSES], ["bank", BANKS]] as const;
const DELETING = "Вписанные ответы пропадут, проверить работы по нему будет нельзя, а его игры смогут снова достаться этому классу.";

export function saveEverything(): void {
  startJob("Сохраняем всё в файл", async () => {
    const name = save(`Камни ${new Date().toLocaleDateString("ru")}`, "json", await backupText());
    return done(`Файл «${name}» — в папке загрузок. В нём есть фамилии и ответы, поэтому не давайте его ученикам.`);
  });
}

/** The page's own file, or a run or a bank from the command line. */
function openFile(file: File): void {
  startJob("Открываем файл", async (ask) => {
    const bytes = await bytesOf(file);
    if (isBackup(new TextDecoder().decode(bytes.subarray(0, 200)))) {
      const added = await restore(new TextDecoder().decode(bytes));
      const counts = KINDS.map(([kind, forms]) => [itemsOf(kind, added).length, forms] as const).filter(([count]) => count > 0);
      return done(added.length > 0 ? `Добавлено: ${counts.map((count) => counted(...count)).join(", ")}.` : "Всё, что есть в этом файле, здесь уже есть.");
    }
    const value = await openProblems(file, ask);
    const name = unusedName(file.name === "variants.yaml" ? "Комплект из файла" : withoutExtension(file.name));
    if (!value.is_run || value.count > catalogue.most_variants) {
      openBank.value = (await createBank(name, value.text, value.count)).id;
      go("banks");
      return done(`Открыт банк «${name}»: ${counted(value.count, PROBLEMS)}.`);
    }
    const known = itemsOf("set").find((set) => set.run === value.text);
    if (known) return done(`Этот комплект здесь уже есть: «${known.name}».`);
    await add(newSet(name, { run: value.text, count: value.count, classId: null, look: PLAIN_LOOK }));
    return done(`Открыт комплект «${name}»: ${counted(value.count, VARIANTS)}.`);
  });
}

function SetLine({ set }: { set: SavedSet }): JSX.Element {
  const typed = Object.values(set.rows).filter((row) => !isBlank(row)).length;
  const mark = (): void => {
    markedSet.value = set.id;
    go("marks");
  };
  return (
    <li class="line">
      <span class="grow">
        <b>{set.name}</b>
        <span class="muted">{day(set.created)} · {counted(set.count, VARIANTS)}{typed > 0 && ` · внесено работ: ${typed}`}</span>
      </span>
      <div class="row">
        <button onClick={() => reopen(set)}>Открыть</button>
        <button onClick={mark}>Проверить работы</button>
        <DeleteButton name={set.name} warning={DELETING} onDelete={() => void remove(set)} />
      </div>
    </li>
  );
}

export function Saved(): JSX.Element {
  const sets = useItems("set");
  return (
    <div class="sheet">
      <h1>Сохранённое</h1>
      <div class="box columns">
        <div class="stack">
          <h2>Копия на флешку</h2>
          <p>Комплекты, результаты проверки, классы и банки хранятся только в этом браузере. Если очистить его данные, они пропадут, поэтому время от времени сохраняйте копию.</p>
          <div class="row"><button class="primary" onClick={saveEverything}>Сохранить всё в файл</button></div>
        </div>
        <div class="stack">
          <h2>Открыть файл</h2>
          <p>Подойдёт такая копия, архив комплекта, его файл variants.yaml или файл банка. То, что уже хранится здесь, останется.</p>
          <FilePicker label="Выбрать файл" hint="или перетащите его сюда" onFile={openFile} />
        </div>
      </div>
      <h2>Комплекты</h2>
      {sets.length > 0 ? <ul class="box list">{sets.map((set) => <SetLine key={set.id} set={set} />)}</ul> : (
        <p class="box empty">Каждый скачанный комплект появляется здесь сам.</p>
      )}
      <p class="muted">«Камни», версия {catalogue.version}. Страница работает без интернета и ничего никуда не отправляет.</p>
    </div>
  );
}
