// Opening the page's saved file, a run, or a bank.
import { type Ask, done, type Notice, startJob } from "../../engine/jobs";
import { Refusal } from "../../engine/lane";
import { bytesOf, withoutExtension } from "../../files";
import { go, openBank } from "../../navigation";
import type { Item, MadeSet, Pupil } from "../../protocol";
import { isBackup, restore } from "../../store/backup";
import { bringSet, type Brought, classesLike, nothingBrought } from "../../store/bringing";
import { newItem, newSet, type SchoolClass } from "../../store/items";
import { renameInSets } from "../../store/sets";
import { add, change, itemsOf, refresh } from "../../store/store";
import { BANKS, CLASSES, counted, PROBLEMS, SETS, VARIANTS } from "../../words";
import { createBank, openProblems } from "../banks/adding";
import { askAbout } from "./clashes";

const KINDS = [
  ["set", SETS],
  ["class", CLASSES],
  ["bank", BANKS],
] as const;

/** `2 комплекта, 1 класс`. */
export function tally(items: Item[]): string {
  const counts: string[] = [];
  for (const [kind, forms] of KINDS) {
    const count = itemsOf(kind, items).length;
    if (count > 0) counts.push(counted(count, forms));
  }
  return counts.join(", ");
}

/** `null` if all that has come of the file is clashes, since their dialog speaks for itself. */
export function noticeOf({ added, updated, clashes, notes }: Brought): Notice | null {
  const lines: string[] = [];
  if (added.length > 0) lines.push(`Добавлено: ${tally(added)}.`);
  if (updated.length > 0) lines.push(`Дополнено: ${tally(updated)}.`);
  if (lines.length > 0 || notes.length > 0) return done(lines.join(" ") || "Ничего не добавлено.", notes);
  return clashes.length > 0 ? null : done("Всё, что есть в этом файле, здесь уже есть.");
}

/** The pupils whom the class has never had. One who has a stamp and is not in the list was taken out of it. */
function newTo(schoolClass: SchoolClass, pupils: Pupil[]): Pupil[] {
  const isListed = (id: string): boolean => schoolClass.pupils.some((pupil) => pupil.id === id);
  return pupils.filter(({ id }) => !isListed(id) && !schoolClass.stamps[`pupil/${id}`]);
}

/** The id of the class that a run was made for. If it is not here, it is made from the run's pupils. */
async function classOfRun({ run: { record } }: MadeSet, brought: Brought): Promise<string | null> {
  const relatedRunIds = [record.id, record.marks.retake_of?.run];
  const related = itemsOf("set").find(({ run }) => relatedRunIds.includes(run.record.id));
  if (related) return related.class_id;
  const name = record.request.look.class.trim();
  const pupils = record.pupils.map(({ id, name, level }) => ({ id, name, level }));
  if (pupils.length === 0) return itemsOf("class").find((known) => known.name === name)?.id ?? null;
  const { named, first } = classesLike(pupils, name);
  // A run of one or two pupils is too small to tell its class by the pupils alone.
  const known = named ?? (pupils.length > 2 ? first : undefined);
  if (!known) {
    const made: SchoolClass = { ...newItem(name || "Класс из файла"), kind: "class", pupils };
    await add(made);
    brought.added.push(made);
    return made.id;
  }
  const newcomers = newTo(known, pupils);
  if (newcomers.length > 0) {
    const names = newcomers.map((pupil) => pupil.name).join(", ");
    brought.notes.push(`В конец списка класса «${known.name}» добавлены: ${names}.`);
    await change(known, (current) => ({ ...current, pupils: [...current.pupils, ...newTo(current, pupils)] }));
  }
  return known.id;
}

async function openSet(made: MadeSet, file: File, ask: Ask): Promise<Notice | null> {
  const { look } = made.run.record.request;
  const title = [look.title, look.class].filter((part) => part.trim()).join(", ");
  const name = file.name === "variants.yaml" ? title || "Комплект из файла" : withoutExtension(file.name);
  await refresh();
  const brought = nothingBrought();
  const classId = await classOfRun(made, brought);
  const set = await bringSet({ item: newSet(name, made, classId), hasStamps: false }, brought, ask);
  await renameInSets(ask);
  askAbout(brought.clashes);
  const restored = itemsOf("class", brought.added)
    .map((known) => ` По нему восстановлен класс «${known.name}».`)
    .join("");
  if (brought.added.includes(set))
    return done(`Открыт комплект «${set.name}»: ${counted(set.count, VARIANTS)}.${restored}`, brought.notes);
  if (brought.updated.length > 0) return done(`Комплект «${set.name}» дополнен из файла.`, brought.notes);
  return brought.clashes.length > 0 ? null : done(`Этот комплект здесь уже есть: «${set.name}».`, brought.notes);
}

async function openFile(file: File, ask: Ask): Promise<Notice | null> {
  const bytes = await bytesOf(file);
  const beginning = new TextDecoder().decode(bytes.subarray(0, 200));
  if (isBackup(beginning)) {
    const brought = await restore(new TextDecoder().decode(bytes), ask);
    askAbout(brought.clashes);
    return noticeOf(brought);
  }
  const { value, notes } = await openProblems(file, ask);
  const { set, text, count } = value;
  if (set) return openSet(set, file, ask);
  const bank = await createBank(withoutExtension(file.name), text, count);
  openBank.value = bank.id;
  go("banks");
  return done(`Открыт банк «${bank.name}»: ${counted(count, PROBLEMS)}.`, notes);
}

/** A cancellation is thrown on, so that it stops the remaining files too. */
function noticeOfFailure(file: File, error: unknown): Notice {
  const isCancelled = error instanceof DOMException && error.name === "AbortError";
  if (isCancelled) throw error;
  return done(`«${file.name}» не открыт. ${Refusal.from(error).message}`);
}

/** The files are opened in turn, so that the zips of one class make one class. A bad file stops no other. */
export function openFiles(files: File[]): void {
  startJob("Открываем файл", async (ask) => {
    const [only] = files;
    if (only && files.length === 1) return openFile(only, ask);
    const lines: string[] = [];
    for (const file of files) {
      const outcome = await openFile(file, ask).catch((error: unknown) => noticeOfFailure(file, error));
      if (outcome) lines.push(outcome.text, ...(outcome.notes ?? []));
    }
    return { tone: "done", text: `Файлов: ${files.length}.`, notes: lines };
  });
}
