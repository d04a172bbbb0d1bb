// All the items as one file, to open on another computer.
import { Refusal } from "../engine/lane";
import { isItem, isLike, type Item, newId, VERSION } from "./items";
import { add, items, refresh } from "./store";

const FORMAT = "kamni-page";

export async function backupText(): Promise<string> {
  await refresh();
  return JSON.stringify({ format: FORMAT, version: VERSION, items: items.value }, null, 1);
}

function parse(text: string): Item[] {
  let backup: unknown;
  try {
    backup = JSON.parse(text);
  } catch {
    backup = null;
  }
  if (isLike({ version: 0 }, backup) && backup.version > VERSION) {
    throw Refusal.of("Этот файл сохранён более новой версией страницы. Откройте его в ней.");
  }
  if (!isLike({ items: [] as unknown[] }, backup) || !backup.items.every(isItem)) throw Refusal.of("Файл повреждён. Ничего не изменилось.");
  return backup.items;
}

export function isBackup(text: string): boolean {
  return text.slice(0, 100).includes(`"${FORMAT}"`);
}

/** Nothing here is replaced: an item that differs from its namesake comes as a copy. Returns the new ones. */
export async function restore(text: string): Promise<Item[]> {
  const brought = parse(text);
  await refresh();
  const content = (item: Item): string => JSON.stringify({ ...item, id: "", name: "" });
  const known = new Set(items.value.map(content));
  const fresh = brought.filter((item) => !known.has(content(item)));
  for (const item of fresh) {
    const isTaken = items.value.some((other) => other.id === item.id);
    await add(isTaken ? { ...item, id: newId(), name: `${item.name} (из файла)` } : item);
  }
  return fresh;
}
