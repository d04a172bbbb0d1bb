import type { Choice, Level } from "./protocol";

/** The engine's answers when the page was built (`tools/pack.ts`): its catalogue, and a sample set with its sheet. */
export const { catalogue, set: firstSet, sheet: firstSheet } = FIRST_SCREEN;

export const LEVELS: Record<Level, string> = { exam: "Как на экзамене", basic: "Простые", hard: "Сложные" };

export const PUPIL_LEVELS: Record<Level, string> = { basic: "Простой", exam: "Экзамен", hard: "Сложный" };

type Forms = [one: string, few: string, many: string];

export const GAMES: Forms = ["игра", "игры", "игр"];
export const PROBLEMS: Forms = ["задача", "задачи", "задач"];
export const PUPILS: Forms = ["ученик", "ученика", "учеников"];
export const VARIANTS: Forms = ["вариант", "варианта", "вариантов"];
export const WORKS: Forms = ["работа", "работы", "работ"];
export const SETS: Forms = ["комплект", "комплекта", "комплектов"];
export const CLASSES: Forms = ["класс", "класса", "классов"];
export const BANKS: Forms = ["банк", "банка", "банков"];

const plurals = new Intl.PluralRules("ru");

/** `1 вариант`, `2 варианта`, `5 вариантов`. */
export function counted(count: number, [one, few, many]: Forms): string {
  const nouns: Partial<Record<Intl.LDMLPluralRule, string>> = { one, few };
  const noun = nouns[plurals.select(count)] ?? many;
  return `${count.toLocaleString("ru")}\u00a0${noun}`;
}

const moments = new Intl.DateTimeFormat("ru", {
  day: "numeric",
  month: "long",
  year: "numeric",
  hour: "2-digit",
  minute: "2-digit",
});

/** The date and the time of day, in Russian. `time` is in milliseconds since 1970. */
export function moment(time: number): string {
  return moments.format(time);
}

/** The day by this computer's clock, in the form that the engine takes: `2026-12-25`. */
export function today(): string {
  const now = new Date();
  // `toISOString` writes UTC, so the time is first moved by the zone's offset.
  const offsetMs = now.getTimezoneOffset() * 60_000;
  return new Date(now.getTime() - offsetMs).toISOString().slice(0, 10);
}

/** `25.12.2026`. */
export function shownDay(day: string): string {
  return day.split("-").reverse().join(".");
}

/** One of the lists of the form for a problem of one's own. */
export function choicesOf(list: string): Choice[] {
  return catalogue.choices[list] ?? [];
}

/** The choices of a drop-down list, from the label of each value. */
export function choicesFrom(labels: Record<string, string>): Choice[] {
  return Object.entries(labels).map(([value, label]) => ({ value, label }));
}

export function kindTitles(names: string[]): string {
  return names.map((name) => catalogue.kinds.find((kind) => kind.name === name)?.title ?? name).join(", ");
}
