import type { JSX } from "preact";
import { editOwn, replaceOwn } from "./state";

const MOST_NUMBERED_LINES = 2000;
const FEWEST_ROWS = 14;

interface EditorProps {
  text: string;
  badLine: number | null;
  /** The problem in the form, written in this format. */
  formText: string | undefined;
}

/** The problem in the format of the files, with its lines numbered. */
export function TextEditor({ text, badLine, formText }: EditorProps): JSX.Element {
  const lines = text.split("\n");
  return (
    <div class="stack">
      <p class="muted">
        Запись на языке YAML — для правил, которых нет в форме. Ход пишется через <code>x</code> (выбранная куча), конец
        игры — через <code>a</code>, <code>b</code>, <code>c</code> (кучи по порядку).
      </p>
      <div class="editor">
        <div class="gutter" aria-hidden="true">
          {lines.slice(0, MOST_NUMBERED_LINES).map((_, index) => (
            <div key={index} class={index + 1 === badLine ? "bad" : ""}>
              {index + 1}
            </div>
          ))}
        </div>
        <textarea
          aria-label="Текст задачи"
          aria-invalid={badLine !== null}
          wrap="off"
          spellcheck={false}
          rows={Math.min(Math.max(lines.length + 1, FEWEST_ROWS), MOST_NUMBERED_LINES + 1)}
          value={text}
          onInput={(event) => editOwn({ text: event.currentTarget.value })}
        />
      </div>
      {formText && formText !== text && (
        <div class="row">
          <button onClick={() => replaceOwn({ text: formText })}>Заменить задачей из формы</button>
        </div>
      )}
    </div>
  );
}
