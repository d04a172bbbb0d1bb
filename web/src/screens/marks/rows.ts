// The rows of the marking grid: one for each pupil or spare variant, and any that were added for a shared one.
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

const keyOf = ({ name, variant }: GridRow): string => (name ? `pupil-${name}` : `variant-${variant}`);

export const whose = ({ name, variant }: GridRow): string => name || `Вариант ${variant}`;

export function isBlank({ answers }: GridRow): boolean {
  return answers.every((answer) => answer.trim() === "");
}

function isAbsent({ answers }: GridRow): boolean {
  return /^н+$/i.test(answers.join("").trim());
}

export function gridOf(set: SavedSet, empty: GridRow[]): Keyed[] {
  const own = empty.map((row) => ({ key: keyOf(row), row: set.rows[keyOf(row)] ?? row, isNamed: row.name !== "", isAdded: false }));
  // A spare variant that was typed into may since have been given to a late pupil.
  const keys = new Set(own.map(({ key }) => key));
  const added = Object.entries(set.rows).filter(([key, row]) => !keys.has(key) && (key.startsWith("added-") || !isBlank(row)));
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
      const candidates = gridOf({ ...current, rows }, empty).filter((own) => own.isNamed || own.row.variant === row.variant);
      const target = candidates.find((own) => own.row.name === row.name) ?? candidates.find((own) => own.row.name === "" && isBlank(own.row));
      // Answers replace the sign that the pupil was away, and the sign replaces no answers.
      if (target && isAbsent(row) && !isBlank(target.row)) return;
      const here = (column: number): string => (target && !isAbsent(target.row) && target.row.answers[column]?.trim()) || "";
      const answers = row.answers.map((answer, column) => answer.trim() || here(column));
      if (target && !force && answers.some((answer, column) => here(column) && here(column) !== answer)) clashing.push({ here: target.row, brought: row });
      else rows[target?.key ?? fresh[index] ?? ""] = { ...row, answers };
    });
    return { ...current, rows };
  });
  return clashing;
}
