// IndexedDB. Each database has one object store, here called its shelf, of records with ids. The schema never
// changes, since each item carries a version of its own.
import { Observable } from "../observable";

const SHELF = "items";

export const storageTrouble = new Observable<"off" | "full" | null>(null);

/** `work` gets the result of `read`, within the same transaction. Rejects unless all of it is stored. */
type Transact = <Read, Result>(
  mode: IDBTransactionMode,
  read: (shelf: IDBObjectStore) => IDBRequest<Read>,
  work: (found: Read, shelf: IDBObjectStore) => Result,
) => Promise<Result>;

export function openShelf(name: string): Transact {
  const database = new Promise<IDBDatabase>((resolve, reject) => {
    const request = indexedDB.open(name);
    request.onupgradeneeded = () => request.result.createObjectStore(SHELF, { keyPath: "id" });
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error ?? new Error("no database"));
  });
  database.catch(() => {
    storageTrouble.value = "off";
  });
  return async (mode, read, work) => {
    const transaction = (await database).transaction(SHELF, mode);
    return new Promise((resolve, reject) => {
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
  };
}

export const transact = openShelf("kamni");

export function readAll(shelf: IDBObjectStore): IDBRequest<unknown[]> {
  return shelf.getAll();
}

let hasAskedToPersist = false;

/** A browser may drop the store when the disk is short, unless it is asked. Some lack the call, and any may refuse. */
export async function askToPersist(): Promise<void> {
  if (hasAskedToPersist) return;
  hasAskedToPersist = true;
  try {
    await navigator.storage.persist();
  } catch {
    // The saved file is the real safeguard.
  }
}
