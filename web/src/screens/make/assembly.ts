// What the set in hand comes to: the engine's request, and the saved sets that have its games.
import type { Assemble, Origin, Pupil, Request } from "../../protocol";
import { canonical, type SavedSet, type SchoolClass, withDefaults, withRelatedRuns } from "../../store/items";
import { remembered } from "../../store/remembered";
import { gamesIn, type Handout, handoutsTo, setIdOf } from "../../store/sets";
import { itemsOf } from "../../store/store";
import { stockOf } from "../banks/shelves";
import type { Draft } from "./draft";

export const SOURCE_DELETED = "Этот банк или комплект удалён. Выберите другой вид игр.";

/** The ids of the sets that the teacher has downloaded or opened in this tab, and so knows for what they are. */
export const knownHere = remembered<string[]>("tab", "known", []);

export function classOf({ classId }: Draft): SchoolClass | undefined {
  return itemsOf("class").find((known) => known.id === classId);
}

export function savedSetOf({ source }: Draft): SavedSet | undefined {
  return source.from === "set" ? itemsOf("set").find(({ id }) => id === source.setId) : undefined;
}

export function bankIdOf(current: Draft): string | null {
  if (current.source.from === "new") return current.source.bankId;
  return savedSetOf(current)?.bank_id ?? null;
}

/**
 * A text that is equal for two requests that count as one draw. A new option counts unless it is blanked here. Of the
 * look, only `worksheet` counts. `tasks` is blanked, though it can change the games if `even` is set or there are
 * levels.
 */
function drawKey(request: Request, pupils: Pupil[]): string {
  const { worksheet } = request.look;
  const pupilKeys = pupils.map(({ id, level }) => `${id} ${level}`).sort();
  // A worksheet is for nobody in particular.
  const dealing = worksheet ? { each: null, pupils: [] } : { pupils: pupilKeys };
  return canonical({ ...request, look: worksheet, tasks: [], formats: [], first_variant: null, ...dealing });
}

/**
 * The saved sets that this very draw has been downloaded as, the latest first.
 * They differ only by their look, tasks and swaps.
 */
export function downloadsOf(current: Draft): SavedSet[] {
  if (current.source.from !== "new") {
    const opened = savedSetOf(current);
    return opened ? [opened] : [];
  }
  const schoolClass = classOf(current);
  const key = drawKey(current.request, schoolClass?.pupils ?? []);
  const isOfDraw = ({ id, class_id, run: { record } }: SavedSet): boolean => {
    if (record.request.seed !== current.request.seed) return false;
    if (class_id !== (schoolClass?.id ?? null)) return false;
    // If she types the seed of a set that the class has had, that set is one to avoid, and no download of this draft.
    const classHadItBeforeDraft = schoolClass && current.earlierSets.includes(id);
    if (classHadItBeforeDraft) return false;
    return drawKey(withDefaults(record.request), record.pupils) === key;
  };
  return itemsOf("set").filter(isOfDraw);
}

/** The sets whose games this one must not have. */
export function avoidedHandouts(current: Draft): Handout[] {
  if (current.allowsRepeats) return [];
  const classId = classOf(current)?.id ?? null;
  const own = downloadsOf(current);
  const others = handoutsTo(classId).filter((handout) => !own.some(({ id }) => id === setIdOf(handout)));
  if (!current.isCodeTyped) return others;
  // A teacher who types a seed wants its games, unless the chosen class itself has had them.
  return others.filter(({ class_id }) => classId && class_id === classId);
}

function originOf(current: Draft): Origin | undefined {
  const { source } = current;
  if (source.from === "problems") return source;
  if (source.from === "new") {
    const isBankDeleted = source.bankId !== null && !stockOf(source.bankId);
    return isBankDeleted ? undefined : { from: "new" };
  }
  const set = savedSetOf(current);
  if (!set) return undefined;
  return { from: "run", marked: withRelatedRuns(set, itemsOf("set")), late_seed: source.lateSeed };
}

/** The engine's request, or `undefined` if the bank or the set that the draft comes from has been deleted. */
export function assembly(current: Draft): Assemble | undefined {
  const origin = originOf(current);
  if (!origin) return undefined;
  const history = avoidedHandouts(current);
  const earlier = new Set(current.earlierSets);
  return {
    origin,
    request: current.request,
    bank: stockOf(bankIdOf(current) ?? "") ?? null,
    pupils: classOf(current)?.pupils ?? null,
    met_before: gamesIn(history.filter((handout) => earlier.has(setIdOf(handout)))),
    met_since: gamesIn(history.filter((handout) => !earlier.has(setIdOf(handout)))),
    swaps: current.swaps,
  };
}
