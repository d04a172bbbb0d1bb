// The teacher's own problem, as it is typed.
import type { Checked, Choice, Form, FormMove, FormQuestion, PastedSentence } from "../../protocol";
import { remembered } from "../../store/remembered";

/** How the problem is given: in words, in the form, or as formulas. */
export type Mode = "paste" | "form" | "text";

/** The pasted statement that some rules were filled in from. */
export interface Origin {
  /** What was read from it and what wasn't, so that a second visit to the same statement keeps her edits. */
  text: string;
  /** The sentences that the rules were filled in without. They stay in sight until she has dealt with them. */
  leftOut: PastedSentence[];
}

export interface Own {
  mode: Mode;
  form: Form;
  /** The formulas. */
  text: string;
  /** It is kept with the rules, so that an undo brings back their warning too. */
  origin?: Origin | undefined;
}

export const NEW_MOVE: FormMove = {
  action: "add",
  number: "",
  second_number: "",
  pile: "any",
  guard: "always",
  owner: "both",
};
export const NEW_QUESTION: FormQuestion = { task: "19", when: "petya_2", ask: "min", is_descending: false, start: "" };

const EXAMPLE: Form = {
  players: ["", ""],
  objects: "stones",
  own_objects: "",
  unknown: "pile",
  known_piles: [],
  last_pile: "10",
  first: "",
  last: "",
  moves: [
    { ...NEW_MOVE, number: "1" },
    { ...NEW_MOVE, action: "multiply", number: "2" },
  ],
  measure: "sum",
  relation: "at_least",
  threshold: "29",
  winner: "last",
  overshoot: "",
  repeats: "allowed",
  questions: [
    { ...NEW_QUESTION, task: "19", when: "vanya_1", ask: "min" },
    { ...NEW_QUESTION, task: "20", when: "petya_2", ask: "two_smallest" },
    { ...NEW_QUESTION, task: "21", when: "vanya_2", ask: "min" },
  ],
};

export const own = remembered<Own>("browser", "own", { mode: "paste", form: EXAMPLE, text: "" });

/** What was typed before each change that put other rules in its place, the latest last. */
export const replacedOwn = remembered<Own[]>("browser", "own-replaced", [], [{ mode: "", text: "", form: {} }]);
const MOST_REPLACED = 10;

export const NOT_AMENDING = { bankId: "", number: 0, text: "" };
/** The bank's problem that is being corrected: its bank, its number there, and its text before the correction. */
export const amending = remembered("tab", "amending", NOT_AMENDING);

export function replaceOwn(changes: Partial<Own>): void {
  const { mode, text } = own.value;
  // An undo brings back the rules that were typed, and not the box that was pasted into.
  const typed: Own = mode === "paste" ? { ...own.value, mode: text ? "text" : "form" } : own.value;
  replacedOwn.value = [...replacedOwn.value, typed].slice(-MOST_REPLACED);
  editOwn(changes);
}

/** What is undone goes to the far end of the list, so that it is not lost either. */
export function undoOwn(): void {
  const last = replacedOwn.value.at(-1);
  if (!last) return;
  replacedOwn.value = [own.value, ...replacedOwn.value.slice(0, -1)];
  own.value = last;
}

export function editOwn(changes: Partial<Own>): void {
  own.value = { ...own.value, ...changes };
}

export function editForm(changes: Partial<Form>): void {
  editOwn({ form: { ...own.value.form, ...changes } });
}

/** The list with one item changed. */
export function withChanged<Entry>(list: Entry[], index: number, changes: Partial<Entry>): Entry[] {
  return list.map((entry, place) => (place === index ? { ...entry, ...changes } : entry));
}

export type Names = Checked["names"];

/** Choices that speak of Петя and Ваня, about the players that she has named. */
export function withNames(choices: Choice[], names: Names): Choice[] {
  const replacements = new Map(names);
  return choices.map(({ value, label }) => ({
    value,
    label: label.replace(/\p{L}+/gu, (word) => replacements.get(word) ?? word),
  }));
}
