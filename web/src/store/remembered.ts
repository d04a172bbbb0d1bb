// What is typed into the forms outlives a reload, and is no loss if the browser won't keep it.
import { Observable } from "../observable";
import { isLike } from "./items";

/**
 * - "browser": one value for all tabs, and for the next visit.
 * - "tab": each tab has its own, until it is closed.
 * - "desk": each tab has its own, and a new tab starts from the one that was changed last.
 */
type Scope = "browser" | "tab" | "desk";
type StorageName = "localStorage" | "sessionStorage";

const STORAGES: Record<Scope, StorageName[]> = {
  browser: ["localStorage"],
  tab: ["sessionStorage"],
  desk: ["sessionStorage", "localStorage"],
};

function read(storage: StorageName, key: string): unknown {
  try {
    return JSON.parse(window[storage].getItem(key) ?? "null");
  } catch {
    return null;
  }
}

function write(storage: StorageName, key: string, value: unknown): void {
  try {
    window[storage].setItem(key, JSON.stringify(value));
  } catch {
    // The value is still in memory.
  }
}

/** A value that is stored whenever it is set. A stored one is taken only if it has the fields of `model`. */
export function remembered<Value>(
  scope: Scope,
  name: string,
  initial: Value,
  model: unknown = initial,
): Observable<Value> {
  const key = `kamni-page-1-${name}`;
  const stored = (): Value | undefined => {
    const candidates = STORAGES[scope].map((storage) => read(storage, key));
    return candidates.find((value) => isLike(model, value)) as Value | undefined;
  };
  const observable = new Observable(stored() ?? initial);
  // A value that has come from another tab is stored already, so it is not written back.
  let isFromOtherTab = false;
  observable.subscribe(() => {
    if (isFromOtherTab) return;
    for (const storage of STORAGES[scope]) write(storage, key, observable.value);
  });
  // The tab takes its own copy at once, or a reload would show what another tab has changed since.
  if (scope === "desk") write("sessionStorage", key, observable.value);
  if (scope === "browser") {
    addEventListener("storage", (event) => {
      if (event.key !== key) return;
      isFromOtherTab = true;
      observable.value = stored() ?? observable.value;
      isFromOtherTab = false;
    });
  }
  return observable;
}
