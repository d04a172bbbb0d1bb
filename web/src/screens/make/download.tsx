import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { done, startJob } from "../../engine/jobs";
import { Refusal } from "../../engine/lane";
import { save } from "../../files";
import type { Booklet } from "../../protocol";
import { Check } from "../../ui/controls";
import { Dialog } from "../../ui/dialog";
import { assembly, draft, pageOptions } from "./draft";
import { keep } from "./keeping";

export const BOOKLETS: Record<Booklet, string> = { tasks: "Варианты", answers: "Ответы", solutions: "Решения" };

interface Format {
  name: string;
  title: string;
  /** Its one file or folder. A format with none has its `booklets`, or else the usual three. */
  file?: string;
  booklets?: Record<string, string>;
}

const FORMATS: Format[] = [
  { name: "pdf", title: "PDF, для печати" },
  { name: "docx", title: "Word, чтобы править текст" },
  { name: "html", title: "Веб-страницы" },
  { name: "md", title: "Текст с разметкой Markdown" },
  { name: "practice", title: "Тренажёр для учеников (в нём есть ответы)", file: "practice.html" },
  { name: "lesson", title: "Урок по первой игре комплекта", booklets: { lesson: "Конспект", slides: "Слайды" } },
  { name: "spreadsheet", title: "Решения формулами в Excel", file: "spreadsheet.xlsx" },
  { name: "py", title: "Программы на Python", file: "programs/" },
  { name: "png", title: "Задачи картинками", file: "images/" },
  { name: "xlsx", title: "Ответы в таблице Excel", file: "answers.xlsx" },
  { name: "csv", title: "Ответы в файле CSV", file: "answers.csv" },
  { name: "moodle", title: "Вопросы для Moodle (XML)", file: "moodle.xml" },
  { name: "gift", title: "Вопросы для Moodle (GIFT)", file: "moodle-gift.txt" },
];

/** With no `only`, the whole set as an archive. */
export function download(formats: string[], only?: { file: string; title: string }): void {
  const current = draft.value;
  startJob(only ? `Готовим файл «${only.title}»` : "Готовим комплект", async (ask) => {
    const request = assembly(current);
    if (typeof request === "string") throw Refusal.of(request);
    const { value: set } = await ask("assemble", request);
    const options = pageOptions(current, set);
    const { value, notes, file } = await ask("download", { problems: set.text, options, formats, only: only?.file ?? null });
    const { name, warnings } = await keep(current, value.run, set.count);
    const saved = save(only ? `${only.title} — ${name}` : name, value.extension, file);
    const legend = only ? "" : " В архиве: tasks — варианты для учеников, answers — ответы, solutions — решения; остальные файлы нужны для проверки.";
    return done(`Файл «${saved}» — в папке загрузок.${legend} Проверить работы по этому комплекту можно в разделе «Проверка работ».`, [...warnings, ...notes]);
  });
}

export function FormatsDialog({ onClose }: { onClose: () => void }): JSX.Element {
  const [packed, setPacked] = useState(["pdf"]);
  const take = (...what: Parameters<typeof download>): void => {
    onClose();
    download(...what);
  };
  const files = ({ file, title, booklets = BOOKLETS }: Format): [file: string, title: string, label: string][] =>
    file ? [[file, title.replace(/ \(в нём.*/, ""), "Скачать"]] : Object.entries(booklets).map(([booklet, name]) => [booklet, name, name]);
  const actions = (
    <button class="primary" disabled={packed.length === 0} onClick={() => take(packed)}>Скачать отмеченное одним архивом</button>
  );
  return (
    <Dialog title="Другие форматы" onClose={onClose} actions={actions}>
      <p class="muted">Скачайте файл отдельно или отметьте форматы для общего архива. Задачи везде одни и те же.</p>
      {FORMATS.map((format) => (
        <div key={format.name} class="line">
          <Check
            label={format.title}
            value={packed.includes(format.name)}
            onChange={(isOn) => setPacked(isOn ? [...packed, format.name] : packed.filter((name) => name !== format.name))}
          />
          <div class="row">
            {files(format).map(([file, title, label]) => (
              <button key={file} aria-label={`${label}: ${format.title}`} onClick={() => take([format.name], { file, title })}>{label}</button>
            ))}
          </div>
        </div>
      ))}
    </Dialog>
  );
}
