// The ways to begin a set, and what each takes over from the one before.
import { go } from "../../navigation";
import type { Games, Request } from "../../protocol";
import { type SavedSet, type SchoolClass, withDefaults } from "../../store/items";
import { handoutsTo, setIdOf, setsOf } from "../../store/sets";
import { classOf, downloadsOf, knownHere } from "./assembly";
import { type Draft, draft, editLook, freshDraft, NEW, randomSeed, replace, type Source } from "./draft";

/** Replaces the draft with a new one, in a way that can be undone. */
function start(source: Source, request: Request, more: Partial<Draft> = {}): void {
  const omittedTasks = request.tasks.length > 0 ? draft.value.omittedTasks : [];
  const earlierSets = handoutsTo(more.classId || null).map(setIdOf);
  replace({ ...freshDraft(), source, request, omittedTasks, earlierSets, ...more });
}

/** A retake or one pupil's sheet is no guide to what the class does next. */
function isForWholeClass({ run: { record } }: SavedSet, known: SchoolClass | undefined): boolean {
  const isOnePupilsSheet = record.pupils.length === 1 && known?.pupils.length !== 1;
  return !record.marks.retake_of && !isOnePupilsSheet;
}

/** The kind of game that a class was last given. */
function usualGames(known: SchoolClass | undefined): Partial<Request> {
  if (!known) return {};
  const wholeClassSets = setsOf(known.id).filter((set) => isForWholeClass(set, known));
  const requests = wholeClassSets.map(({ run }) => withDefaults(run.record.request));
  const last = requests.find(({ games }) => games.from === "kinds");
  return last ? { games: last.games, level: last.level } : {};
}

/**
 * The request for the next work. The kind and the look stay. If the present set has been downloaded, its title, its
 * date, its choice of tasks and its first variant's number are cleared.
 */
function nextRequest(): Request {
  const current = draft.value;
  const { source, request } = current;
  const isDownloaded = source.from === "set" || downloadsOf(current).length > 0;
  const look = isDownloaded ? { ...request.look, title: "", date: "" } : request.look;
  if (source.from === "new") {
    const seed = randomSeed();
    return isDownloaded ? { ...request, seed, look, tasks: [], first_variant: null } : { ...request, seed };
  }
  // After a saved set or given problems, the other options go back to their defaults.
  const fresh = freshDraft().request;
  const { games, level } = request.games.from === "kinds" ? request : fresh;
  return { ...fresh, games, level, ...usualGames(classOf(current)), look };
}

/**
 * The request for other games, after a change in the form. The teacher can see the heading there, so it stays. But if
 * the draft is a saved set, given problems, or was downloaded in another tab, she is taken to begin the next work.
 */
function requestSoFar(): Request {
  const current = draft.value;
  const isSameWork =
    current.source.from === "new" && downloadsOf(current).every(({ id }) => knownHere.value.includes(id));
  return isSameWork ? { ...current.request, seed: randomSeed() } : nextRequest();
}

function sourceSoFar(): Source {
  return draft.value.source.from === "new" ? draft.value.source : NEW;
}

/** Draws other games for the same work. */
export function redraw(): void {
  const { classId, isKindChosen, allowsRepeats } = draft.value;
  start(sourceSoFar(), requestSoFar(), { classId, isKindChosen, allowsRepeats });
}

export function startNext(): void {
  start(sourceSoFar(), nextRequest(), { classId: draft.value.classId });
}

/** Starts the next set. A title or a date that the teacher has typed since the download is meant for that one. */
export function startNextAsTitled(downloaded: SavedSet): void {
  const { title, date } = draft.value.request.look;
  const { look } = downloaded.run.record.request;
  startNext();
  editLook({ title: title === look.title ? "" : title, date: date === look.date ? "" : date });
}

export function chooseGames(games: Games, request = requestSoFar()): void {
  start(
    NEW,
    { ...request, games, level: null, even: null, tasks: [] },
    { classId: draft.value.classId, isKindChosen: true },
  );
}

export function chooseClass(chosen: SchoolClass | undefined, request = requestSoFar(), source = sourceSoFar()): void {
  const isKindChosen = draft.value.isKindChosen && downloadsOf(draft.value).length === 0;
  const keepsGames = isKindChosen || request.games.from === "bank";
  const usual = keepsGames ? {} : usualGames(chosen);
  const look = { ...request.look, class: chosen?.name ?? "" };
  start(
    source,
    { ...request, ...usual, count: null, shared: false, look },
    { classId: chosen?.id ?? "", isKindChosen },
  );
}

/** Starts a set with a named sheet for each pupil, whatever was in hand. */
export function makeFor(chosen: SchoolClass): void {
  const next = nextRequest();
  // A draw from a bank goes on only if it has not been downloaded yet.
  const isFromBank = next.games.from === "bank";
  const keepsBank = isFromBank && downloadsOf(draft.value).length === 0;
  const games = isFromBank && !keepsBank ? freshDraft().request.games : next.games;
  const request = { ...next, games, look: { ...next.look, worksheet: false } };
  const source = keepsBank ? sourceSoFar() : NEW;
  chooseClass(chosen, request, source);
  go("make");
}

/** The teacher's own problems or recipes, in the problem format, as a kind of game to draw from. */
export function ownGames(text: string): Games {
  return { from: "kinds", kinds: [{ name: "own", file: "Задача", text }] };
}

/** Starts a set of games like the problem with this text. */
export function makeLike(text: string): void {
  chooseGames(ownGames(text), nextRequest());
  go("make");
}

/** A request for no class. Its heading names a class only if the teacher typed that herself. */
function classlessRequest(): Request {
  const { look } = nextRequest();
  return { ...freshDraft().request, look: classOf(draft.value) ? { ...look, class: "" } : look };
}

export function printProblems(text: string): void {
  start({ from: "problems", text }, classlessRequest());
  go("make");
}

export function drawFromBank(bankId: string, changes: Partial<Request>): void {
  start({ from: "new", bankId }, { ...classlessRequest(), ...changes });
  go("make");
}

function takeInHand(set: SavedSet, lateSeed: string | null): void {
  const source: Source = { from: "set", setId: set.id, lateSeed };
  start(source, withDefaults(set.run.record.request), { classId: set.class_id ?? "", omittedTasks: [] });
  knownHere.value = [...knownHere.value, set.id];
}

export function reopen(set: SavedSet, { addsLatePupils = false } = {}): void {
  takeInHand(set, addsLatePupils ? randomSeed() : null);
  go("make");
}

/**
 * Runs `store`, which saves an edit of a class. Other pupils would mean another draw, so if the class's sheets are in
 * hand and downloaded, the saved set is taken in hand instead.
 */
export async function whileClassChanges(before: SchoolClass, store: () => Promise<SchoolClass>): Promise<SchoolClass> {
  const [downloaded] = draft.value.source.from === "new" ? downloadsOf(draft.value) : [];
  const after = await store();
  const current = draft.value;
  if (current.classId !== after.id) return after;
  if (downloaded && downloadsOf(current).length === 0) {
    takeInHand(downloaded, null);
  } else if (current.source.from === "new" && current.request.look.class === before.name) {
    editLook({ class: after.name });
  }
  return after;
}
