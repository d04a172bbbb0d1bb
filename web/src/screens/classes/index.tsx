// Class lists: paste or drop one, see it as it was read, and keep it.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { done, notice, startJob } from "../../engine/jobs";
import { useLive } from "../../engine/live";
import { bytesOf, withoutExtension } from "../../files";
import { go } from "../../navigation";
import { useObserved } from "../../observable";
import type { Level, Pupil, Roster } from "../../protocol";
import { newItem, type SchoolClass } from "../../store/items";
import { remembered } from "../../store/remembered";
import { add, change, itemsOf, remove, useItems } from "../../store/store";
import { Check, FilePicker, LongSelect, Text } from "../../ui/controls";
import { DeleteButton } from "../../ui/dialog";
import { NO_CHOICES } from "../../ui/reading";
import { LiveStatus, Message } from "../../ui/status";
import { counted, PUPILS, SETS } from "../../words";
import { chooseClass } from "../make/draft";
import { ListDialog, type ListSource } from "./list";

const LEVELS = [
  { value: "", label: "Как у всех" },
  { value: "basic", label: "Простой" },
  { value: "exam", label: "Экзамен" },
  { value: "hard", label: "Сложный" },
];

/** `settled` are the pupils as the teacher last confirmed them, with their levels. */
const BLANK = { id: "", name: "", list: "", settled: [] as Pupil[] };
const typed = remembered("sessionStorage", "class", BLANK);

function edit(changes: Partial<typeof BLANK>): void {
  typed.value = { ...typed.value, ...changes };
}

/** A line that the teacher has taken for a pupil's stays one, however unlike a name it is. */
function request({ list, settled }: typeof BLANK): { name: string; text: string; choices: typeof NO_CHOICES } {
  const rows = list.split("\n").flatMap((line, index) => (settled.some(({ name }) => name === line.trim()) ? [`${index + 1}=keep`] : []));
  return { name: "Список", text: list, choices: { ...NO_CHOICES, rows } };
}

function withLevels(pupils: Pupil[], settled: Pupil[]): Pupil[] {
  return pupils.map((pupil) => settled.find(({ name }) => name === pupil.name) ?? pupil);
}

function take(source: ListSource, roster: Roster): void {
  const { name, list, settled } = typed.value;
  // What was typed already stays above a file's names.
  if ("bytes" in source) edit({ list: [list.trim(), roster.list].filter(Boolean).join("\n"), name: name || withoutExtension(source.name), settled: [...roster.pupils, ...settled] });
  else edit({ list: roster.list, settled: withLevels(roster.pupils, settled.filter(({ level }) => level)) });
}

function Names({ pupils }: { pupils: Pupil[] }): JSX.Element {
  const [isAsked, setAsked] = useState(false);
  const hasLevels = isAsked || pupils.some(({ level }) => level);
  const settle = (levelOf: (pupil: Pupil) => Level | null): void => edit({ settled: pupils.map((pupil) => ({ ...pupil, level: levelOf(pupil) })) });
  const toggle = (isOn: boolean): void => {
    setAsked(isOn);
    if (!isOn) settle(() => null);
  };
  return (
    <>
      <Check label="Давать ученикам задачи разного уровня" value={hasLevels} onChange={toggle} />
      <ol class={hasLevels ? "names levelled" : "names"}>
        {pupils.map(({ name, level }) => (
          <li key={name}>
            {name}
            {hasLevels && (
              <LongSelect label={`Уровень: ${name}`} value={level ?? ""} choices={LEVELS} onChange={(next) => settle((pupil) => (pupil.name === name ? ((next || null) as Level | null) : pupil.level))} />
            )}
          </li>
        ))}
      </ol>
    </>
  );
}

function makeSet(chosen: SchoolClass): void {
  chooseClass(chosen);
  go("make");
}

function Editor({ edited }: { edited: SchoolClass | undefined }): JSX.Element {
  const current = useObserved(typed);
  const { name, list, settled } = current;
  const [source, setSource] = useState<ListSource>();
  const roster = useLive("roster", list.trim() ? request(current) : null);
  const read = list.trim() && !roster.trouble ? roster.value : undefined;
  const pupils = withLevels(read?.pupils ?? [], settled);
  const skipped = read?.tables.flatMap(({ rows }) => rows.filter(({ fate }) => fate.kind === "left_out")) ?? [];
  const readFile = (file: File): void =>
    startJob("Открываем файл", async () => {
      setSource({ name: file.name, bytes: await bytesOf(file) });
      return null;
    });
  const keep = (): void =>
    startJob("Сохраняем класс", async (ask) => {
      const { value } = await ask("roster", request(current));
      if (value.trouble) return { tone: "error", text: value.trouble.text };
      const fields = { name: name.trim() || "Мой класс", pupils: withLevels(value.pupils, settled), list: value.list };
      const created: SchoolClass = { ...newItem(""), kind: "class", ...fields };
      const kept = edited ? await change(edited, (known) => ({ ...known, ...fields })) : await add(created).then(() => created);
      typed.value = BLANK;
      makeSet(kept);
      return done(`Класс «${kept.name}» сохранён. Вот комплект для него: каждому ученику — подписанный вариант.${itemsOf("set").some(({ classId }) => classId === kept.id) ? " Чтобы дать новым ученикам варианты в прежнем комплекте, откройте его в разделе «Сохранённое»." : ""}`);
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
        <FilePicker label="Выбрать файл" hint="или перетащите сюда таблицу Excel, документ Word или текстовый файл" onFile={readFile} />
        <div class="row">
          <button class="primary" disabled={!list.trim()} onClick={keep}>Сохранить класс</button>
          {edited && <button onClick={() => (typed.value = BLANK)}>Отменить правку</button>}
        </div>
      </div>
      <div class="stack">
        <h2>{pupils.length > 0 ? `Прочитано: ${counted(pupils.length, PUPILS)}` : "Как прочитан список"}</h2>
        <LiveStatus live={{ ...roster, notes: [] }} title="Читаем список" />
        {read?.trouble && <Message tone="error" text={read.trouble.text} />}
        {skipped.length > 0 && <Message tone="warning" text="Эти строки не приняты за учеников:" notes={skipped.map(({ cells }) => cells.join(" "))} />}
        {read && <div class="row"><button onClick={() => setSource({ name: name || "без названия", text: list })}>Выбрать столбцы и строки…</button></div>}
        {!list.trim() && <p class="muted">Здесь появятся фамилии в том виде, в каком они будут напечатаны. Список остаётся на этом компьютере и никуда не отправляется.</p>}
        {pupils.length > 0 && <Names pupils={pupils} />}
      </div>
      {source && <ListDialog source={source} onClose={() => setSource(undefined)} onTake={(taken) => { take(source, taken); setSource(undefined); }} />}
    </section>
  );
}

export function Classes(): JSX.Element {
  const [classes, sets] = [useItems("class"), useItems("set")];
  const { id } = useObserved(typed);
  const open = (known: SchoolClass): void => {
    if (typed.value.list.trim() && !typed.value.id) notice.value = { tone: "warning", text: "Сначала сохраните или сотрите список, который набран ниже." };
    else typed.value = { id: known.id, name: known.name, list: known.list, settled: known.pupils };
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
