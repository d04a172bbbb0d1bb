import type { Level } from "./protocol";

export const { catalogue, sheet: firstSheet } = FIRST_SCREEN;

export const LEVELS: Record<Level, string> = { exam: "Как на экзамене", basic: "Простые", hard: "Сложные" };

export const RETAKE = "Работа над ошибками";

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
  const form = plurals.select(count);
  return `${count.toLocaleString("ru")}\u00a0${form === "one" ? one : form === "few" ? few : many}`;
}

export function day(time: number): string {
  return new Date(time).toLocaleString("ru", { day: "numeric", month: "long", year: "numeric", hour: "2-digit", minute: "2-digit" });
}

export function kindTitles(names: string[]): string {
  return names.map((name) => catalogue.kinds.find((kind) => kind.name === name)?.title ?? name).join(", ");
}
