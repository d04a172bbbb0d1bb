// Whatever is downloaded may be printed, so it is kept to be marked by.
import { markedSet } from "../../navigation";
import { newSet, type SavedSet } from "../../store/items";
import { add, change, itemsOf, refresh } from "../../store/store";
import { classOf, type Draft, draft, edit } from "./draft";
import { sourceTitle } from "./settings";

/** No two sets share a name, or one would be marked by the other's key. */
export function unusedName(name: string): string {
  const taken = new Set(itemsOf("set").map((set) => set.name));
  let free = name;
  for (let number = 2; taken.has(free); number++) free = `${name} (${number})`;
  return free;
}

function nameOf({ look, source }: Draft): string {
  if (source.from === "set" && !look.title.trim()) return sourceTitle(source);
  return [look.title.trim() || sourceTitle(source), look.class.trim()].filter(Boolean).join(", ");
}

async function keepNew(current: Draft, run: string, count: number): Promise<SavedSet> {
  const classId = classOf(current) ? current.classId : null;
  const set = newSet(unusedName(nameOf(current)), { run, count, classId, look: current.look });
  await add(set);
  return set;
}

/** A set keeps the first title that it was printed with, since sheets with that one may be out. */
function keepAgain(current: Draft, known: SavedSet): Promise<SavedSet> {
  const { look } = current;
  const name = look.title.trim() && !known.look.title.trim() ? unusedName(nameOf(current)) : known.name;
  return change(known, (set) => ({ ...set, name, look: { ...look, title: set.look.title || look.title } }));
}

/** Late pupils are added to a saved set, and nothing else in it changes. */
function isOnlyExtended({ source, swaps, omittedTasks, firstVariant }: Draft): boolean {
  return source.from === "set" && source.isExtended && swaps.length === 0 && omittedTasks.length === 0 && !firstVariant.trim();
}

/** Returns the set's name, and what might make the teacher take it for another. */
export async function keep(current: Draft, run: string, count: number): Promise<{ name: string; warnings: string[] }> {
  await refresh();
  const earlierId = current.source.from === "set" ? current.source.setId : current.issuedId;
  const [known, earlier] = [itemsOf("set").find((set) => set.run === run), itemsOf("set").find(({ id }) => id === earlierId)];
  if (earlier && !known && isOnlyExtended(current)) {
    markedSet.value = (await change(earlier, (set) => ({ ...set, run, count }))).id;
    return { name: earlier.name, warnings: [] };
  }
  const { id, name, look } = await (known ? keepAgain(current, known) : keepNew(current, run, count));
  markedSet.value = id;
  if (draft.value.seed === current.seed) edit({ issuedId: id });
  if (!known && earlier) {
    return { name, warnings: [`Это изменённый комплект «${earlier.name}»: часть задач та же. Он сохранён отдельно, как «${name}». Проверяйте работы по тому, который раздали.`] };
  }
  const isRetitled = look.title.trim() !== current.look.title.trim();
  return { name, warnings: isRetitled ? [`Заголовок другой, но задачи те же, что в комплекте «${name}».`] : [] };
}
