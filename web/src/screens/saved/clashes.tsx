// Asks about what was changed both here and in a file.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { done, startJob } from "../../engine/jobs";
import { Observable, useObserved } from "../../observable";
import type { Correction, Item, Level, Practice, Pupil, Submission } from "../../protocol";
import { settle } from "../../store/bringing";
import type { Clash } from "../../store/merge";
import { Dialog } from "../../ui/dialog";
import { counted, PROBLEMS, PUPIL_LEVELS, shownDay } from "../../words";

interface Question {
  clashes: Clash[];
  onSettled: (() => void) | undefined;
}

const question = new Observable<Question | null>(null);

/** The clashes join those that the teacher is being asked about already. */
export function askAbout(clashes: Clash[], onSettled?: () => void): void {
  if (clashes.length === 0) return;
  const earlier = question.value;
  question.value = { clashes: [...(earlier?.clashes ?? []), ...clashes], onSettled: onSettled ?? earlier?.onSettled };
}

function closeQuestion(): void {
  question.value = null;
}

function pupilsOf(item: Item): Pupil[] {
  if (item.kind === "set") return item.run.record.pupils;
  if (item.kind === "class") return item.pupils;
  return [];
}

/** The name of the pupil whose part it is, or else the number of their variant. */
function ownerOf({ item, copy, own, brought }: Clash, key: string): string {
  const pupil = [...pupilsOf(item), ...pupilsOf(copy.item)].find(({ id }) => id === key);
  if (pupil) return pupil.name;
  const work = (own ?? brought) as Partial<Submission>;
  return work.name || `вариант ${work.variant ?? key.replace("variant-", "")}`;
}

function shownAnswers({ variant, answers }: Submission): string {
  const given = Object.entries(answers)
    .filter(([, answer]) => answer.trim())
    .map(([slot, answer]) => `№ ${slot} — ${answer}`);
  return `вариант ${variant}: ${given.join("; ") || "ответов нет"}`;
}

function shownCorrection({ mark, points, remark }: Correction): string {
  const phrases: string[] = [];
  if (mark) phrases.push(`отметка ${mark}`);
  for (const [task, point] of Object.entries(points)) phrases.push(`балл за № ${task} — ${point}`);
  if (remark) phrases.push(remark);
  return phrases.join("; ");
}

/** A scale has the least points for a 3, a 4 and a 5. */
function shownScale(scale: number[]): string {
  return scale.map((points, place) => `«${place + 3}» от ${points}`).join(", ");
}

function shownPractice({ exercises }: Practice): string {
  const solved = exercises.filter(({ is_solved }) => is_solved);
  return `решено ${solved.length} из ${exercises.length}`;
}

/** For each sort of part, what it is called and how its value is shown. */
const SORTS: Record<string, [title: string, show: (value: never) => string]> = {
  name: ["название", String],
  pupil: ["имя ученика", String],
  level: ["уровень", (level: Level) => PUPIL_LEVELS[level]],
  scale: ["шкала отметок", shownScale],
  date: ["дата работы", shownDay],
  work: ["ответы", shownAnswers],
  correction: ["исправление", shownCorrection],
  practice: ["тренажёр", shownPractice],
  problems: ["задачи", ({ count }: { count: number }) => counted(count, PROBLEMS)],
};

function SideChoice({
  clash,
  isBrought,
  onChange,
}: {
  clash: Clash;
  isBrought: boolean;
  onChange: (isBrought: boolean) => void;
}): JSX.Element {
  const [sort = "", key] = clash.path.split("/");
  const [title, show] = SORTS[sort] ?? [sort, JSON.stringify];
  const option = (label: string, value: unknown, isBroughtSide: boolean): JSX.Element => (
    <label class="check">
      <input
        type="radio"
        name={clash.item.id + clash.path}
        checked={isBrought === isBroughtSide}
        onChange={() => onChange(isBroughtSide)}
      />
      <span>
        <span class="muted">{label}:</span> {value === undefined ? "удалено" : show(value)}
      </span>
    </label>
  );
  return (
    <fieldset class="group clash">
      <legend>
        {clash.item.name} — {title}
        {key && sort !== "pupil" && `: ${ownerOf(clash, key)}`}
      </legend>
      {option("Здесь", clash.own, false)}
      {option("В файле", clash.brought, true)}
    </fieldset>
  );
}

function ClashDialog({ clashes, onSettled }: Question): JSX.Element {
  // These are the clashes for which the teacher has chosen the file's side.
  const [taken, setTaken] = useState<Clash[]>([]);
  const chooseSide = (clash: Clash, isBrought: boolean): void => {
    setTaken(isBrought ? [...taken, clash] : taken.filter((other) => other !== clash));
  };
  const confirm = (): void => {
    closeQuestion();
    startJob("Объединяем", async (ask) => {
      await settle(clashes, (clash) => (taken.includes(clash) ? clash.brought : clash.own), ask);
      onSettled?.();
      return done("Данные из файла объединены с теми, что были здесь.");
    });
  };
  const actions = (
    <>
      {clashes.length > 2 && <button onClick={() => setTaken(clashes)}>Отметить всё из файла</button>}
      <button class="primary" onClick={confirm}>
        Оставить отмеченное
      </button>
    </>
  );
  return (
    <Dialog title="Что оставить?" onClose={closeQuestion} actions={actions}>
      <p class="muted">Здесь и в файле это записано по-разному. Всё остальное уже объединено.</p>
      {clashes.map((clash) => (
        <SideChoice
          key={clash.item.id + clash.path}
          clash={clash}
          isBrought={taken.includes(clash)}
          onChange={(isBrought) => chooseSide(clash, isBrought)}
        />
      ))}
    </Dialog>
  );
}

export function Clashes(): JSX.Element | null {
  const asked = useObserved(question);
  return asked && <ClashDialog {...asked} />;
}
