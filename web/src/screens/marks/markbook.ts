// Changes to a set's markbook. Each touches only its own part, so that what another tab typed stays.
import type { Correction, GridRow, Markbook, Submission } from "../../protocol";
import type { SavedSet } from "../../store/items";
import { change } from "../../store/store";
import { catalogue, today } from "../../words";

export async function editMarks(set: SavedSet, edit: (marks: Markbook) => Partial<Markbook>): Promise<void> {
  await change(set, ({ run, ...rest }) => {
    const before = run.record.marks;
    const marks = {
      ...before,
      marked_on: before.marked_on ?? today(),
      ...edit(before),
      revision: (before.revision || 0) + 1,
    };
    return { ...rest, run: { ...run, record: { ...run.record, marks } } };
  });
}

/** The row's work, or an empty one if nothing has been entered yet. */
export function workIn(marks: Markbook, { key, variant }: Pick<GridRow, "key" | "variant">): Submission {
  return (
    marks.works[key] ?? { ...catalogue.submission, name: marks.corrections[key]?.name ?? "", variant: variant ?? 0 }
  );
}

export function writerOf(row: GridRow, work: Submission): string {
  return row.name ?? (work.name || `Вариант ${work.variant}`);
}

export function editWork(
  set: SavedSet,
  row: Pick<GridRow, "key" | "variant">,
  edit: (work: Submission) => Partial<Submission>,
): void {
  void editMarks(set, (marks) => {
    const work = workIn(marks, row);
    return { works: { ...marks.works, [row.key]: { ...work, ...edit(work) } } };
  });
}

/** With no `correction`, the teacher takes hers back. */
export function correct(
  set: SavedSet,
  row: GridRow,
  correction: Pick<Correction, "points" | "mark" | "remark"> | undefined,
): void {
  void editMarks(set, (marks) => {
    const work = workIn(marks, row);
    const corrections = { ...marks.corrections };
    delete corrections[row.key];
    if (correction)
      corrections[row.key] = { ...catalogue.correction, ...correction, name: work.name, answers: work.answers };
    // A sheet's row may have no stored work yet, and the engine reads a corrected row's variant from its work.
    const isAddedRow = row.variant === null;
    const works = isAddedRow ? marks.works : { ...marks.works, [row.key]: work };
    return { corrections, works };
  });
}

/**
 * A three-way merge. An entry that differs between `before` and `after` is as in `after`, and so may be removed.
 * Any other is as in `current`.
 */
function patched<Entry>(
  current: Record<string, Entry>,
  before: Record<string, Entry>,
  after: Record<string, Entry>,
): Record<string, Entry> {
  const isSame = (key: string): boolean => JSON.stringify(before[key]) === JSON.stringify(after[key]);
  const untouched = Object.entries(current).filter(([key]) => isSame(key));
  const changed = Object.entries(after).filter(([key]) => !isSame(key));
  return Object.fromEntries([...untouched, ...changed]);
}

/** Stores what the engine has made of the set's markbook and a file. */
export function takeMarks(set: SavedSet, after: Markbook): Promise<void> {
  const before = set.run.record.marks;
  return editMarks(set, ({ works, corrections, practice = {} }) => ({
    ...after,
    works: patched(works, before.works, after.works),
    corrections: patched(corrections, before.corrections, after.corrections),
    practice: patched(practice, before.practice ?? {}, after.practice),
  }));
}

function hasAnswers({ answers }: Submission): boolean {
  return Object.values(answers).some((answer) => answer.trim());
}

/** How many works have any answer. */
export function handedInCount({ run }: SavedSet): number {
  return Object.values(run.record.marks.works).filter(hasAnswers).length;
}
