// The teacher's banks and the three ready ones in one list. A ready bank's id is its level.
import type { Level, Stock } from "../../protocol";
import type { Bank } from "../../store/items";
import { itemsOf } from "../../store/store";
import { LEVELS } from "../../words";

export interface Shelved {
  id: string;
  name: string;
  stock: Stock;
  /** The stored item. A ready bank has none, and can't be changed. */
  own?: Bank;
}

export function shelves(): Shelved[] {
  const own = itemsOf("bank").map((bank) => ({ id: bank.id, name: bank.name, stock: { text: bank.text }, own: bank }));
  const levels = Object.entries(LEVELS) as [Level, string][];
  const ready = levels.map(([level, name]) => ({ id: level, name, stock: { ready: level } }));
  return [...own, ...ready];
}

export function stockOf(id: string): Stock | undefined {
  return shelves().find((shelf) => shelf.id === id)?.stock;
}
