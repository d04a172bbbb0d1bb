// Where the problems of a set come from, in the teacher's words.
import type { Assembled, Games } from "../../protocol";
import { catalogue, counted, GAMES, kindTitles, LEVELS } from "../../words";
import { savedSetOf } from "./assembly";
import type { Draft } from "./draft";

export function builtInKinds(games: Games): string[] {
  return games.from === "kinds" ? games.kinds.filter((kind) => typeof kind === "string") : [];
}

export function sourceTitle(current: Draft): string {
  const { source } = current;
  const { games, level, look } = current.request;
  if (source.from === "set") return savedSetOf(current)?.name ?? "Удалённый комплект";
  if (source.from === "problems") return "Своя задача";
  if (games.from === "bank") return `Из банка «${games.name}»`;
  if (games.from !== "kinds") return "Своя задача";
  if (games.kinds.length > 0) return kindTitles(builtInKinds(games)) || "По образцу своей задачи";
  // No kind is named, so the title says what the engine draws by default.
  if (level) return LEVELS[level];
  return look.worksheet ? LEVELS.exam : kindTitles([catalogue.usual_kind]);
}

/** The line under the title. `set` is what the draft last came to. */
export function sourceNote(current: Draft, set: Assembled): string {
  const { source } = current;
  if (source.from === "set") {
    if (source.lateSeed)
      return "У прежних учеников задачи те же. Скачайте комплект, чтобы сохранить варианты новых учеников";
    if (set.run.record.marks.retake_of) return "Новые игры, только нерешённые задания";
    return "Сохранённый комплект: задачи те же";
  }
  const kinds = set.kinds.join(", ");
  const onlyKind = catalogue.kinds.find(({ title }) => title === kinds && title === sourceTitle(current));
  if (onlyKind) return `${counted(onlyKind.games, GAMES)} на выбор`;
  return source.from === "new" && kinds ? `В комплекте: ${kinds}` : "";
}
