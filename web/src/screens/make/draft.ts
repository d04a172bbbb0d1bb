// The set that is being made, and the requests that it comes to.
import { go } from "../../navigation";
import type { Assemble, Contents, Level, Look, PageOptions, Supplier, Swap } from "../../protocol";
import { PLAIN_LOOK, type SavedSet, type SchoolClass, USUAL_KIND } from "../../store/items";
import { remembered } from "../../store/remembered";
import { itemsOf } from "../../store/store";
import { stockOf } from "../banks/shelves";

export type Source =
  | { from: "kinds"; names: string[] }
  | { from: "like" | "problems"; text: string }
  | { from: "bank"; bankId: string; families: string[]; level: Level | null }
  | { from: "set"; setId: string; /** The pupils who have joined its class get variants too. */ isExtended: boolean };

/** Numbers are as they were typed. */
export interface Draft {
  source: Source;
  count: string;
  seed: string;
  classId: string;
  /** The class's sets when the games were drawn. This one must not join them once it is saved, or it would change. */
  earlierSets: string[];
  /** The saved set that these games were first downloaded as. */
  issuedId: string;
  swaps: Swap[];
  allowSimilar: boolean;
  even: boolean;
  byHand: boolean;
  maxAnswer: string;
  shared: boolean;
  omittedTasks: number[];
  firstVariant: string;
  look: Look;
}

export const USUAL_SOURCE: Source = { from: "kinds", names: [USUAL_KIND] };
const USUAL_COUNT = "30";
const SHARED_COUNT = "4";
const WORKSHEET_COUNT = "10";

/** Twelve digits, as on the command line. */
export function randomSeed(): number {
  const [high = 0, low = 0] = crypto.getRandomValues(new Uint32Array(2));
  return (high % 1e6) * 1e6 + (low % 1e6);
}

const school = remembered("localStorage", "school", "");
const fresh: Draft = {
  source: USUAL_SOURCE,
  count: USUAL_COUNT,
  seed: String(randomSeed()),
  classId: "",
  earlierSets: [],
  issuedId: "",
  swaps: [],
  allowSimilar: false,
  even: true,
  byHand: false,
  maxAnswer: "",
  shared: false,
  omittedTasks: [],
  firstVariant: "",
  look: { ...PLAIN_LOOK, school: school.value },
};
export const draft = remembered<Draft>("sessionStorage", "set", fresh, { ...fresh, source: { from: "" } });
// It is stored at once, so that a reload shows the same games.
edit({});

export function edit(changes: Partial<Draft>): void {
  draft.value = { ...draft.value, ...changes };
}

export function editLook(changes: Partial<Look>): void {
  edit({ look: { ...draft.value.look, ...changes } });
  school.value = changes.school ?? school.value;
}

/** Draws other games, leaving out all that the class has had by now. */
export function redraw(changes: Partial<Draft> = {}): void {
  const { classId } = { ...draft.value, ...changes };
  const earlierSets = itemsOf("set").filter((set) => set.classId === classId).map((set) => set.id);
  edit({ seed: String(randomSeed()), swaps: [], issuedId: "", earlierSets, ...changes });
}

export function makeFrom(source: Source, changes: Partial<Draft> = {}): void {
  // A worksheet from a bank is meant to be varied.
  redraw({ source, omittedTasks: [], even: source.from !== "bank", ...changes });
  go("make");
}

/** Whether the source gives these very problems, with none drawn. */
export function isFixed({ from }: Source): boolean {
  return from === "problems" || from === "set";
}

export function chooseClass(chosen: SchoolClass | undefined): void {
  const { source, look, even } = draft.value;
  const count = chosen ? String(chosen.pupils.length) : USUAL_COUNT;
  const kept = isFixed(source) ? { source: USUAL_SOURCE, even: true } : { source, even };
  redraw({ ...kept, classId: chosen?.id ?? "", count, shared: false, look: { ...look, class: chosen?.name ?? "", worksheet: look.worksheet && !chosen } });
}

/** A worksheet is for nobody in particular, and goes from easy to hard. */
export function setWorksheet(worksheet: boolean): void {
  const { look, source } = draft.value;
  if (worksheet !== look.worksheet && !isFixed(source)) edit({ count: worksheet ? WORKSHEET_COUNT : USUAL_COUNT, even: !worksheet, classId: "", shared: false, swaps: [] });
  editLook({ worksheet });
}

export function share(chosen: SchoolClass, shared: boolean): void {
  const { count } = draft.value;
  const fewer = Number(count) > 0 && Number(count) < chosen.pupils.length ? count : SHARED_COUNT;
  edit({ shared, count: shared ? fewer : String(chosen.pupils.length), swaps: [] });
}

export function reopen(set: SavedSet, isExtended = false): void {
  makeFrom({ from: "set", setId: set.id, isExtended }, { classId: set.classId ?? "", look: set.look, firstVariant: "", count: String(set.count) });
}

export function classOf({ classId }: Draft): SchoolClass | undefined {
  return itemsOf("class").find((known) => known.id === classId);
}

function whole(text: string, digits: number): number | undefined {
  return new RegExp(`^\\d{1,${digits}}$`).test(text.trim()) ? Number(text) : undefined;
}

function supplierOf(source: Source): Supplier | undefined {
  if (source.from === "bank") {
    const bank = stockOf(source.bankId);
    return bank && { from: "bank", bank, families: source.families, level: source.level };
  }
  if (source.from !== "set") return source;
  const set = itemsOf("set").find(({ id }) => id === source.setId);
  return set && { from: source.isExtended ? "kept" : "problems", text: set.run };
}

/** The request for its problems, or what is wrong with the form. */
export function assembly(current: Draft): Assemble | string {
  const [source, seed] = [supplierOf(current.source), whole(current.seed, 15)];
  const count = isFixed(current.source) ? 1 : whole(current.count, 9);
  if (!source) return "Этот банк или комплект удалён. Выберите другой вид игр.";
  if (count === undefined) return "Впишите, сколько нужно вариантов.";
  if (seed === undefined) return "Код комплекта — это целое число, не длиннее 15 цифр.";
  if (current.firstVariant.trim() && whole(current.firstVariant, 6) === undefined) return "Номер первого варианта — это целое число, не длиннее 6 цифр.";
  const demands = { by_hand: current.byHand, max_answer: whole(current.maxAnswer, 6) ?? null };
  if (current.maxAnswer.trim() && !demands.max_answer) return "Наибольший ответ — это целое число от 1 до 999999.";
  const exclude = itemsOf("set").filter(({ id }) => current.earlierSets.includes(id)).map(({ run }) => run);
  // A saved set has its pupils in it, whatever has become of the class since.
  const pupils = source.from === "problems" ? null : (classOf(current)?.pupils ?? null);
  const shared = current.shared && pupils !== null && !isFixed(current.source);
  return { source, count, seed, exclude, allow_similar: current.allowSimilar, even: current.even, demands, pupils, shared, swaps: current.swaps };
}

export function pageOptions(current: Draft, { tasks }: Contents): PageOptions {
  const kept = tasks.filter((task) => !current.omittedTasks.includes(task));
  const first_variant = whole(current.firstVariant, 6) ?? null;
  return { ...current.look, tasks: kept.length < tasks.length ? kept : [], first_variant };
}
