// Two copies of one item become one, part by part.
import type { Item } from "../protocol";
import { canonical } from "./items";
import { partsOf, withParts } from "./parts";
import { hasSeenAllOf, joined, renewed } from "./stamps";

/** A copy that has come in a file. */
export interface Copy<Kind extends Item = Item> {
  item: Kind;
  /** A zip and an older page keep no stamps (see `stamps.ts`), so a part with none may still have been changed. */
  hasStamps: boolean;
}

/** A part that was changed both here and there. */
export interface Clash {
  item: Item;
  copy: Copy;
  /** Which part it is, such as `scale` or `work/KEY`: see `parts.ts`. */
  path: string;
  /** The part's value here and in the copy, or `undefined` on a side that lacks it. */
  own: unknown;
  brought: unknown;
}

/** If both sides have changed one of these, that of this computer stays, and nobody is asked. */
const MINOR_PARTS = ["order", "class", "games", "request", "repeats"];

type Verdict = "own" | "brought" | "clash";

function verdictOn(item: Item, copy: Copy, path: string, own: unknown, brought: unknown): Verdict {
  if (canonical(own) === canonical(brought)) return "own";
  const ownHasSeenBrought = hasSeenAllOf(item.stamps[path], copy.item.stamps[path]);
  const broughtHasSeenOwn = hasSeenAllOf(copy.item.stamps[path], item.stamps[path]);
  const isOneLater = ownHasSeenBrought !== broughtHasSeenOwn;
  if (copy.hasStamps && isOneLater) return ownHasSeenBrought ? "own" : "brought";
  // The stamps can't tell, so what only one side has is kept, unless it was removed here.
  if (ownHasSeenBrought && brought === undefined) return "own";
  if (ownHasSeenBrought && own === undefined) {
    const wasRemovedHere = item.stamps[path] && !copy.hasStamps;
    return wasRemovedHere ? "own" : "brought";
  }
  return MINOR_PARTS.includes(path) ? "own" : "clash";
}

function compared(item: Item, copy: Copy): (Clash & { verdict: Verdict })[] {
  const ownParts = partsOf(item);
  const broughtParts = partsOf(copy.item);
  // A part that was removed in the copy has only its stamp left.
  const paths = new Set([...ownParts.keys(), ...broughtParts.keys(), ...Object.keys(copy.item.stamps)]);
  return [...paths].map((path) => {
    const own = ownParts.get(path);
    const brought = broughtParts.get(path);
    return { item, copy, path, own, brought, verdict: verdictOn(item, copy, path, own, brought) };
  });
}

function withValues<Kind extends Item>(item: Kind, changes: [path: string, value: unknown][]): Kind {
  const parts = partsOf(item);
  for (const [path, value] of changes) {
    if (value === undefined) parts.delete(path);
    else parts.set(path, value);
  }
  return withParts(item, parts);
}

/** The item with each part that is later in the copy. Those that clash stay as they are. */
export function merged<Kind extends Item>(item: Kind, copy: Copy<Kind>): Kind {
  const stamps = { ...item.stamps };
  const taken: [path: string, value: unknown][] = [];
  for (const { path, brought, verdict } of compared(item, copy)) {
    const broughtStamp = copy.item.stamps[path];
    if (verdict !== "clash" && broughtStamp) stamps[path] = joined(stamps[path], broughtStamp);
    if (verdict === "brought") taken.push([path, brought]);
  }
  return { ...withValues(item, taken), stamps };
}

export function clashesOf(item: Item, copy: Copy): Clash[] {
  return compared(item, copy).filter((part) => part.verdict === "clash");
}

/** The value becomes later than both, so the question is not asked again on either computer. */
export function settled<Kind extends Item>(item: Kind, { copy, path }: Clash, value: unknown): Kind {
  const stamp = renewed(joined(item.stamps[path], copy.item.stamps[path]));
  return { ...withValues(item, [[path, value]]), stamps: { ...item.stamps, [path]: stamp } };
}
