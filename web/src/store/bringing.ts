// Takes items from a file into the store. One that is here already is merged with its copy, and nothing is lost.
import type { Ask } from "../engine/jobs";
import type { Item, Markbook, Pupil } from "../protocol";
import { type Bank, canonical, newId, type SavedSet, type SchoolClass } from "./items";
import { type Clash, clashesOf, type Copy, merged, settled } from "./merge";
import { partsOf } from "./parts";
import { renameInSets, unusedName } from "./sets";
import { add, change, items, itemsOf } from "./store";

/** What has come of a file. */
export interface Brought {
  added: Item[];
  updated: Item[];
  clashes: Clash[];
  notes: string[];
}

export function nothingBrought(): Brought {
  return { added: [], updated: [], clashes: [], notes: [] };
}

function sharesPupils(known: SchoolClass, pupils: Pupil[]): boolean {
  const shared = pupils.filter(({ id }) => known.pupils.some((own) => own.id === id)).length;
  const halfOfShorterList = Math.min(pupils.length, known.pupils.length) / 2;
  return shared > 0 && shared >= halfOfShorterList;
}

function plainName(name: string): string {
  return name.toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");
}

/** Of the classes here that share enough of these pupils, the one with this name, and the first with any name. */
export function classesLike(
  pupils: Pupil[],
  name: string,
): { named: SchoolClass | undefined; first: SchoolClass | undefined } {
  const alike = itemsOf("class").filter((known) => sharesPupils(known, pupils));
  return { named: alike.find((known) => plainName(known.name) === plainName(name)), first: alike[0] };
}

async function addNew(item: Item, brought: Brought): Promise<void> {
  await add(item);
  brought.added.push(item);
}

/** `prepare` puts in what is not merged part by part, such as a set's sheets. */
async function mergeInto<Kind extends Item>(
  own: Kind,
  copy: Copy<Kind>,
  brought: Brought,
  prepare = (item: Kind): Kind => item,
): Promise<Kind> {
  const stored = await change(own, (current) => merged(prepare(current), copy));
  const content = (item: Item): string => canonical(Object.fromEntries(partsOf(item)));
  if (content(stored) !== content(own)) brought.updated.push(stored);
  return stored;
}

/** A copy that was made apart from the item here, under another id, has stamps that say nothing about that item. */
function unstamped<Kind extends Item>(item: Kind): Copy<Kind> {
  return { item: { ...item, stamps: {} }, hasStamps: false };
}

/** Returns the id that the class has here, which differs if the class was typed in on each computer. */
async function bringClass({ item, hasStamps }: Copy<SchoolClass>, brought: Brought): Promise<string> {
  const own = itemsOf("class").find(({ id }) => id === item.id) ?? classesLike(item.pupils, item.name).named;
  if (!own) {
    await addNew(item, brought);
    return item.id;
  }
  const copy = own.id === item.id ? { item, hasStamps } : unstamped({ ...item, name: own.name });
  const stored = await mergeInto(own, copy, brought);
  brought.clashes.push(...clashesOf(stored, copy));
  return own.id;
}

/** Joins the fields of two markbooks that are no parts in `parts.ts`, and so are not merged part by part. */
function withBookkeepingOf(own: Markbook, other: Markbook): Markbook {
  const united = (one: string[] = [], more: string[] = []): string[] => [...new Set([...one, ...more])];
  const renamed = united(Object.keys(own.former_names), Object.keys(other.former_names));
  return {
    ...own,
    marked_on: own.marked_on ?? other.marked_on,
    retake_of: own.retake_of ?? other.retake_of,
    revision: Math.max(own.revision, other.revision),
    journals_read: united(own.journals_read, other.journals_read),
    rows_read: { ...other.rows_read, ...own.rows_read },
    former_names: Object.fromEntries(renamed.map((id) => [id, united(own.former_names[id], other.former_names[id])])),
  };
}

/** `fuller` is the copy that has all the sheets. */
function withSheets(set: SavedSet, fuller: SavedSet, other: Markbook): SavedSet {
  const { pupils, excluded } = fuller.run.record;
  const record = { ...set.run.record, pupils, excluded, marks: withBookkeepingOf(set.run.record.marks, other) };
  return { ...set, count: fuller.count, games: fuller.games, run: { problems: fuller.run.problems, record } };
}

/** The sets here that have the same id or the same run. The one with the same id comes first. */
function setsLike(item: SavedSet): SavedSet[] {
  const isAlike = (set: SavedSet): boolean => {
    const mayBeSameClass = set.class_id === item.class_id || !set.class_id || !item.class_id;
    return set.id === item.id || (set.run.record.id === item.run.record.id && mayBeSameClass);
  };
  const alike = itemsOf("set").filter(isAlike);
  return [...alike.filter(({ id }) => id === item.id), ...alike.filter(({ id }) => id !== item.id)];
}

/**
 * Merges the copy into a set here that has all the copy's sheets, or whose sheets the copy all has. If there is no
 * such set, the copy is added. Returns the set as it is stored.
 */
export async function bringSet({ item, hasStamps }: Copy<SavedSet>, brought: Brought, ask: Ask): Promise<SavedSet> {
  const candidates = setsLike(item);
  const [closest] = candidates;
  if (!closest) {
    const set = { ...item, name: unusedName(item.name) };
    await addNew(set, brought);
    return set;
  }

  for (const own of candidates) {
    const hasSameSheets = own.run.problems === item.run.problems;
    const fullerSide = hasSameSheets ? "own" : (await ask("compare", { own: own.run, brought: item.run })).value;
    if (!fullerSide) continue;
    // A further candidate may be a copy that was set apart earlier, as below, and that must stay of no class.
    const classId = own === closest ? item.class_id : null;
    const copy = own.id === item.id ? { item, hasStamps } : unstamped({ ...item, name: own.name, class_id: classId });
    const withAllSheets = (set: SavedSet): SavedSet =>
      withSheets(set, fullerSide === "own" ? set : item, item.run.record.marks);
    const stored = await mergeInto(own, copy, brought, withAllSheets);
    brought.clashes.push(...clashesOf(stored, copy));
    return stored;
  }

  // Each side has dealt sheets that the other lacks. The copy is of no class, or its works would count twice.
  const separate = { ...item, id: newId(), name: unusedName(`${item.name} (из файла)`), class_id: null };
  brought.notes.push(
    `В комплекте «${closest.name}» здесь и в файле разным ученикам добавлены разные варианты, поэтому он открыт ещё и как «${separate.name}».`,
  );
  await addNew(separate, brought);
  return separate;
}

/** A bank whose problems have changed on both sides gets those of both. */
async function bringBank(copy: Copy<Bank>, brought: Brought, ask: Ask): Promise<void> {
  const { item } = copy;
  const own = itemsOf("bank").find(({ id }) => id === item.id);
  if (!own) {
    const hasTwin = itemsOf("bank").some(({ name, text }) => name === item.name && text === item.text);
    if (!hasTwin) await addNew(item, brought);
    return;
  }
  const stored = await mergeInto(own, copy, brought);
  for (const clash of clashesOf(stored, copy)) {
    // The copy's problems are added as a file of the teacher's own would be, which passes over those that are here.
    const games = { from: "kinds" as const, kinds: [{ name: "own", file: item.name, text: item.text }] };
    const request = { bank: stored.text, games, count: null, seed: "0" };
    const united = clash.path === "problems" ? await ask("add", request).catch(() => undefined) : undefined;
    if (!united) {
      brought.clashes.push(clash);
      continue;
    }
    const problems = { text: united.value.text ?? stored.text, count: united.value.total };
    const bank = await change(stored, (current) =>
      current.text === stored.text ? settled(current, clash, problems) : current,
    );
    if (united.value.count > 0 && !brought.updated.includes(stored)) brought.updated.push(bank);
    brought.notes.push(...united.notes);
  }
}

/** A set may have got its name on another computer, where that name was free. */
async function renameNamesakes(): Promise<void> {
  const seen = new Set<string>();
  for (const set of itemsOf("set")) {
    if (seen.has(set.name)) await change(set, (current) => ({ ...current, name: unusedName(current.name, current) }));
    seen.add(set.name);
  }
}

export async function bringItems(copies: Copy[], ask: Ask): Promise<Brought> {
  const brought = nothingBrought();
  // The classes go first, since a set needs the id that its class has here.
  const classIds = new Map<string | null, string>();
  for (const { item, hasStamps } of copies) {
    if (item.kind === "class") classIds.set(item.id, await bringClass({ item, hasStamps }, brought));
  }
  for (const { item, hasStamps } of copies) {
    if (item.kind === "class") continue;
    if (item.kind === "bank") {
      await bringBank({ item, hasStamps }, brought, ask);
      continue;
    }
    const class_id = classIds.get(item.class_id) ?? item.class_id;
    if (item.kind === "set") {
      await bringSet({ item: { ...item, class_id }, hasStamps }, brought, ask);
      continue;
    }
    const isNewHandout = !items.value.some(({ id }) => id === item.id);
    if (isNewHandout) await add({ ...item, class_id });
  }
  await renameInSets(ask);
  await renameNamesakes();
  return brought;
}

/** `chosenFor` gives the value that the teacher has chosen for a clash. */
export async function settle(clashes: Clash[], chosenFor: (clash: Clash) => unknown, ask: Ask): Promise<void> {
  for (const clash of clashes) await change(clash.item, (current) => settled(current, clash, chosenFor(clash)));
  await renameInSets(ask);
  await renameNamesakes();
}
