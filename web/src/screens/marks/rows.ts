// The rows of the marking grid: one for each variant, and any that were added for a shared variant.
import type { GridRow } from "../../protocol";
import { newId, type SavedSet } from "../../store/items";
import { change } from "../../store/store";

export interface Keyed {
  key: string;
  row: GridRow;
  /** The run has a pupil for it. */
  isNamed: boolean;
  isAdded: boolean;
}

const keyOf = (variant: number): string => `variant-${variant}`;

export function isBlank({ answers }: GridRow): boolean {
  return answers.every((answer) => answer.trim() === "");
}

export function gridOf(set: SavedSet, empty: GridRow[]): Keyed[] {
  const own = empty.map((row) => ({ key: keyOf(row.variant), row: set.rows[keyOf(row.variant)] ?? row, isNamed: row.name !== "", isAdded: false }));
  const added = Object.entries(set.rows).filter(([key]) => !key.startsWith("variant-"));
  return [...own, ...added.map(([key, row]) => ({ key, row, isNamed: false, isAdded: true }))];
}

/** Changes one row of the stored set, so that what another tab typed elsewhere stays. */
export function editRow(set: SavedSet, { key, row }: Pick<Keyed, "key" | "row">, edit: (row: GridRow) => GridRow): void {
  void change(set, (current) => ({ ...current, rows: { ...current.rows, [key]: edit(current.rows[key] ?? row) } }));
}

export function addRow(set: SavedSet, { variant, answers }: GridRow): void {
  editRow(set, { key: `added-${newId()}`, row: { variant, name: "", answers: answers.map(() => "") } }, (row) => row);
}

/** Puts a table's rows into the grid. Those that would replace other answers are returned, unless `force` is set. */
export async function fill(set: SavedSet, empty: GridRow[], brought: GridRow[], force: boolean): Promise<GridRow[]> {
  let clashing: GridRow[] = [];
  const fresh = brought.map(() => `added-${newId()}`);
  await change(set, (current) => {
    const rows = { ...current.rows };
    clashing = [];
    brought.forEach((row, index) => {
      const candidates = gridOf({ ...current, rows }, empty).filter((own) => own.row.variant === row.variant);
      const target = candidates.find((own) => own.row.name === row.name) ?? candidates.find((own) => own.row.name === "" && isBlank(own.row));
      if (target && !force && !isBlank(target.row) && target.row.answers.join("|") !== row.answers.join("|")) clashing.push(row);
      else rows[target?.key ?? fresh[index] ?? ""] = row;
    });
    return { ...current, rows };
  });
  return clashing;
}
