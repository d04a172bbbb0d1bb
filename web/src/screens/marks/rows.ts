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

export interface Clash {
  here: GridRow;
  brought: GridRow;
}

/**
 * Puts a table's rows into the grid; an empty cell erases nothing. The rows that would replace other
 * answers are returned, unless `force` is set.
 */
export async function fill(set: SavedSet, empty: GridRow[], brought: GridRow[], force: boolean): Promise<Clash[]> {
  let clashing: Clash[] = [];
  const fresh = brought.map(() => `added-${newId()}`);
  await change(set, (current) => {
    const rows = { ...current.rows };
    clashing = [];
    brought.forEach((row, index) => {
      const candidates = gridOf({ ...current, rows }, empty).filter((own) => own.row.variant === row.variant);
      const target = candidates.find((own) => own.row.name === row.name) ?? candidates.find((own) => own.row.name === "" && isBlank(own.row));
      const here = (column: number): string => target?.row.answers[column]?.trim() ?? "";
      const answers = row.answers.map((answer, column) => answer.trim() || here(column));
      if (target && !force && answers.some((answer, column) => here(column) && here(column) !== answer)) clashing.push({ here: target.row, brought: row });
      else rows[target?.key ?? fresh[index] ?? ""] = { ...row, answers };
    });
    return { ...current, rows };
  });
  return clashing;
}
