// What the page stores. The items' types and their migrations are the engine's, in `src/web/store/`.
import type { Item, MadeSet, Marked, Request, RunRecord } from "../protocol";
import { catalogue, today } from "../words";

export type SchoolClass = Extract<Item, { kind: "class" }>;
export type SavedSet = Extract<Item, { kind: "set" }>;
export type Bank = Extract<Item, { kind: "bank" }>;

export function newId(): string {
  return Array.from(crypto.getRandomValues(new Uint32Array(3)), (part) => part.toString(36)).join("");
}

export function newItem(name: string): Pick<Item, "version" | "id" | "name" | "created" | "stamps"> {
  return { version: catalogue.store_version, id: newId(), name, created: Date.now(), stamps: {} };
}

export function newSet(name: string, { run, count, games }: MadeSet, classId: string | null): SavedSet {
  return { ...newItem(name), kind: "set", run, count, games, class_id: classId, bank_id: null };
}

/** The set with some fields of its run's record changed. */
export function withRecord(set: SavedSet, changes: Partial<RunRecord>): SavedSet {
  return { ...set, run: { ...set.run, record: { ...set.run.record, ...changes } } };
}

/** A stored request may be older than some of the options. */
export function withDefaults(request: Request): Request {
  return { ...catalogue.request, ...request, look: { ...catalogue.request.look, ...request.look } };
}

/** The id of the run that the set is a retake of, or else its own. */
function originalRunId({ run: { record } }: SavedSet): string {
  return record.marks.retake_of?.run ?? record.id;
}

/** What the engine marks a set by: its run, and those among the `sets` that are its original or retakes of that. */
export function withRelatedRuns(set: SavedSet, sets: SavedSet[]): Marked {
  const isRelated = (other: SavedSet): boolean =>
    other.run.record.id !== set.run.record.id &&
    other.class_id === set.class_id &&
    originalRunId(other) === originalRunId(set);
  return { run: set.run, related: sets.filter(isRelated).map(({ run }) => run), today: today() };
}

function withSortedFields(_key: string, value: unknown): unknown {
  if (!value || typeof value !== "object" || Array.isArray(value)) return value;
  const fields = Object.entries(value).sort(([left], [right]) => (left < right ? -1 : 1));
  return Object.fromEntries(fields);
}

/** A text that is equal for equal values, whatever the order of their fields. */
export function canonical(value: unknown): string {
  return JSON.stringify(value ?? null, withSortedFields);
}

/**
 * Whether `value` has every field of `model`, of the same type. A list is modelled by its first item.
 * So `isLike({ items: [{ id: "" }] }, value)` asks for a list `items` whose entries each have a string `id`.
 */
export function isLike<Model>(model: Model, value: unknown): value is Model {
  if (Array.isArray(model)) {
    if (!Array.isArray(value)) return false;
    return model.length === 0 || value.every((item) => isLike(model[0], item));
  }
  if (typeof model !== "object") return typeof value === typeof model;
  if (typeof value !== "object" || value === null) return false;
  return Object.entries(model ?? {}).every(([key, field]) => isLike(field, (value as Record<string, unknown>)[key]));
}

/** What the lists of the page rely on. The engine reads the rest, and says so if it can't. */
const OUTLINES: Record<string, object> = {
  class: { pupils: [{ id: "", name: "" }] },
  set: {
    count: 0,
    games: [],
    run: { problems: "", record: { id: "", pupils: [], request: { look: {} }, marks: { works: {}, corrections: {} } } },
  },
  handout: { games: [] },
  bank: { text: "", count: 0 },
};

const COMMON_OUTLINE = { version: 0, id: "", name: "", created: 0, stamps: {}, kind: "" };

/** Whether the value is a sound item of this page's version. */
export function isCurrent(value: unknown): value is Item {
  if (!isLike(COMMON_OUTLINE, value) || value.version !== catalogue.store_version) return false;
  const outline = OUTLINES[value.kind];
  return outline !== undefined && isLike(outline, value);
}
