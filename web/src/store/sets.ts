// What holds across the stored sets: their names, their pupils' names, and the games that they have used up.
import type { Ask } from "../engine/jobs";
import type { Item, StoredRun } from "../protocol";
import { newItem, type SavedSet } from "./items";
import { add, change, items, itemsOf, refresh, remove } from "./store";

export function setsOf(classId: string | null): SavedSet[] {
  return itemsOf("set").filter((set) => set.class_id === classId);
}

/**
 * The name, with a number after it if a set other than `own` has it. No two sets share a name, or one would be marked
 * by the other's key.
 */
export function unusedName(name: string, own?: SavedSet): string {
  const otherSets = itemsOf("set").filter(({ id }) => id !== own?.id);
  const taken = new Set(otherSets.map((set) => set.name));
  let free = name;
  for (let number = 2; taken.has(free); number++) free = `${name} (${number})`;
  return free;
}

/** A set that was downloaded, whether or not it has been deleted since. */
export type Handout = Extract<Item, { kind: "set" | "handout" }>;

/** All that a class may have been given: its own sets, and those of no known class. With no class, every set. */
export function handoutsTo(classId: string | null): Handout[] {
  const handouts = items.value.filter((item) => item.kind === "set" || item.kind === "handout");
  if (!classId) return handouts;
  const otherClasses = itemsOf("class").filter(({ id }) => id !== classId);
  const otherIds = new Set<string | null>(otherClasses.map(({ id }) => id));
  return handouts.filter((handout) => !otherIds.has(handout.class_id));
}

export function gamesIn(handouts: Handout[]): string[] {
  return [...new Set(handouts.flatMap(({ games }) => games))].sort();
}

/** The games of a deleted set are kept under its id with this ending. */
const DELETED_SUFFIX = "-games";

/** The id of the set that the handout is, or was. */
export function setIdOf({ kind, id }: Handout): string {
  return kind === "handout" ? id.slice(0, -DELETED_SUFFIX.length) : id;
}

export async function removeSet(set: SavedSet): Promise<void> {
  await add({ ...newItem(""), id: set.id + DELETED_SUFFIX, kind: "handout", games: set.games, class_id: set.class_id });
  await remove(set);
}

/** Takes only the names from the `renamed` run, so that marks typed meanwhile stay. */
function withNamesOf(set: SavedSet, renamed: StoredRun): SavedSet {
  const { run, ...fields } = set;
  const marks = { ...run.record.marks, former_names: renamed.record.marks.former_names };
  const record = { ...run.record, pupils: renamed.record.pupils, marks };
  return { ...fields, run: { problems: renamed.problems, record } };
}

/** Gives the pupils of each set the names that they now have in its class. Their games and marks stay. */
export async function renameInSets(ask: Ask): Promise<void> {
  await refresh();
  for (const { id, pupils } of itemsOf("class")) {
    const names = new Map(pupils.map((pupil) => [pupil.id, pupil.name]));
    const hasOldName = ({ run }: SavedSet): boolean =>
      run.record.pupils.some((seat) => (names.get(seat.id) ?? seat.name) !== seat.name);
    for (const set of setsOf(id).filter(hasOldName)) {
      const { value: renamed } = await ask("rename", { run: set.run, pupils });
      await change(set, (current) => {
        const hasSameSheets = current.run.problems === set.run.problems;
        return hasSameSheets ? withNamesOf(current, renamed) : current;
      });
    }
  }
}
