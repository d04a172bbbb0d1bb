// What is typed into the form of a class, and how it becomes a stored class.
import { type Ask, done, type Notice, notice } from "../../engine/jobs";
import { withoutExtension } from "../../files";
import { go } from "../../navigation";
import type { Pupil, ReadRoster, Rename, Roster } from "../../protocol";
import { newItem, type SchoolClass } from "../../store/items";
import { remembered } from "../../store/remembered";
import { renameInSets, setsOf } from "../../store/sets";
import { add, change } from "../../store/store";
import { NO_CHOICES } from "../../ui/reading";
import { draft } from "../make/draft";
import { makeFor, whileClassChanges } from "../make/starting";
import type { ListSource } from "./list";

export interface ClassForm {
  /** The id of the class that is being edited. A new class has none yet. */
  id: string;
  name: string;
  list: string;
  /** The pupils as the teacher last confirmed them, with their levels. */
  settled: Pupil[];
  renames: Rename[];
}

const BLANK: ClassForm = { id: "", name: "", list: "", settled: [], renames: [] };
export const classForm = remembered("tab", "class", BLANK);

export function editForm(changes: Partial<ClassForm>): void {
  classForm.value = { ...classForm.value, ...changes };
}

export function clearForm(): void {
  classForm.value = BLANK;
}

export function rosterRequest({ list, settled, renames }: ClassForm, edited: SchoolClass | undefined): ReadRoster {
  // A line that the teacher has confirmed as a pupil is kept, however unlike a name it is.
  const rows: string[] = [];
  for (const [index, line] of list.split("\n").entries()) {
    if (settled.some(({ name }) => name === line.trim())) rows.push(`${index + 1}=keep`);
  }
  return { name: "Список", text: list, choices: { ...NO_CHOICES, rows }, earlier: edited?.pupils ?? [], renames };
}

/** A pupil whose name is among the `settled` ones gets the level that they have there, even if that is none. */
export function withLevels(pupils: Pupil[], settled: Pupil[]): Pupil[] {
  return pupils.map((pupil) => {
    const { level } = settled.find(({ name }) => name === pupil.name) ?? pupil;
    return { ...pupil, level };
  });
}

/** A name with a separator in it is quoted, as in a CSV file. */
function lineOf({ name }: Pupil): string {
  return /[,;|"]/.test(name) ? `"${name.replaceAll('"', '""')}"` : name;
}

/** The names as text to edit. */
function listOf(pupils: Pupil[]): string {
  return pupils.map(lineOf).join("\n");
}

/** Puts into the form the list that the teacher has reviewed: a file's, or the form's own text. */
export function takeRoster(source: ListSource, { pupils }: Roster): void {
  const { name, list, settled } = classForm.value;
  if ("bytes" in source) {
    // What was typed already stays above a file's names.
    const bothLists = [list.trim(), listOf(pupils)].filter(Boolean).join("\n");
    // A pupil to whom the file gives no level keeps the one that they have.
    const read = withLevels(pupils, [...pupils.filter(({ level }) => level), ...settled]);
    editForm({ list: bothLists, name: name || withoutExtension(source.name), settled: [...read, ...settled] });
  } else {
    // The reviewed list has its own levels, but one that she has chosen in the form comes first.
    const levelled = settled.filter(({ level }) => level);
    editForm({ list: listOf(pupils), settled: withLevels(pupils, levelled) });
  }
}

/** The teacher's answer replaces any earlier one about either of its names. An empty `from` means a new pupil. */
export function withRename(renames: Rename[], said: Rename): Rename[] {
  const isReplaced = ({ from, to }: Rename): boolean => to === said.to || (from !== "" && from === said.from);
  return [...renames.filter((rename) => !isReplaced(rename)), said];
}

export function startEditing({ id, name, pupils }: SchoolClass): void {
  const hasUnsavedNewClass = classForm.value.list.trim() !== "" && !classForm.value.id;
  if (hasUnsavedNewClass) {
    notice.value = { tone: "warning", text: "Сначала сохраните или сотрите список, который набран ниже." };
    return;
  }
  classForm.value = { id, name, list: listOf(pupils), settled: pupils, renames: [] };
}

async function storeClass(
  fields: Pick<SchoolClass, "name" | "pupils">,
  edited: SchoolClass | undefined,
): Promise<SchoolClass> {
  if (edited) return whileClassChanges(edited, () => change(edited, (current) => ({ ...current, ...fields })));
  const created: SchoolClass = { ...newItem(""), kind: "class", ...fields };
  await add(created);
  return created;
}

export async function saveClass(form: ClassForm, edited: SchoolClass | undefined, ask: Ask): Promise<Notice> {
  const { value: roster } = await ask("roster", rosterRequest(form, edited));
  if (roster.trouble) return { tone: "error", text: roster.trouble.text };
  if (roster.doubts.length > 0)
    return { tone: "warning", text: "Сначала укажите, кто из учеников новый, а у кого исправлено имя." };

  const fields = { name: form.name.trim() || "Мой класс", pupils: withLevels(roster.pupils, form.settled) };
  const saved = await storeClass(fields, edited);
  await renameInSets(ask);
  clearForm();

  if (setsOf(saved.id).length > 0) {
    return done(
      `Класс «${saved.name}» сохранён. Варианты и отметки остались у своих учеников. Чтобы дать новым ученикам варианты в прежнем комплекте, откройте его в разделе «Сохранённое».`,
    );
  }
  if (draft.value.classId === saved.id) go("make");
  else makeFor(saved);
  return done(`Класс «${saved.name}» сохранён. Вот комплект для него: каждому ученику — подписанный вариант.`);
}
