// The teacher's banks and the three ready ones, under one kind of id.
import type { Level, Stock } from "../../protocol";
import type { Bank } from "../../store/items";
import { itemsOf } from "../../store/store";
import { LEVELS } from "../../words";

export interface Shelved {
  id: string;
  name: string;
  stock: Stock;
  /** A ready bank has none, and can't be changed. */
  own?: Bank;
}

export function shelves(): Shelved[] {
  const ready = (Object.entries(LEVELS) as [Level, string][]).map(([level, name]) => ({ id: level, name, stock: { ready: level } }));
  return [...itemsOf("bank").map((own) => ({ id: own.id, name: own.name, stock: { text: own.text }, own })), ...ready];
}

export function stockOf(id: string): Stock | undefined {
  return shelves().find((shelf) => shelf.id === id)?.stock;
}
