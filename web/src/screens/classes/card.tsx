// One pupil's card: each work, the slips that recur, and the way to their next sheet.
import type { JSX } from "preact";
import { useLive } from "../../engine/live";
import type { PupilView, ResultView, TermView, WorkView } from "../../protocol";
import type { SchoolClass } from "../../store/items";
import { Dialog } from "../../ui/dialog";
import { PracticeList } from "../../ui/practice";
import { LiveStatus } from "../../ui/status";
import { SuccessBars } from "../../ui/success";
import { counted, shownDay, WORKS } from "../../words";
import { makeNextSheet, termOf } from "./sets";

interface Props {
  schoolClass: SchoolClass;
  /** The whole class's view, which has no slips. The card shows it until this pupil's slips have been found. */
  view: TermView;
  name: string;
  onClose: () => void;
}

const WORK_COLUMNS = ["Дата", "Работа", "Отметка", "Не решено"];

function WorkRow({ work, result }: { work: WorkView; result: ResultView }): JSX.Element {
  return (
    <tr>
      <td>{shownDay(work.day)}</td>
      <th scope="row">{work.name}</th>
      <td>
        <b>{result.mark}</b>
        {result.first_mark !== null && (
          <span class="muted"> (до работы над ошибками: {result.first_mark || "нет"})</span>
        )}
      </td>
      <td>
        {result.failed.join(", ")}
        {result.slips.map((slip) => (
          <div key={slip} class="muted">
            {slip}
          </div>
        ))}
      </td>
    </tr>
  );
}

/** The works that the pupil has written, the latest first. */
function Works({ works, pupil }: { works: WorkView[]; pupil: PupilView }): JSX.Element {
  const rows: JSX.Element[] = [];
  for (const [place, work] of works.entries()) {
    const result = pupil.results[place];
    if (result) rows.unshift(<WorkRow key={work.id} work={work} result={result} />);
  }
  return (
    <table class="works" hidden={rows.length === 0} aria-label="Работы ученика">
      <thead>
        <tr>
          {WORK_COLUMNS.map((title) => (
            <th key={title} scope="col">
              {title}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>{rows}</tbody>
    </table>
  );
}

function weakTasksOf({ weak_tasks }: PupilView): string {
  if (weak_tasks.length === 0) return "В последних работах нерешённых заданий нет.";
  const tasks = weak_tasks.map((task) => `задание ${task}`).join(", ");
  return `В последних работах не решено: ${tasks}.`;
}

export function PupilCard({ schoolClass, view, name, onClose }: Props): JSX.Element | null {
  const live = useLive("term", { term: termOf(schoolClass), slips_of: name });
  const { works, pupils } = live.value ?? view;
  const pupil = pupils.find((other) => other.name === name);
  if (!pupil) return null;
  const actions = (
    <>
      <span class="grow muted">{weakTasksOf(pupil)}</span>
      <button class="primary" disabled={pupil.weak_tasks.length === 0} onClick={() => makeNextSheet(schoolClass, name)}>
        Составить задание
      </button>
    </>
  );
  return (
    <Dialog title={name} onClose={onClose} actions={actions}>
      <div class="tally" aria-busy={live.isBusy}>
        <SuccessBars success={pupil.success} />
      </div>
      <LiveStatus live={live} title="Ищем причины ошибок" />
      {pupil.recurring_slips.length > 0 && (
        <div class="message warning">
          <p>Ошибки, которые повторяются:</p>
          <ul>
            {pupil.recurring_slips.map(([slip, count]) => (
              <li key={slip}>
                {slip} ({counted(count, WORKS)})
              </li>
            ))}
          </ul>
        </div>
      )}
      <Works works={works} pupil={pupil} />
      {pupil.practice.length > 0 && <PracticeList reports={pupil.practice} />}
    </Dialog>
  );
}
