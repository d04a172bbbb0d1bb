// For each part of an item, when it was last changed on each computer. Only times of one computer are
// ever compared, so a wrong clock does no harm.
import type { Item } from "../protocol";
import { canonical, newId } from "./items";
import { partsOf } from "./parts";
import { remembered } from "./remembered";

/** By a computer's id, the time of the last change there. */
export type Stamp = Item["stamps"][string];

const computerId = remembered("browser", "computer", "");

/** The stamp with one more change, made on this computer. */
export function renewed(stamp: Stamp = {}): Stamp {
  if (!computerId.value) computerId.value = newId().slice(0, 8);
  const here = computerId.value;
  return { ...stamp, [here]: Math.max(Date.now(), (stamp[here] ?? 0) + 1) };
}

/** Whether a part with the first stamp was made in the knowledge of every change in the second. Equal stamps pass. */
export function hasSeenAllOf(stamp: Stamp = {}, other: Stamp = {}): boolean {
  return Object.entries(other).every(([where, time]) => (stamp[where] ?? 0) >= time);
}

/** The later of the two times for each computer. */
export function joined(stamp: Stamp = {}, other: Stamp = {}): Stamp {
  const latest = { ...stamp };
  for (const [where, time] of Object.entries(other)) {
    if (time > (stamp[where] ?? 0)) latest[where] = time;
  }
  return latest;
}

/** Stamps each part that differs, unless it has come with a stamp of its own. */
export function stamped<Kind extends Item>(before: Kind, after: Kind): Kind {
  const old = partsOf(before);
  const present = partsOf(after);
  const stamps = { ...after.stamps };
  for (const path of new Set([...old.keys(), ...present.keys()])) {
    if (canonical(old.get(path)) === canonical(present.get(path))) continue;
    const hasOwnStamp = !hasSeenAllOf(before.stamps[path], stamps[path]);
    if (!hasOwnStamp) stamps[path] = renewed(stamps[path]);
  }
  return { ...after, stamps };
}

/** A number that changes whenever the item does. */
export function revisionOf({ stamps }: Item): number {
  const times = Object.values(stamps).flatMap((stamp) => Object.values(stamp));
  return times.reduce((sum, time) => (sum + time) % Number.MAX_SAFE_INTEGER, 0);
}
