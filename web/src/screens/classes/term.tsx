// A class's screen: its pupils by work, and the tasks that it fails.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useLive } from "../../engine/live";
import { go, markedSet, openClass } from "../../navigation";
import type { PupilView, ResultView, TermView, WorkView } from "../../protocol";
import type { SchoolClass } from "../../store/items";
import { setsOf } from "../../store/sets";
import { LiveStatus } from "../../ui/status";
import { SuccessBars } from "../../ui/success";
import { shownDay } from "../../words";
import { PupilCard } from "./card";
import { downloadProgress, termOf } from "./sets";

function openWork(schoolClass: SchoolClass, runId: string): void {
  markedSet.value = setsOf(schoolClass.id).find(({ run }) => run.record.id === runId)?.id ?? "";
  go("marks");
}

function showAllClasses(): void {
  openClass.value = "";
}

function WorkHead({ work, onOpen }: { work: WorkView; onOpen: () => void }): JSX.Element {
  const dayAndMonth = shownDay(work.day).slice(0, 5);
  return (
    <th scope="col">
      <button class="quiet" title={work.name} onClick={onOpen}>
        <b>{dayAndMonth}</b>
        <span>{work.name}</span>
      </button>
    </th>
  );
}

function Mark({ result }: { result: ResultView | null }): JSX.Element {
  const isChangedByRetake = result && result.first_mark !== null && result.first_mark !== result.mark;
  // The cell's colour goes by the first character, so «5-» looks like «5».
  return (
    <td data-mark={result?.mark[0]}>
      {isChangedByRetake && <span class="muted">{result.first_mark || "—"} → </span>}
      {result?.mark}
    </td>
  );
}

function PupilRow({
  pupil,
  hasPractice,
  onOpen,
}: {
  pupil: PupilView;
  hasPractice: boolean;
  onOpen: () => void;
}): JSX.Element {
  const { name, results, weak_tasks, practice } = pupil;
  const solvedInPractice = practice.reduce((sum, { solved }) => sum + solved, 0);
  return (
    <tr>
      <th scope="row">
        <button class="quiet link" onClick={onOpen}>
          {name}
        </button>
      </th>
      <td class="muted">{weak_tasks.join(", ")}</td>
      {hasPractice && <td class="muted">{practice.length > 0 && solvedInPractice}</td>}
      {results.map((result, place) => (
        <Mark key={place} result={result} />
      ))}
    </tr>
  );
}

/** `12 из 25`, or nothing if the work lacks the task. */
function solvedShare({ success }: WorkView, task: string): string | undefined {
  const share = success.find((other) => other.task === task);
  return share && `${share.right} из ${share.all}`;
}

function Table({
  schoolClass,
  view,
  onPupil,
}: {
  schoolClass: SchoolClass;
  view: TermView;
  onPupil: (name: string) => void;
}): JSX.Element {
  const hasPractice = view.pupils.some(({ practice }) => practice.length > 0);
  return (
    <div class="box term" role="region" aria-label="Отметки класса" tabIndex={0}>
      <table>
        <thead>
          <tr>
            <th scope="col">Ученик</th>
            <th scope="col">Что повторить</th>
            {hasPractice && <th scope="col">Решено в тренажёре</th>}
            {view.works.map((work) => (
              <WorkHead key={work.id} work={work} onOpen={() => openWork(schoolClass, work.id)} />
            ))}
          </tr>
        </thead>
        <tbody>
          {view.pupils.map((pupil, place) => (
            <PupilRow key={place} pupil={pupil} hasPractice={hasPractice} onOpen={() => onPupil(pupil.name)} />
          ))}
        </tbody>
        <tfoot>
          {view.success.map(({ task }) => (
            <tr key={task}>
              <th scope="row">Решили задание {task}</th>
              <td colSpan={hasPractice ? 2 : 1} />
              {view.works.map((work) => (
                <td key={work.id}>{solvedShare(work, task)}</td>
              ))}
            </tr>
          ))}
        </tfoot>
      </table>
    </div>
  );
}

export function ClassTerm({ schoolClass }: { schoolClass: SchoolClass }): JSX.Element {
  const [pupil, setPupil] = useState<string>();
  const live = useLive("term", { term: termOf(schoolClass), slips_of: null });
  const view = live.value;
  const download = (): void => downloadProgress(termOf(schoolClass), schoolClass.name);
  const isEmpty = view?.works.length === 0 && view.pupils.every(({ practice }) => practice.length === 0);
  return (
    <div class="sheet">
      <div class="row">
        <h1 class="grow">Успеваемость: {schoolClass.name}</h1>
        <button onClick={showAllClasses}>Все классы</button>
        <button class="primary" disabled={!view || isEmpty} onClick={download}>
          Скачать в Excel
        </button>
      </div>
      <LiveStatus live={live} title="Собираем отметки" />
      {isEmpty && (
        <p class="box empty">
          Проверенных работ у этого класса пока нет. Отметки появятся здесь из раздела{" "}
          <a href="#marks">«Проверка работ»</a>.
        </p>
      )}
      {view && !isEmpty && (
        <>
          <section class="box results" aria-label="Итоги">
            <div class="tally" aria-busy={live.isBusy}>
              <b>Решено с первой попытки</b>
              <SuccessBars success={view.success} />
            </div>
            <p class="next muted">
              Нажмите на фамилию, чтобы увидеть работы ученика и составить ему задание. «3 → 4» — отметка до и после
              работы над ошибками.
            </p>
          </section>
          <Table schoolClass={schoolClass} view={view} onPupil={setPupil} />
          {pupil !== undefined && (
            <PupilCard schoolClass={schoolClass} view={view} name={pupil} onClose={() => setPupil(undefined)} />
          )}
        </>
      )}
    </div>
  );
}
