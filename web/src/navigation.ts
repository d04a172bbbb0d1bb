import { notice } from "./engine/jobs";
import { Observable } from "./observable";
import { remembered } from "./store/remembered";

export const SCREENS = {
  make: "Комплект",
  classes: "Классы",
  own: "Своя задача",
  banks: "Банки задач",
  marks: "Проверка работ",
  saved: "Сохранённое",
};

export type Screen = keyof typeof SCREENS;

function screenInAddress(): Screen {
  const name = location.hash.slice(1);
  return Object.hasOwn(SCREENS, name) ? (name as Screen) : "make";
}

export const screen = new Observable(screenInAddress());

/** The ids of what the screens of marks, of banks and of classes show. */
export const markedSet = remembered("tab", "marked", "");
export const openBank = remembered("tab", "bank", "");
export const openClass = remembered("tab", "term", "");

export function go(to: Screen): void {
  screen.value = to;
  location.hash = to;
}

addEventListener("hashchange", () => {
  // `go` sets the screen before the address, so the two differ only if the teacher has moved, as by a link.
  const isTeachersMove = screen.value !== screenInAddress();
  if (isTeachersMove) notice.value = null;
  if (screenInAddress() !== "classes") openClass.value = "";
  screen.value = screenInAddress();
  scrollTo(0, 0);
});
