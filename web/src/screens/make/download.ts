// Makes the files of the set in hand, keeps the set, and gives the files to the browser.
import { type Ask, done, type Notice, startJob } from "../../engine/jobs";
import { Refusal } from "../../engine/lane";
import { save } from "../../files";
import { Observable } from "../../observable";
import type { MadeSet, OutputFormat, Wish } from "../../protocol";
import { markFiled } from "../../store/backup";
import type { SavedSet } from "../../store/items";
import { refresh } from "../../store/store";
import { assembly, downloadsOf, knownHere, SOURCE_DELETED } from "./assembly";
import { type Draft, draft } from "./draft";
import { keep, savedAs } from "./keeping";

const ARCHIVE_LEGEND =
  " В архиве: tasks — варианты для учеников, answers — ответы, solutions — решения; остальные файлы нужны для проверки.";

/** One file of a set, and what the teacher knows it as. */
export type SingleFile = Wish & { title: string };

/** An order with no `only` is for the whole set, as an archive of these `formats`. */
interface Order {
  formats: OutputFormat[];
  only: SingleFile | undefined;
}

/** A download that waits for the teacher to say whether she means games that are out already. */
export const doubtedDownload = new Observable<{ order: Order; set: SavedSet } | null>(null);

/** The saved set that has these games, if the teacher may be taking them for new ones. */
function mistakenFor(current: Draft): SavedSet | undefined {
  const downloads = downloadsOf(current);
  const { look } = current.request;
  // She means the same games if she has met the set in this tab, and has opened it or left its heading as it was.
  const isMeant = ({ id, run }: SavedSet): boolean => {
    const { title, date } = run.record.request.look;
    const hasSameTitle = !title || title === look.title;
    const hasSameDate = !date || date === look.date;
    const isOpened = current.source.from === "set";
    return knownHere.value.includes(id) && (isOpened || (hasSameTitle && hasSameDate));
  };
  return downloads.some(isMeant) ? undefined : downloads[0];
}

/**
 * If the `made` sheets are saved already, the saved set is printed instead, since it may have got marks and late pupils
 * since. A set that was opened needs no such care, for it was made from the saved one.
 */
function setToPrint(current: Draft, made: MadeSet, formats: OutputFormat[]): MadeSet {
  const known = savedAs(current, made.run);
  const isOpened = current.source.from === "set" && known?.run.record.id === made.run.record.id;
  const { run, count, games } = known && !isOpened ? known : made;
  const request = { ...made.run.record.request, formats };
  return { run: { ...run, record: { ...run.record, request } }, count, games };
}

/** `isSure` says that the teacher knows these games to be out already, so she is not asked about that. */
async function fulfil(current: Draft, order: Order, isSure: boolean, ask: Ask): Promise<Notice | null> {
  const { formats, only } = order;
  await refresh();
  const mistaken = isSure ? undefined : mistakenFor(current);
  if (mistaken) {
    doubtedDownload.value = { order, set: mistaken };
    return null;
  }
  const request = assembly(current);
  if (!request) throw Refusal.of(SOURCE_DELETED);
  const { value: made } = await ask("assemble", request);
  const printed = setToPrint(current, made, formats);
  const { value: extension, notes, file } = await ask("download", { run: printed.run, only: only ?? null });

  // The files take seconds, in which another tab may have handed out some of these games.
  await refresh();
  const isNewlyMet = (game: string): boolean => printed.games.includes(game) && !request.met_since.includes(game);
  const hasNewlyMetGames = assembly(current)?.met_since.some(isNewlyMet);
  const isNewlyDoubted = !isSure && mistakenFor(current) !== undefined;
  // With late pupils the engine makes the markbook over, so it must have seen the marks that were typed meanwhile.
  const hasLatePupils = current.source.from === "set" && current.source.lateSeed !== null;
  const hasNewMarks = hasLatePupils && JSON.stringify(assembly(current)?.origin) !== JSON.stringify(request.origin);
  if (hasNewlyMetGames || isNewlyDoubted || hasNewMarks) return fulfil(current, order, isSure, ask);

  const { set, warnings } = await keep(current, printed);
  const fileName = save(only ? `${only.title} — ${set.name}` : set.name, extension, file);
  if (!only) markFiled([set]);
  const legend = only ? "" : ARCHIVE_LEGEND;
  const text = `Файл «${fileName}» — в папке загрузок.${legend} Проверить работы по этому комплекту можно в разделе «Проверка работ».`;
  return done(text, [...warnings, ...notes]);
}

function placeOrder(order: Order, { isSure }: { isSure: boolean }): void {
  const current = draft.value;
  const title = order.only ? `Готовим файл «${order.only.title}»` : "Готовим комплект";
  startJob(title, (ask) => fulfil(current, order, isSure, ask), JSON.stringify(order));
}

export function download(formats: OutputFormat[], only?: SingleFile): void {
  placeOrder({ formats, only }, { isSure: false });
}

/** Goes on with a doubted download, once the teacher has said that she means the same games. */
export function downloadAnyway(order: Order): void {
  placeOrder(order, { isSure: true });
}
