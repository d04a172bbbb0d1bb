// What the page stores. A change that an older page would misread raises VERSION, and keeps reading the older items.
import type { GridRow, Look, Pupil } from "../protocol";

export const VERSION = 1;

interface Stored {
  version: number;
  id: string;
  name: string;
  /** In milliseconds since 1970. */
  created: number;
}

export interface SchoolClass extends Stored {
  kind: "class";
  pupils: Pupil[];
  /** The same names, as text to edit. */
  list: string;
}

export interface SavedSet extends Stored {
  kind: "set";
  /** The text of `variants.yaml`, as it was printed. Variants may be added to it, but none is ever changed. */
  run: string;
  count: number;
  classId: string | null;
  look: Look;
  /** The rows of the marking grid that have been typed in. */
  rows: Record<string, GridRow>;
  /** The least points for a 3, a 4 and a 5; empty for the usual ones. */
  scale: number[];
}

export interface Bank extends Stored {
  kind: "bank";
  text: string;
  count: number;
}

export type Item = SchoolClass | SavedSet | Bank;

/** The recipe that the page begins with. */
export const USUAL_KIND = "demo";

export const PLAIN_LOOK: Look = {
  title: "",
  school: "",
  class: "",
  date: "",
  words: false,
  layout: { two_per_page: false, grid: false, large_print: false, duplex: false },
  split: false,
  worksheet: false,
  short_solutions: false,
  notation: "outcomes",
  statements: false,

};

export function newId(): string {
  return Array.from(crypto.getRandomValues(new Uint32Array(3)), (part) => part.toString(36)).join("");
}

export function newItem(name: string): Stored {
  return { version: VERSION, id: newId(), name, created: Date.now() };
}

export function newSet(name: string, fields: Pick<SavedSet, "run" | "count" | "classId" | "look">): SavedSet {
  return { ...newItem(name), kind: "set", rows: {}, scale: [], ...fields };
}

/** Whether `value` has every field of `model`, of the same type. A list is modelled by its first item. */
export function isLike<Model>(model: Model, value: unknown): value is Model {
  if (Array.isArray(model)) return Array.isArray(value) && (model.length === 0 || value.every((item) => isLike(model[0], item)));
  if (model === null) return value === null || typeof value === "string";
  if (typeof model !== "object") return typeof value === typeof model;
  if (typeof value !== "object" || value === null) return false;
  return Object.entries(model).every(([key, field]) => isLike(field, (value as Record<string, unknown>)[key]));
}

export function isItem(value: unknown): value is Item {
  if (!isLike({ version: 0, id: "", name: "", created: 0, kind: "" }, value) || value.version !== VERSION) return false;
  const isRow = (row: unknown): boolean => isLike({ variant: 0, name: "", answers: [""] }, row);
  if (value.kind === "class") return isLike({ pupils: [{ name: "", level: null }], list: "" }, value);
  if (value.kind === "bank") return isLike({ text: "", count: 0 }, value);
  const model = { run: "", count: 0, classId: null, look: PLAIN_LOOK, rows: {}, scale: [0] };
  return value.kind === "set" && isLike(model, value) && Object.values(value.rows).every(isRow);
}
