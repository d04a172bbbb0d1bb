// The teacher's own problem, as it is typed.
import type { Form } from "../../protocol";
import { remembered } from "../../store/remembered";

export interface Own {
  mode: "form" | "text";
  form: Form;
  text: string;
}

const EXAMPLE: Form = {
  known_piles: [],
  first: "",
  last: "",
  moves: [
    { action: "add", number: "1", pile: "any", guard: "always" },
    { action: "multiply", number: "2", pile: "any", guard: "always" },
  ],
  measure: "sum",
  relation: "at_least",
  threshold: "29",
  winner: "last",
  overshoot: "",
  repeats: "allowed",
  questions: [
    { task: "19", when: "vanya_1", ask: "min" },
    { task: "20", when: "petya_2", ask: "two_smallest" },
    { task: "21", when: "vanya_2", ask: "min" },
  ],
};

export const own = remembered<Own>("localStorage", "own", { mode: "form", form: EXAMPLE, text: "" });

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
