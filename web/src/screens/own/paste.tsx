// A statement in words: the box to paste it into, and what was made of each sentence.
import type { JSX } from "preact";
import { useObserved } from "../../observable";
import type { Pasted, PastedSentence } from "../../protocol";
import { FilePicker, Pager } from "../../ui/controls";
import { Message } from "../../ui/status";
import { counted, PROBLEMS } from "../../words";
import { carryOver, hasUnread, paste, pasteFile, pasteText, showPasted } from "./pasted";
import { editOwn, type Origin } from "./state";

const MOST_TROUBLES_LISTED = 200;

/** The sentence with its unread words highlighted. Those are every second piece. */
function Words({ sentence }: { sentence: PastedSentence }): JSX.Element {
  return <p>{sentence.pieces.map((piece, index) => (index % 2 === 1 ? <mark key={index}>{piece}</mark> : piece))}</p>;
}

function Account({ sentences }: { sentences: PastedSentence[] }): JSX.Element {
  return (
    <section class="stack">
      <h2>Как прочитан текст</h2>
      <ul class="sentences">
        {sentences.map((sentence, index) => (
          <li key={index} class={hasUnread(sentence) ? "unread" : ""}>
            <Words sentence={sentence} />
            {sentence.taken.map((fact) => (
              <span key={fact} class="fact">
                {fact}
              </span>
            ))}
            {hasUnread(sentence) && <span class="fact">выделенное не понято</span>}
            {sentence.taken.length === 0 && !hasUnread(sentence) && <span class="muted">на ответ не влияет</span>}
          </li>
        ))}
      </ul>
      <p class="muted">
        В формулах x — выбранная куча, y — другая; a, b, c — кучи по порядку; // — деление с округлением вниз.
      </p>
    </section>
  );
}

export function PasteBox({ shown }: { shown: Pasted | undefined }): JSX.Element {
  const { text } = useObserved(paste);
  return (
    <>
      <label class="field">
        <span>Условие из сборника, с сайта или из Word — одно или сразу много</span>
        <textarea
          rows={text ? 7 : 14}
          spellcheck={false}
          placeholder="Два игрока, Петя и Ваня, играют в следующую игру…"
          value={text}
          onInput={(event) => pasteText(event.currentTarget.value)}
        />
      </label>
      <div class="row">
        <FilePicker label="Открыть файл Word или текст" onFile={pasteFile} />
        {text && (
          <button class="quiet" onClick={() => pasteText("")}>
            Очистить
          </button>
        )}
      </div>
      {shown && <Account sentences={shown.sentences} />}
    </>
  );
}

/** For a text of several problems: how many were read, which were not, and a way to each. */
export function Collection({
  all,
  index,
  onBank,
}: {
  all: Pasted[];
  index: number;
  onBank: (text: string) => void;
}): JSX.Element {
  const sound = all.flatMap(({ text, is_faulty }) => (text !== null && !is_faulty ? [text] : []));
  const troubles = all.flatMap(({ refusal, is_faulty }, place) => {
    const cause = refusal?.cause ?? (is_faulty ? "Ошибка в вопросе или в ответе" : null);
    return cause === null ? [] : [{ place, cause }];
  });
  return (
    <div class="box stack">
      <div class="row">
        <p class="grow">
          В тексте {counted(all.length, PROBLEMS)}. Прочитано и решено: {sound.length}.
        </p>
        <button disabled={sound.length === 0} onClick={() => onBank(sound.join(""))}>
          Все решённые — в банк…
        </button>
      </div>
      {troubles.length > 0 && (
        <ul class="troubles" tabIndex={0} aria-label="Задачи, которые не попадут в банк">
          {troubles.slice(0, MOST_TROUBLES_LISTED).map(({ place, cause }) => (
            <li key={place}>
              <button class="link" onClick={() => showPasted(place)}>
                Задача {place + 1}
              </button>
              : {cause}
            </li>
          ))}
          {troubles.length > MOST_TROUBLES_LISTED && <li>И ещё {troubles.length - MOST_TROUBLES_LISTED}.</li>}
        </ul>
      )}
      <Pager noun="Задача" index={index} count={all.length} onChange={showPasted} />
    </div>
  );
}

/** Why a statement has no keys, or what was assumed to find them. */
export function Outcome({ shown }: { shown: Pasted }): JSX.Element | null {
  if (!shown.refusal) return shown.notes.length > 0 ? <Message tone="warning" text="" notes={shown.notes} /> : null;
  return (
    <>
      <Message tone="error" text={`${shown.refusal.cause}.`} />
      <p>
        Чтобы не дать ответ к другой игре, задача не решена. Перепишите выделенное другими словами или закончите её в
        форме: всё прочитанное там уже заполнено.
      </p>
      <div class="row">
        <button class="primary" onClick={() => carryOver(shown, "form")}>
          Закончить в форме
        </button>
      </div>
    </>
  );
}

export function LeftOut({ origin }: { origin: Origin }): JSX.Element {
  return (
    <div class="message warning stack" role="status">
      <b>
        Эти слова вашего условия не прочитаны. Если в них есть правило, внесите его сами: без него ответы будут неверны.
      </b>
      {origin.leftOut.map((sentence, index) => (
        <Words key={index} sentence={sentence} />
      ))}
      <div class="row">
        <button onClick={() => editOwn({ origin: { ...origin, leftOut: [] } })}>Всё учтено</button>
      </div>
    </div>
  );
}
