// Tables and codes as they were read, before their answers go into the grid.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { done, notice } from "../../engine/jobs";
import { useLive } from "../../engine/live";
import type { Enclosure, Imported, Repeats } from "../../protocol";
import { type SavedSet, withRelatedRuns } from "../../store/items";
import { itemsOf } from "../../store/store";
import { Select } from "../../ui/controls";
import { Dialog } from "../../ui/dialog";
import { NO_CHOICES, ReadingView, type RowVerdict } from "../../ui/reading";
import { LiveStatus, Message } from "../../ui/status";
import { counted, WORKS } from "../../words";
import { takeMarks } from "./markbook";
import { Owner } from "./owner";

const REPEATS = [
  { value: "", label: "Пока не переносить" },
  { value: "first", label: "Засчитать первую" },
  { value: "last", label: "Засчитать последнюю" },
  { value: "best", label: "Засчитать лучшую" },
];

function leftBehind({ doubled, unknown, refused }: Imported): string[] {
  const notes = [...doubled, ...refused];
  if (unknown > 0) notes.push(`Строк, для которых не выбран ученик или вариант: ${unknown}.`);
  return notes;
}

export interface Delivery {
  files: Enclosure[];
  /** The files' contents, one after another. */
  bytes: Uint8Array;
}

interface Props {
  set: SavedSet;
  delivery: Delivery;
  onClose: () => void;
}

/** A sentence to append, with its leading space, or nothing if no reports of practice came. */
function reportsIn({ reports }: Imported): string {
  return reports > 0 ? ` Отчётов из тренажёра: ${reports}.` : "";
}

function summaryOf(read: Imported): string {
  const ready = `Готово к переносу: ${counted(read.count, WORKS)}.${reportsIn(read)}`;
  const unsettled = read.unknown + read.doubled.length;
  return unsettled > 0 ? `${ready} Без уточнения не будет перенесено: ${counted(unsettled, WORKS)}.` : ready;
}

function hasCodes({ tables }: Imported): boolean {
  return tables.some(({ is_of_codes }) => is_of_codes);
}

async function takeAnswers(set: SavedSet, read: Imported): Promise<void> {
  await takeMarks(set, read.marks);
  const notTaken = leftBehind(read).map((note) => `Не перенесено. ${note}`);
  notice.value = done(`Перенесено работ: ${read.count}.${reportsIn(read)}`, [...read.changes, ...notTaken]);
}

interface WarningsProps {
  read: Imported;
  repeats: Repeats | null;
  onRepeats: (repeats: Repeats | null) => void;
}

function Warnings({ read, repeats, onRepeats }: WarningsProps): JSX.Element {
  const { doubled, changes, unclear, refused, missing } = read;
  const chooseRepeats = (value: string): void => onRepeats((value || null) as Repeats | null);
  const showsMissing = hasCodes(read) && read.count > 0 && missing.length > 0;
  return (
    <>
      {(doubled.length > 0 || repeats) && (
        <div class="message warning stack">
          {doubled.map((note) => (
            <p key={note}>{note}</p>
          ))}
          <Select
            label="Если ученик отвечал несколько раз"
            value={repeats ?? ""}
            choices={REPEATS}
            onChange={chooseRepeats}
          />
        </div>
      )}
      {changes.length > 0 && (
        <Message
          tone="warning"
          text="У этих учеников уже есть отметки, и файл их изменит. Чтобы оставить прежнюю, пропустите строку."
          notes={changes}
        />
      )}
      {unclear.length > 0 && (
        <Message
          tone="warning"
          text="Эти ответы перенесутся со знаком «?» и не будут оценены, пока вы их не уточните:"
          notes={unclear}
        />
      )}
      {refused.length > 0 && <Message tone="warning" text="Это учтено не будет:" notes={refused} />}
      {showsMissing && <p class="message">Ещё не сдали: {missing.join(", ")}.</p>}
    </>
  );
}

export function ImportDialog({ set, delivery: { files, bytes }, onClose }: Props): JSX.Element {
  const [choices, setChoices] = useState(NO_CHOICES);
  const [repeats, setRepeats] = useState<Repeats | null>(set.run.record.marks.repeats);
  const live = useLive("import", { marked: withRelatedRuns(set, itemsOf("set")), files, choices, repeats }, bytes);
  const read = live.value;

  const isFromPupils = files.length > 1 || (read !== undefined && hasCodes(read));
  const title = isFromPupils ? "Что прислали ученики" : `Как прочитан файл «${files[0]?.name}»`;
  const bringsAnything = read !== undefined && (read.count > 0 || read.reports > 0);
  const canConfirm = bringsAnything && !live.isBusy && !live.trouble;
  const confirm = (): void => {
    onClose();
    if (read) void takeAnswers(set, read);
  };
  const ownerIn = (imported: Imported, verdict: RowVerdict): JSX.Element => (
    <Owner {...verdict} read={imported} seats={set.run.record.pupils} />
  );
  const actions = (
    <>
      <span class="grow" role="status" aria-busy={live.isBusy}>
        {read && !read.trouble && summaryOf(read)}
      </span>
      <button class="primary" disabled={!canConfirm} onClick={confirm}>
        Перенести ответы
      </button>
    </>
  );
  return (
    <Dialog wide title={title} onClose={onClose} actions={actions}>
      <LiveStatus live={live} title="Читаем ответы" />
      {read && <Warnings read={read} repeats={repeats} onRepeats={setRepeats} />}
      {read && (
        <ReadingView
          reading={read}
          choices={choices}
          onChange={setChoices}
          verdictTitle="Чья работа"
          drawVerdict={(verdict) => ownerIn(read, verdict)}
        />
      )}
    </Dialog>
  );
}
