// A class list: paste or drop one, see it as it was read, and keep it.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { startJob } from "../../engine/jobs";
import { useLive } from "../../engine/live";
import { bytesOf } from "../../files";
import { useObserved } from "../../observable";
import type { Level, Pupil, Rename, Roster } from "../../protocol";
import type { SchoolClass } from "../../store/items";
import { Check, FilePicker, LongSelect, Text } from "../../ui/controls";
import { LiveStatus, Message } from "../../ui/status";
import { choicesFrom, counted, PUPIL_LEVELS, PUPILS } from "../../words";
import { NameChanges } from "./changes";
import {
  type ClassForm,
  classForm,
  clearForm,
  editForm,
  rosterRequest,
  saveClass,
  takeRoster,
  withLevels,
  withRename,
} from "./form";
import { ListDialog, type ListSource } from "./list";

const LEVEL_CHOICES = [{ value: "", label: "Как у всех" }, ...choicesFrom(PUPIL_LEVELS)];

function Names({ pupils }: { pupils: Pupil[] }): JSX.Element {
  const [wantsLevels, setWantsLevels] = useState(false);
  const hasLevels = wantsLevels || pupils.some(({ level }) => level);
  const toggleLevels = (isOn: boolean): void => {
    setWantsLevels(isOn);
    if (!isOn) editForm({ settled: pupils.map((pupil) => ({ ...pupil, level: null })) });
  };
  const setLevel = (name: string, value: string): void => {
    const level = (value || null) as Level | null;
    editForm({ settled: pupils.map((pupil) => (pupil.name === name ? { ...pupil, level } : pupil)) });
  };
  return (
    <>
      <Check label="Давать ученикам задачи разного уровня" value={hasLevels} onChange={toggleLevels} />
      <ol class={hasLevels ? "names levelled" : "names"}>
        {pupils.map(({ name, level }) => (
          <li key={name}>
            {name}
            {hasLevels && (
              <LongSelect
                label={`Уровень: ${name}`}
                value={level ?? ""}
                choices={LEVEL_CHOICES}
                onChange={(value) => setLevel(name, value)}
              />
            )}
          </li>
        ))}
      </ol>
    </>
  );
}

/** The editor has two columns: `Fields`, and `ListAsRead` beside it. */
interface ColumnProps {
  form: ClassForm;
  edited: SchoolClass | undefined;
  /** Opens the dialog in which the list's rows and columns are chosen. */
  onReview: (source: ListSource) => void;
}

function Fields({ form, edited, onReview }: ColumnProps): JSX.Element {
  const readFile = (file: File): void =>
    startJob("Открываем файл", async () => {
      onReview({ name: file.name, bytes: await bytesOf(file) });
      return null;
    });
  const save = (): void => startJob("Сохраняем класс", (ask) => saveClass(form, edited, ask));
  return (
    <div class="stack">
      <h2>{edited ? `Список класса «${edited.name}»` : "Новый класс"}</h2>
      <Text label="Название" placeholder="11 «А»" value={form.name} onChange={(name) => editForm({ name })} />
      <label class="field">
        <span>Вставьте список из журнала или таблицы, по ученику в строке</span>
        <textarea
          rows={9}
          value={form.list}
          placeholder={"Иванова Анна\nПетров Илья"}
          onInput={(event) => editForm({ list: event.currentTarget.value })}
        />
      </label>
      <FilePicker
        label="Выбрать файл"
        hint="или перетащите сюда таблицу Excel, документ Word или текстовый файл"
        onFile={readFile}
      />
      <div class="row">
        <button class="primary" disabled={!form.list.trim()} onClick={save}>
          Сохранить класс
        </button>
        {edited && <button onClick={clearForm}>Отменить правку</button>}
      </div>
    </div>
  );
}

function skippedLines({ tables }: Roster): string[] {
  const skipped = tables.flatMap(({ rows }) => rows).filter(({ fate }) => fate.kind === "left_out");
  return skipped.map(({ cells }) => cells.join(" "));
}

function ListAsRead({ form, edited, onReview }: ColumnProps): JSX.Element {
  const hasList = form.list.trim() !== "";
  const live = useLive("roster", hasList ? rosterRequest(form, edited) : null);
  const roster = hasList && !live.trouble ? live.value : undefined;
  const pupils = withLevels(roster?.pupils ?? [], form.settled);
  const skipped = roster ? skippedLines(roster) : [];
  const review = (): void => onReview({ name: form.name || "без названия", text: form.list });
  const rename = (said: Rename): void => editForm({ renames: withRename(form.renames, said) });
  return (
    <div class="stack">
      <h2>{pupils.length > 0 ? `Прочитано: ${counted(pupils.length, PUPILS)}` : "Как прочитан список"}</h2>
      <LiveStatus live={{ ...live, notes: [] }} title="Читаем список" />
      {roster?.trouble && <Message tone="error" text={roster.trouble.text} />}
      {skipped.length > 0 && <Message tone="warning" text="Эти строки не приняты за учеников:" notes={skipped} />}
      {roster && (
        <div class="row">
          <button onClick={review}>Выбрать столбцы и строки…</button>
        </div>
      )}
      {!hasList && (
        <p class="muted">
          Здесь появятся фамилии в том виде, в каком они будут напечатаны. Список остаётся на этом компьютере и никуда
          не отправляется.
        </p>
      )}
      {edited && roster && (
        <NameChanges earlier={edited.pupils} pupils={pupils} doubts={roster.doubts} onRename={rename} />
      )}
      {pupils.length > 0 && <Names pupils={pupils} />}
    </div>
  );
}

export function Editor({ edited }: { edited: SchoolClass | undefined }): JSX.Element {
  const form = useObserved(classForm);
  const [reviewed, setReviewed] = useState<ListSource>();
  const closeReview = (): void => setReviewed(undefined);
  const take = (source: ListSource, roster: Roster): void => {
    takeRoster(source, roster);
    closeReview();
  };
  return (
    <section class="box columns" aria-label="Список класса">
      <Fields form={form} edited={edited} onReview={setReviewed} />
      <ListAsRead form={form} edited={edited} onReview={setReviewed} />
      {reviewed && <ListDialog source={reviewed} onClose={closeReview} onTake={(roster) => take(reviewed, roster)} />}
    </section>
  );
}
