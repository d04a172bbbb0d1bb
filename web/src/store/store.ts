// Keeps the items in IndexedDB. Each change reads and writes one item in one transaction, so two
// tabs never undo each other. What can't be stored stays in memory.
import { Observable, useObserved } from "../observable";
import type { Item } from "../protocol";
import { askToPersist, readAll, storageTrouble, transact } from "./database";
import { isCurrent } from "./items";
import { stamped } from "./stamps";
import { upgradeStored } from "./upgrade";

/** The newest first. */
export const items = new Observable<Item[]>([]);
/** What is stored and can't be read: it is damaged, or a newer page's. The page leaves such items as they are. */
export const unreadable = new Observable<unknown[]>([]);

/** The items that are only in memory. */
const unsaved = new Set<string>();

/** `undefined` stands for an item that does not exist, before the edit or after it. */
type Edit = (item: Item | undefined) => Item | undefined;

/** Edits of one item that go to the database together, so that the store keeps up with any speed of typing. */
interface Batch {
  edits: Edit[];
  /** Its transaction has taken the edits, so any further edit starts the next batch. */
  isClosed: boolean;
  stored?: Promise<Item | undefined>;
}

/** For each item that has changes on their way to the database, the last batch. */
const pending = new Map<string, Batch>();
/** If this count grows while the database is being read, what was read may be stale, so it is read again. */
let editCount = 0;
const otherTabs = openChannel();

/** Firefox refuses a channel if cookies are blocked, and then there is no store to share either. */
function openChannel(): BroadcastChannel | undefined {
  try {
    return new BroadcastChannel("kamni");
  } catch {
    return undefined;
  }
}

function show(all: Item[]): void {
  items.value = all.sort((left, right) => right.created - left.created);
}

function showOne(id: string, item: Item | undefined): void {
  const all = items.value.filter((other) => other.id !== id);
  if (item) all.push(item);
  show(all);
}

function isNewerInMemory(id: string): boolean {
  return unsaved.has(id) || pending.has(id);
}

export async function refresh(): Promise<void> {
  const editsBefore = editCount;
  const stored = await transact("readonly", readAll, (all) => all).catch(() => undefined);
  if (!stored) return;
  if (editCount !== editsBefore) return refresh();
  const fromDatabase = stored.filter(isCurrent).filter(({ id }) => !isNewerInMemory(id));
  const fromMemory = items.value.filter(({ id }) => isNewerInMemory(id));
  show([...fromDatabase, ...fromMemory]);
  unreadable.value = stored.filter((item) => !isCurrent(item));
}

/** Reads an item again, after another tab has changed it. */
async function refreshOne(id: string): Promise<void> {
  const editsBefore = editCount;
  const stored = await transact(
    "readonly",
    (shelf) => shelf.get(id) as IDBRequest<unknown>,
    (item) => item,
  );
  if (editCount !== editsBefore) return refreshOne(id);
  if (!isNewerInMemory(id)) showOne(id, isCurrent(stored) ? stored : undefined);
}

async function load(): Promise<void> {
  await refresh();
  if (unreadable.value.length > 0) await upgradeStored(unreadable.value).then(refresh, () => undefined);
}

/** Stores an item that came in a file and can't be read, unless its id is taken. */
export async function keepUnreadable(item: { id: string }): Promise<void> {
  const putIfFree = (count: number, shelf: IDBObjectStore): void => {
    if (count === 0) shelf.put(item);
  };
  await transact("readwrite", (shelf) => shelf.count(item.id), putIfFree);
}

/** Makes the edits on the stored item, and returns that. `before` is the item as it was shown without them. */
async function storeBatch(id: string, batch: Batch, before: Item | undefined): Promise<Item | undefined> {
  const edited = (item: Item | undefined): Item | undefined => {
    batch.isClosed = true;
    return batch.edits.reduce((current, edit) => edit(current), item);
  };
  const store = (found: Item | undefined, shelf: IDBObjectStore): Item | undefined => {
    // The stored item may have another tab's changes, but it is behind if an earlier write has failed.
    const latest = unsaved.has(id) ? before : (found ?? before);
    const item = edited(latest);
    if (item) shelf.put(item);
    else shelf.delete(id);
    return item;
  };
  let after: Item | undefined;
  try {
    after = await transact("readwrite", (shelf) => shelf.get(id) as IDBRequest<Item | undefined>, store);
    unsaved.delete(id);
    otherTabs?.postMessage(id);
    void askToPersist();
  } catch {
    after = edited(before);
    unsaved.add(id);
  }
  if (storageTrouble.value !== "off") storageTrouble.value = unsaved.size > 0 ? "full" : null;
  const isLastBatch = pending.get(id) === batch;
  if (isLastBatch) {
    pending.delete(id);
    showOne(id, after);
  }
  return after;
}

/** Shows the change at once, then makes it again on the stored item, and returns that. */
function write(id: string, edit: Edit): Promise<Item | undefined> {
  const before = items.value.find((item) => item.id === id);
  showOne(id, edit(before));
  editCount++;
  const last = pending.get(id);
  const batch: Batch = last && !last.isClosed ? last : { edits: [], isClosed: false };
  batch.edits.push(edit);
  pending.set(id, batch);
  batch.stored ??= storeBatch(id, batch, before);
  return batch.stored;
}

export async function add(item: Item): Promise<void> {
  await write(item.id, () => item);
}

/**
 * Edits the item, stamps the parts that have changed, and returns it as it is stored. `edit` runs on the item that is
 * shown, and again on the stored one, which another tab may have changed.
 */
export async function change<Kind extends Item>(item: Kind, edit: (item: Kind) => Kind): Promise<Kind> {
  const stored = await write(item.id, (current = item) => stamped(current, edit(current as Kind)));
  return (stored ?? item) as Kind;
}

export async function remove({ id }: Item): Promise<void> {
  await write(id, () => undefined);
}

export function itemsOf<Name extends Item["kind"]>(kind: Name, all = items.value): Extract<Item, { kind: Name }>[] {
  return all.filter((item): item is Extract<Item, { kind: Name }> => item.kind === kind);
}

export function useItems<Name extends Item["kind"]>(kind: Name): Extract<Item, { kind: Name }>[] {
  return itemsOf(kind, useObserved(items));
}

/** The items have been read, so an id that is not among them is gone. */
export const isLoaded = new Observable(false);
void load().then(() => {
  isLoaded.value = true;
});

otherTabs?.addEventListener("message", ({ data }) => {
  // A tab of this version sends the id of the item that it has changed. Any other message doesn't say which,
  // so all are read again.
  if (typeof data === "string") void refreshOne(data);
  else void load();
});
addEventListener("focus", () => void refresh());
addEventListener("beforeunload", (event) => {
  const hasUnstoredWork = pending.size > 0 || items.value.some((item) => unsaved.has(item.id));
  if (!hasUnstoredWork) return;
  event.preventDefault();
  // Chrome 109 asks only if this is set.
  event.returnValue = true;
});
