// The draft, also called the set in hand: what the first screen's form says, and the way back from a change that drew
// other games.
import type { Look, Request, Swap } from "../../protocol";
import { canonical, withDefaults } from "../../store/items";
import { remembered } from "../../store/remembered";
import { catalogue } from "../../words";

export type Source =
  | { from: "new"; bankId: string | null }
  | { from: "problems"; text: string }
  // With a `lateSeed`, the pupils who have joined the set's class get variants too.
  | { from: "set"; setId: string; lateSeed: string | null };

export interface Draft {
  source: Source;
  request: Request;
  /** It is empty if the set has no class list. */
  classId: string;
  /** The ids of the sets that had been handed out when this one was begun. */
  earlierSets: string[];
  /** Each swap names its game, so it holds whenever the settings give that game again. */
  swaps: Swap[];
  /** The tasks that the request leaves out are kept here, so that they can be asked for again. */
  omittedTasks: number[];
  /** The teacher has typed the seed, which the page calls «Код комплекта». */
  isCodeTyped: boolean;
  /** The teacher has picked the kinds of game, so a class's usual kinds don't replace them. */
  isKindChosen: boolean;
  /** The teacher has let the games of earlier sets come again. */
  allowsRepeats: boolean;
}

export const NEW: Source = { from: "new", bankId: null };
const MOST_UNDONE = 20;

export function randomSeed(): string {
  const [random = 0n] = crypto.getRandomValues(new BigUint64Array(1));
  return String(random % 10n ** BigInt(catalogue.seed_digits));
}

const school = remembered("browser", "school", "");

export function freshDraft(): Draft {
  const request = {
    ...catalogue.request,
    seed: randomSeed(),
    look: { ...catalogue.request.look, school: school.value },
  };
  return {
    source: NEW,
    request,
    classId: "",
    earlierSets: [],
    swaps: [],
    omittedTasks: [],
    isCodeTyped: false,
    isKindChosen: false,
    allowsRepeats: false,
  };
}

/** A stored draft is taken only if it has these fields, with values of these types. */
const OUTLINE = { ...freshDraft(), source: { from: "" }, request: { look: {} } };
export const draft = remembered<Draft>("desk", "draft", freshDraft(), OUTLINE);
// The draft is stored at once, so that a reload shows the same games.
edit({ request: withDefaults(draft.value.request) });

interface ReplacedDraft {
  draft: Draft;
  /** The change also took the draft's heading or its look away, so undoing brings them back. */
  hasOwnLook: boolean;
}

/** The drafts that were replaced, the latest last. */
export const replaced = remembered<ReplacedDraft[]>("desk", "replaced", [], [{ draft: OUTLINE }]);

export function edit(changes: Partial<Draft>): void {
  draft.value = { ...draft.value, ...changes };
}

export function editRequest(changes: Partial<Request>): void {
  edit({ request: { ...draft.value.request, ...changes } });
}

export function editLook(changes: Partial<Look>): void {
  editRequest({ look: { ...draft.value.request.look, ...changes } });
  school.value = changes.school ?? school.value;
}

/** Keeps the present draft for `undo`, since no control of the form would take this change back. */
export function replace(next: Draft): void {
  const hasOwnLook = canonical(next.request.look) !== canonical(draft.value.request.look);
  replaced.value = [...replaced.value, { draft: draft.value, hasOwnLook }].slice(-MOST_UNDONE);
  draft.value = next;
}

export function undo(): void {
  const last = replaced.value.at(-1);
  if (!last) return;
  const request = withDefaults(last.draft.request);
  replaced.value = replaced.value.slice(0, -1);
  const look = last.hasOwnLook ? request.look : draft.value.request.look;
  draft.value = { ...last.draft, request: { ...request, look } };
}

export function swap(game: string): void {
  replace({ ...draft.value, swaps: [...draft.value.swaps, { game, seed: randomSeed() }] });
}

/** Whether the source gives these very problems, with none drawn. */
export function isFixed({ from }: Source): boolean {
  return from !== "new";
}
