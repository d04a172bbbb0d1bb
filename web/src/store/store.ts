// Keeps the items in IndexedDB. Each change reads and writes one item in one transaction, so two
// tabs never undo each other. What can't be stored stays in memory.
import { Observable, useObserved } from "../observable";
import { isItem, type Item, VERSION } from "./items";

const SHELF = "items";

/** The newest first. */
export const items = new Observable<Item[]>([]);
export const storageTrouble = new Observable<"off" | "full" | null>(null);

/** The items that are only in memory. */
const unsaved = new Set<string>();
/** For each item, how many changes are on their way to the database. */
const pending = new Map<string, number>();
let changes = 0;
const otherTabs = new BroadcastChannel("kamni");

const database = new Promise<IDBDatabase>((resolve, reject) => {
  const request = indexedDB.open("kamni", VERSION);
  request.onupgradeneeded = () => request.result.createObjectStore(SHELF, { keyPath: "id" });
  request.onsuccess = () => {
    // A newer page is waiting to upgrade it.
    request.result.onversionchange = () => request.result.close();
    resolve(request.result);
  };
  request.onerror = () => reject(request.error ?? new Error("no database"));
}).catch(() => {
  storageTrouble.value = "off";
  return undefined;
});

/** `work` gets the result of `read`, within the same transaction. Rejects unless all of it is stored. */
async function transact<Read, Result>(
  mode: IDBTransactionMode,
  read: (shelf: IDBObjectStore) => IDBRequest<Read>,
  work: (found: Read, shelf: IDBObjectStore) => Result,
): Promise<Result> {
  const opened = await database;
  if (!opened) throw new Error("no database");
  return new Promise((resolve, reject) => {
    const transaction = opened.transaction(SHELF, mode);
    const request = read(transaction.objectStore(SHELF));
    transaction.onabort = () => reject(transaction.error ?? new Error("aborted"));
    request.onsuccess = () => {
      try {
        const result = work(request.result, transaction.objectStore(SHELF));
        transaction.oncomplete = () => resolve(result);
      } catch {
        transaction.abort();
      }
    };
  });
}

function show(all: Item[]): void {
  items.value = all.sort((left, right) => right.created - left.created);
}

function showOne(id: string, item: Item | undefined): void {
  show([...items.value.filter((other) => other.id !== id), ...(item ? [item] : [])]);
}

export async function refresh(): Promise<void> {
  const before = changes;
  const stored = await transact("readonly", (shelf) => shelf.getAll() as IDBRequest<unknown[]>, (all) => all.filter(isItem)).catch(() => undefined);
  if (!stored) return;
  if (changes !== before) return refresh();
  const isOwn = ({ id }: Item): boolean => unsaved.has(id) || pending.has(id);
  show([...stored.filter((item) => !isOwn(item)), ...items.value.filter(isOwn)]);
}

/** Shows the change at once, then makes it again on the stored item, and returns that. `undefined` is no item. */
async function write<Kind extends Item>(id: string, edit: (item: Kind | undefined) => Kind | undefined): Promise<Kind | undefined> {
  const before = items.value.find((item) => item.id === id) as Kind | undefined;
  let after = edit(before);
  showOne(id, after);
  changes++;
  pending.set(id, (pending.get(id) ?? 0) + 1);
  const store = (found: Kind | undefined, shelf: IDBObjectStore): Kind | undefined => {
    const edited = edit(unsaved.has(id) ? before : (found ?? before));
    if (edited) shelf.put(edited);
    else shelf.delete(id);
    return edited;
  };
  try {
    after = await transact("readwrite", (shelf) => shelf.get(id) as IDBRequest<Kind | undefined>, store);
    unsaved.delete(id);
    otherTabs.postMessage(null);
  } catch {
    unsaved.add(id);
  }
  if (storageTrouble.value !== "off") storageTrouble.value = unsaved.size > 0 ? "full" : null;
  const waiting = (pending.get(id) ?? 1) - 1;
  if (waiting > 0) pending.set(id, waiting);
  else {
    pending.delete(id);
    showOne(id, after);
  }
  return after;
}

export async function add(item: Item): Promise<void> {
  await write(item.id, () => item);
}

/** `edit` may run twice, the second time on what another tab has stored. */
export async function change<Kind extends Item>(item: Kind, edit: (item: Kind) => Kind): Promise<Kind> {
  return (await write<Kind>(item.id, (current) => edit(current ?? item))) ?? item;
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
void refresh().then(() => (isLoaded.value = true));

otherTabs.onmessage = () => void refresh();
addEventListener("focus", () => void refresh());
addEventListener("beforeunload", (event) => {
  if (items.value.some((item) => unsaved.has(item.id))) event.preventDefault();
});
