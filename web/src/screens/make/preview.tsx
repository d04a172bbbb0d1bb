// The pages of the set in hand as they will print, and the buttons that act on them.
import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { type Live, useLive } from "../../engine/live";
import { useObserved } from "../../observable";
import type { Assembled, Booklet, Look, Pictured } from "../../protocol";
import { Check, Pager, Switch } from "../../ui/controls";
import { LiveStatus, Message } from "../../ui/status";
import { catalogue, firstSheet, moment } from "../../words";
import { avoidedHandouts, downloadsOf, SOURCE_DELETED } from "./assembly";
import { download } from "./download";
import { type Draft, edit, isFixed, replaced, swap, undo } from "./draft";
import { redraw, startNext } from "./starting";

const BOOKLETS = Object.fromEntries(catalogue.booklets.map(({ value, label }) => [value, label])) as Record<
  Booklet,
  string
>;

/** The codes of the engine's refusals for want of games, which allowing repeats may cure. */
const SHORTAGES = ["too-few-games", "too-alike", "no-replacement", "no-replacement-in-bank"];

function addressOf(svg: string): string {
  return URL.createObjectURL(new Blob([svg], { type: "image/svg+xml" }));
}

/** The browser may still be loading a picture that has just been replaced. */
function revokeLater(addresses: string[]): void {
  setTimeout(() => {
    for (const address of addresses) URL.revokeObjectURL(address);
  }, 5000);
}

function Pages({ pictured, isStale }: { pictured: Pictured; isStale: boolean }): JSX.Element {
  const addresses = useMemo(() => pictured.pages.map(addressOf), [pictured]);
  useEffect(() => {
    return () => revokeLater(addresses);
  }, [addresses]);
  return (
    <div class={isStale ? "pages stale" : "pages"} aria-busy={isStale}>
      {addresses.map((address, index) => (
        <img key={index} src={address} alt={`Страница ${index + 1} из ${addresses.length}`} />
      ))}
      <p class="unseen">{pictured.text}</p>
    </div>
  );
}

/** Says whether what is on the screen has been downloaded. `shown` is missing while it is worked out. */
function DownloadStatus({ current, shown }: { current: Draft; shown: Assembled | undefined }): JSX.Element | null {
  const downloads = downloadsOf(current);
  const [latest] = downloads;
  if (!latest) return null;
  const same = downloads.find(({ run }) => run.problems === shown?.run.problems);
  let text: string;
  if (shown && !same) text = "Комплект изменён, и в таком виде он ещё не скачан.";
  else if (current.source.from === "set") text = `Это сохранённый комплект от ${moment(latest.created)}.`;
  else text = `Эти задачи уже скачаны ${moment((same ?? latest).created)}. Для следующей работы нужны другие.`;
  return (
    <div class="toolbar issued">
      <span class="grow">{text}</span>
      <button onClick={startNext}>Новый комплект</button>
    </div>
  );
}

function OfferOfRepeats(): JSX.Element {
  return (
    <div class="message row">
      <span class="grow">
        Игры из комплектов, скачанных раньше, в новый не попадают. Если он для других учеников, повторы можно разрешить.
      </span>
      <button onClick={() => edit({ allowsRepeats: true })}>Разрешить повторы</button>
    </div>
  );
}

/** What the pager counts. */
function sheetNoun({ source, request }: Draft): string {
  if (request.look.worksheet) return "Задача";
  const mayDifferFromVariants = request.shared || (request.each ?? 1) > 1 || source.from === "set";
  return mayDifferFromVariants ? "Лист" : "Вариант";
}

interface Props {
  current: Draft;
  set: Live<Assembled>;
  isSourceDeleted: boolean;
}

export function Preview({ current, set, isSourceDeleted }: Props): JSX.Element {
  const canUndo = useObserved(replaced).length > 0;
  const [booklet, setBooklet] = useState<Booklet>("tasks");
  const [wantedIndex, setIndex] = useState(0);
  const [wantsFullSolution, setWantsFullSolution] = useState(false);

  const { look, formats } = current.request;
  const isRefused = isSourceDeleted || set.trouble !== undefined;
  // The last answer stays in `set.value` while the next is worked out, but `contents` is only ever the present one.
  const contents = set.isBusy || isRefused ? undefined : set.value;
  const count = set.value?.games.length ?? 1;
  const index = Math.min(wantedIndex, count - 1);

  const canExpand = booklet === "solutions" && look.solutions !== "full";
  const isExpanded = canExpand && wantsFullSolution;
  const shownLook: Look = isExpanded ? { ...look, solutions: "full" } : look;
  const preview = useLive("preview", contents ? { run: contents.run, look: shownLook, booklet, index } : null);
  const placeholder = isFixed(current.source) ? undefined : firstSheet;
  const pictured = preview.value ?? placeholder;

  const game = contents?.games[index];
  const canSwap = booklet === "tasks" && current.source.from !== "problems" && !look.worksheet;
  const swapGame = (): void => {
    if (game) swap(game);
  };
  const pdf = isExpanded ? { sheet: index, title: `Решение ${index + 1}` } : { title: BOOKLETS[booklet] };
  const downloadPdf = (): void => download(formats, { format: "pdf", booklet, ...pdf });
  const isShortOfGames = SHORTAGES.includes(set.trouble?.code ?? "") && !set.isBusy;
  const areGamesUsedUp = isShortOfGames && avoidedHandouts(current).length > 0;

  return (
    <section class="stage" aria-label="Предпросмотр">
      <div class="toolbar">
        <Switch label="Что показать" value={booklet} choices={BOOKLETS} onChange={setBooklet} />
        {booklet !== "answers" && count > 1 && (
          <Pager noun={sheetNoun(current)} index={index} count={count} onChange={setIndex} />
        )}
        {canExpand && <Check label="Подробно" value={wantsFullSolution} onChange={setWantsFullSolution} />}
        <span class="grow" />
        {canUndo && (
          <button class="quiet" title="Вернуть прежние задачи" aria-label="Вернуть прежние задачи" onClick={undo}>
            ↶ Вернуть
          </button>
        )}
        {canSwap && (
          <button disabled={!game} onClick={swapGame}>
            Заменить вариант
          </button>
        )}
        {!isFixed(current.source) && <button onClick={redraw}>Заменить все</button>}
        <button aria-label={`Скачать PDF: ${pdf.title}`} onClick={downloadPdf}>
          Скачать PDF
        </button>
      </div>
      <DownloadStatus current={current} shown={contents} />
      <div class="stage-body" tabIndex={0}>
        {isSourceDeleted ? (
          <Message tone="error" text={SOURCE_DELETED} />
        ) : (
          <LiveStatus live={set} title="Подбираем задачи" />
        )}
        {areGamesUsedUp && <OfferOfRepeats />}
        <LiveStatus live={preview} title="Готовим страницу" />
        {pictured && !isRefused && !preview.trouble && (
          <Pages pictured={pictured} isStale={!contents || preview.isBusy} />
        )}
      </div>
    </section>
  );
}
