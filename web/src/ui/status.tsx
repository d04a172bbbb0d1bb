// How the work is going, and how it went.
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { type Job, jobs, type Notice, notice } from "../engine/jobs";
import type { Live } from "../engine/live";
import type { Progress } from "../engine/messages";
import { useObserved } from "../observable";

/** Quicker work shows no bar, which would only flicker. */
const PATIENCE_MS = 700;

function Bar({
  title,
  progress,
  onCancel,
}: {
  title: string;
  progress: Progress | undefined;
  onCancel: () => void;
}): JSX.Element {
  const isCounted = progress && progress.done > 0 && progress.done < progress.total;
  return (
    <div class="bar">
      <span role="status">{title}…</span>
      {isCounted ? (
        <progress key="counted" aria-label={title} value={progress.done} max={progress.total} />
      ) : (
        <progress key="endless" aria-label={title} />
      )}
      <button onClick={onCancel}>Отменить</button>
    </div>
  );
}

export function Message({ tone, text, notes = [] }: Notice): JSX.Element {
  return (
    <div class={`message ${tone}`} role={tone === "error" ? "alert" : "status"}>
      {text && <p>{text}</p>}
      {notes.length > 0 && (
        <ul tabIndex={0}>
          {notes.map((note, index) => (
            <li key={index}>{note}</li>
          ))}
        </ul>
      )}
    </div>
  );
}

/** The trouble, the notes or the progress of an answer that follows the screen. */
export function LiveStatus({ live, title }: { live: Live<unknown>; title: string }): JSX.Element | null {
  const [isSlow, setSlow] = useState(false);
  useEffect(() => {
    const timer = live.isBusy ? setTimeout(() => setSlow(true), PATIENCE_MS) : undefined;
    return () => {
      clearTimeout(timer);
      setSlow(false);
    };
  }, [live.isBusy]);
  if (live.isBusy && isSlow)
    return (
      <div class="floating">
        <Bar title={title} progress={live.progress} onCancel={live.cancel} />
      </div>
    );
  if (live.trouble) return <Message tone="error" text={live.trouble.text} />;
  if (live.notes.length > 0) return <Message tone="warning" text="" notes={live.notes} />;
  return null;
}

function JobBar({ job }: { job: Job }): JSX.Element {
  const progress = useObserved(job.progress);
  return <Bar title={job.title} progress={progress} onCancel={job.cancel} />;
}

function hideNotice(): void {
  notice.value = null;
}

export function Toasts(): JSX.Element {
  const running = useObserved(jobs);
  const lastNotice = useObserved(notice);
  return (
    <section class="toasts" aria-label="Сообщения" aria-live="polite">
      {running.map((job) => (
        <JobBar key={job.title + job.subject} job={job} />
      ))}
      {lastNotice && (
        <div class="toast">
          <Message {...lastNotice} />
          <button class="quiet" aria-label="Скрыть сообщение" onClick={hideNotice}>
            ×
          </button>
        </div>
      )}
    </section>
  );
}
