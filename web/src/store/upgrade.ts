// Brings the items that an earlier page stored up to this page's version.
import { Lane } from "../engine/lane";
import { today } from "../words";
import { readAll, transact } from "./database";
import { isLike } from "./items";

/** The items go to the engine together, since a set's pupils are found in its class. An unreadable one stays as is. */
export async function upgradeStored(stored: unknown[]): Promise<void> {
  const graceMs = 0;
  const lane = new Lane(graceMs);
  const options = { signal: new AbortController().signal, onProgress: () => undefined };
  const { value } = await lane.call("upgrade", { items: stored, today: today() }, options).finally(() => lane.close());
  const readable = value.filter((item) => item !== null);
  const upgraded = new Map(readable.map((item) => [item.id, item]));
  const replace = (found: unknown[], shelf: IDBObjectStore): void => {
    for (const old of found) {
      if (!isLike({ id: "", version: 0 }, old)) continue;
      const item = upgraded.get(old.id);
      // Another tab may have upgraded the item already, and changed it since.
      if (item && old.version < item.version) shelf.put(item);
    }
  };
  await transact("readwrite", readAll, replace);
}
