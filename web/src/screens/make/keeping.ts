// Saves each set that is downloaded: its sheets may be handed out, and then the works are marked by it.
import { markedSet } from "../../navigation";
import type { MadeSet, StoredRun } from "../../protocol";
import { newSet, type SavedSet } from "../../store/items";
import { unusedName } from "../../store/sets";
import { add, change, itemsOf } from "../../store/store";
import { handedInCount } from "../marks/markbook";
import { bankIdOf, classOf, downloadsOf, knownHere, savedSetOf } from "./assembly";
import type { Draft } from "./draft";
import { sourceTitle } from "./source";

function nameOf(current: Draft): string {
  const { title, class: className } = current.request.look;
  if (current.source.from === "set" && !title.trim()) return sourceTitle(current);
  return [title.trim() || sourceTitle(current), className.trim()].filter(Boolean).join(", ");
}

/** The saved set that has these very sheets. The same sheets for another class are another set. */
export function savedAs(current: Draft, run: StoredRun): SavedSet | undefined {
  const opened = savedSetOf(current);
  if (opened?.run.record.id === run.record.id) return opened;

  const classId = classOf(current)?.id ?? null;
  const heading = current.request.look.class.trim();
  const isForSameClass = (set: SavedSet): boolean => {
    if (set.class_id !== classId) return false;
    if (classId !== null) return true;
    // With no list of pupils, only the class in the heading can tell two classes apart.
    const savedHeading = set.run.record.request.look.class.trim();
    return savedHeading === heading || !savedHeading || !heading;
  };
  const hasSameSheets = (set: SavedSet): boolean =>
    set.run.record.id === run.record.id || set.run.problems === run.problems;
  const candidates = opened ? [opened, ...itemsOf("set")] : itemsOf("set");
  return candidates.filter(hasSameSheets).find(isForSameClass);
}

/** Updates the saved set that has these very sheets. */
function keepAgain(current: Draft, known: SavedSet, { run, count, games }: MadeSet): Promise<SavedSet> {
  const { source } = current;
  const before = known.run.record.request.look;
  const now = run.record.request.look;
  // Works have been written under the first heading, so only a set that was opened to be changed gets another.
  const isHeadingFixed = source.from !== "set" && handedInCount(known) > 0;
  const look = isHeadingFixed ? { ...now, title: before.title || now.title, date: before.date || now.date } : now;
  const isNamedAfterTitle = before.title.trim() !== "" && known.name.startsWith(before.title.trim());
  // A name has a stamp once it has been changed, whether by the teacher or by a new title here.
  const isNamedByHand = known.stamps.name !== undefined && !isNamedAfterTitle;
  const hasNewTitle = look.title.trim() !== "" && look.title !== before.title;
  const name = hasNewTitle && !isNamedByHand ? unusedName(nameOf(current), known) : known.name;
  const hasNewPupils = source.from === "set" && source.lateSeed !== null;
  return change(known, (set) => {
    // The stored marks stay, unless the engine has just made the markbook over for new pupils.
    const marks = hasNewPupils ? run.record.marks : set.run.record.marks;
    const record = { ...run.record, request: { ...run.record.request, look }, marks };
    return { ...set, name, count, games, run: { ...run, record } };
  });
}

async function keepNew(current: Draft, made: MadeSet): Promise<SavedSet> {
  const name = unusedName(nameOf(current));
  const classId = classOf(current)?.id ?? null;
  const set = { ...newSet(name, made, classId), bank_id: bankIdOf(current) };
  await add(set);
  return set;
}

/** Returns the saved set, and what might make the teacher take it for another. */
export async function keep(current: Draft, made: MadeSet): Promise<{ set: SavedSet; warnings: string[] }> {
  const known = savedAs(current, made.run);
  const [earlier] = downloadsOf(current);
  const set = known ? await keepAgain(current, known, made) : await keepNew(current, made);
  markedSet.value = set.id;
  knownHere.value = [...new Set([...knownHere.value, set.id])];
  if (known || !earlier) return { set, warnings: [] };
  const warning = `Это изменённый комплект «${earlier.name}». Он сохранён отдельно, как «${set.name}». Проверяйте работы по тому, который раздали.`;
  return { set, warnings: [warning] };
}
