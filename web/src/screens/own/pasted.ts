// The text that the teacher has pasted, and its way into the form.
import { startJob } from "../../engine/jobs";
import { bytesOf } from "../../files";
import { Observable } from "../../observable";
import type { Pasted, PastedSentence } from "../../protocol";
import { remembered } from "../../store/remembered";
import { editOwn, own, replaceOwn } from "./state";

interface Paste {
  text: string;
  /** Which of its problems is shown. */
  index: number;
}

const NOTHING: Paste = { text: "", index: 0 };
/** A whole collection would take the room that the browser gives to everything typed. */
const LONGEST_KEPT = 200_000;

const kept = remembered("desk", "pasted", NOTHING);
export const paste = new Observable(kept.value);
paste.subscribe(() => (kept.value = paste.value.text.length > LONGEST_KEPT ? NOTHING : paste.value));

/** A sentence is cut into pieces only round the words that were not understood. */
export function hasUnread({ pieces }: PastedSentence): boolean {
  return pieces.length > 1;
}

export function pasteText(text: string): void {
  paste.value = { ...paste.value, text };
}

export function showPasted(index: number): void {
  paste.value = { ...paste.value, index };
}

export function pasteFile(file: File): void {
  startJob("Читаем файл", async (ask) => {
    const { value } = await ask("extract_text", { name: file.name }, await bytesOf(file));
    paste.value = { ...paste.value, text: value, index: 0 };
    return null;
  });
}

/** Goes on from a pasted problem to the form or the formulas. Rules that the form can't say open as formulas. */
export function carryOver({ text, refusal, sentences }: Pasted, mode: "form" | "text"): void {
  const source = text ?? refusal?.text ?? "";
  // Two refused statements may differ only in the words that weren't read, so those are part of what is compared.
  const leftOut = sentences.filter(hasUnread);
  const origin = { text: [source, ...leftOut.map(({ pieces }) => pieces.join(""))].join("\n"), leftOut };
  // She has filled this problem in before, so her edits stay, in whichever of the two she made them.
  if (origin.text === own.value.origin?.text) {
    if (own.value.text) return editOwn({ mode: "text" });
    if (mode === "form") return editOwn({ mode });
  }
  startJob("Заполняем форму", async (ask) => {
    const { value } = await ask("fill_in", { text: refusal?.patched ?? source, gaps: refusal?.gaps ?? null });
    if (mode === "form" && value.form) {
      replaceOwn({ mode, form: value.form, text: "", origin });
      return null;
    }
    // The formulas of a refused problem show its gaps, and not their stand-ins.
    replaceOwn({ mode: "text", form: value.form ?? own.value.form, text: refusal?.text ?? value.text, origin });
    if (mode === "text") return null;
    return { tone: "warning", text: "Таких правил в форме нет, поэтому задача записана формулами." };
  });
}
