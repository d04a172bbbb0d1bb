// Class lists: paste or drop one, see it as it was read, and keep it.
import type { JSX } from "preact";
import { done, notice, startJob } from "../engine/jobs";
import { useLive } from "../engine/live";
import { bytesOf, withoutExtension } from "../files";
import { go } from "../navigation";
import { useObserved } from "../observable";
import { newItem, type SchoolClass } from "../store/items";
import { remembered } from "../store/remembered";
import { add, change, remove, useItems } from "../store/store";
import { FilePicker, Text } from "../ui/controls";
import { DeleteButton } from "../ui/dialog";
import { LiveStatus } from "../ui/status";
import { counted, PUPILS, SETS } from "../words";
import { chooseClass } from "./make/draft";

const BLANK = { id: "", name: "", list: "" };
const typed = remembered("sessionStorage", "class", BLANK);

function edit(changes: Partial<typeof BLANK>): void {
  typed.value = { ...typed.value, ...changes };
}

function readFile(file: File): void {
  startJob("Читаем список", async (ask) => {
    const { value, notes } = await ask("roster", { name: file.name }, await bytesOf(file));
    // What was typed already stays above it.
    edit({ list: [typed.value.list.trim(), value.list].filter(Boolean).join("\n"), name: typed.value.name || withoutExtension(file.name) });
    return done(`Из файла «${file.name}» прочитан список: ${counted(value.names.length, PUPILS)}. Проверьте его и сохраните.`, notes);
  });
}

function makeSet(chosen: SchoolClass): void {
  chooseClass(chosen);
  go("make");
}

function Editor({ edited }: { edited: SchoolClass | undefined }): JSX.Element {
  const { name, list } = useObserved(typed);
  const roster = useLive("roster", list.trim() ? { name: "Список", text: list } : null);
  const pupils = list.trim() && !roster.trouble ? (roster.value?.names ?? []) : [];
  const keep = (): void =>
    startJob("Сохраняем класс", async (ask) => {
      const { value } = await ask("roster", { name: "Список", text: list });
      const fields = { name: name.trim() || "Мой класс", pupils: value.names, list: value.list };
      const created: SchoolClass = { ...newItem(""), kind: "class", ...fields };
      const kept = edited ? await change(edited, (known) => ({ ...known, ...fields })) : await add(created).then(() => created);
      typed.value = BLANK;
      makeSet(kept);
      return done(`Класс «${kept.name}» сохранён. Вот комплект для него: каждому ученику — подписанный вариант.`);
    });
  return (
    <section class="box columns" aria-label="Список класса">
      <div class="stack">
        <h2>{edited ? `Список класса «${edited.name}»` : "Новый класс"}</h2>
        <Text label="Название" placeholder="11 «А»" value={name} onChange={(text) => edit({ name: text })} />
        <label class="field">
          <span>Вставьте список из журнала или таблицы, по ученику в строке</span>
          <textarea rows={9} value={list} placeholder={"Иванова Анна\nПетров Илья"} onInput={(event) => edit({ list: event.currentTarget.value })} />
        </label>
        <FilePicker label="Выбрать файл" hint="или перетащите сюда таблицу Excel, CSV или текстовый файл" onFile={readFile} />
        <div class="row">
          <button class="primary" disabled={!list.trim()} onClick={keep}>Сохранить класс</button>
          {edited && <button onClick={() => (typed.value = BLANK)}>Отменить правку</button>}
        </div>
      </div>
      <div class="stack">
        <h2>{pupils.length > 0 ? `Прочитано: ${counted(pupils.length, PUPILS)}` : "Как прочитан список"}</h2>
        <LiveStatus live={roster} title="Читаем список" />
        {!list.trim() && <p class="muted">Здесь появятся фамилии в том виде, в каком они будут напечатаны. Список остаётся на этом компьютере и никуда не отправляется.</p>}
        <ol class="names">{pupils.map((pupil) => <li key={pupil}>{pupil}</li>)}</ol>
      </div>
    </section>
  );
}

export function Classes(): JSX.Element {
  const [classes, sets] = [useItems("class"), useItems("set")];
  const { id } = useObserved(typed);
  const open = (known: SchoolClass): void => {
    if (typed.value.list.trim() && !typed.value.id) notice.value = { tone: "warning", text: "Сначала сохраните или сотрите список, который набран ниже." };
    else typed.value = { id: known.id, name: known.name, list: known.list };
  };
  return (
    <div class="sheet">
      <h1>Классы</h1>
      {classes.length > 0 && (
        <ul class="box list">
          {classes.map((known) => (
            <li key={known.id} class="line">
              <span class="grow">
                <b>{known.name}</b>
                <span class="muted">{counted(known.pupils.length, PUPILS)} · {counted(sets.filter((set) => set.classId === known.id).length, SETS)}</span>
              </span>
              <div class="row">
                <button onClick={() => makeSet(known)}>Составить комплект</button>
                <button onClick={() => open(known)}>Изменить</button>
                <DeleteButton name={known.name} warning="Комплекты этого класса и результаты проверки останутся." onDelete={() => void remove(known)} />
              </div>
            </li>
          ))}
        </ul>
      )}
      <Editor edited={classes.find((known) => known.id === id)} />
    </div>
  );
}
