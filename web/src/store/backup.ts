// All the items as one file, to open on another computer, and the account of which of them no file has yet.
import type { Ask } from "../engine/jobs";
import { Refusal } from "../engine/lane";
import { useObserved } from "../observable";
import type { Item } from "../protocol";
import { catalogue, today } from "../words";
import { bringItems, type Brought } from "./bringing";
import { isLike } from "./items";
import type { Copy } from "./merge";
import { remembered } from "./remembered";
import { revisionOf } from "./stamps";
import { items, keepUnreadable, refresh, unreadable } from "./store";

const FORMAT = "kamni-page";

/** By an item's id, the revision that it had when it was last put into a file. */
const filed = remembered<Record<string, number>>("browser", "filed", {});

export function markFiled(written: Item[]): void {
  const revisions = Object.fromEntries(written.map((item) => [item.id, revisionOf(item)]));
  filed.value = { ...filed.value, ...revisions };
}

/** The items that are new or have changed since they were last put into a file. */
export function unfiled(): Item[] {
  return items.value.filter((item) => item.kind !== "handout" && filed.value[item.id] !== revisionOf(item));
}

export function useUnfiled(): Item[] {
  useObserved(items);
  useObserved(filed);
  return unfiled();
}

/** Gives `write` the text of a file with all the items, and then marks them as filed. */
export async function backUp<Result>(write: (text: string) => Result | Promise<Result>): Promise<Result> {
  await refresh();
  const written = items.value;
  const backup = { format: FORMAT, version: catalogue.store_version, items: [...written, ...unreadable.value] };
  const result = await write(JSON.stringify(backup));
  markFiled(written);
  return result;
}

/** `backUp` writes the format's name first, so the beginning of a file is enough. */
export function isBackup(text: string): boolean {
  return text.slice(0, 100).includes(`"${FORMAT}"`);
}

function parse(text: string): { id: string }[] {
  let backup: unknown;
  try {
    backup = JSON.parse(text);
  } catch {
    backup = null;
  }
  if (isLike({ version: 0 }, backup) && backup.version > catalogue.store_version) {
    throw Refusal.of("Этот файл сохранён более новой версией страницы. Откройте его в ней.");
  }
  if (!isLike({ items: [{ id: "" }] }, backup)) throw Refusal.of("Файл повреждён. Ничего не изменилось.");
  return backup.items;
}

/** Such an item can't be read here, and an older copy must not take its place. */
function isHeldByNewerPage(id: string): boolean {
  return unreadable.value.some(
    (item) => isLike({ id: "", version: 0 }, item) && item.id === id && item.version > catalogue.store_version,
  );
}

export async function restore(text: string, ask: Ask): Promise<Brought> {
  const stored = parse(text);
  const { value: upgraded } = await ask("upgrade", { items: stored, today: today() });
  await refresh();
  const copies: Copy[] = [];
  for (const [index, item] of upgraded.entries()) {
    if (item && !isHeldByNewerPage(item.id)) copies.push({ item, hasStamps: isLike({ stamps: {} }, stored[index]) });
  }
  const brought = await bringItems(copies, ask);
  if (stored.some(({ id }) => isHeldByNewerPage(id))) {
    brought.notes.push(
      "Часть записей уже хранится в более новой версии страницы. Чтобы дополнить их, откройте файл в ней.",
    );
  }
  const unread = stored.filter((_, index) => !upgraded[index]);
  for (const item of unread) await keepUnreadable(item).catch(() => undefined);
  if (unread.length > 0) brought.notes.push(`Не удалось прочитать записей: ${unread.length}. Они сохранены как есть.`);
  await refresh();
  // An item that is just as the file has it needs no saving.
  const revisions = new Map(copies.map(({ item }) => [item.id, revisionOf(item)]));
  markFiled(items.value.filter((item) => revisions.get(item.id) === revisionOf(item)));
  return brought;
}
