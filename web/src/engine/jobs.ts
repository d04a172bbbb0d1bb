// Work that a button starts. Each job has a worker of its own, so its files don't depend on earlier jobs.
import { Observable } from "../observable";
import type { Operations } from "../protocol";
import { type Answer, Lane, Refusal } from "./lane";
import type { Progress } from "./messages";

export interface Job {
  title: string;
  /** What tells the job from others of its title. */
  subject: string;
  progress: Observable<Progress | undefined>;
  cancel: () => void;
}

/** How the last job ended. */
export interface Notice {
  tone: "done" | "warning" | "error";
  text: string;
  notes?: string[];
}

/** Sends one request to the job's own worker. */
export type Ask = <Op extends keyof Operations>(
  op: Op,
  request: Operations[Op][0],
  file?: Uint8Array,
) => Promise<Answer<Op>>;

export const jobs = new Observable<Job[]>([]);
export const notice = new Observable<Notice | null>(null);

/** A job of the same title and subject that is under way, as after a double click, is not started again. */
export function startJob(title: string, work: (ask: Ask) => Promise<Notice | null>, subject = ""): void {
  if (jobs.value.some((job) => job.title === title && job.subject === subject)) return;
  const graceMs = 0;
  const lane = new Lane(graceMs);
  const control = new AbortController();
  const progress = new Observable<Progress | undefined>(undefined);
  const job: Job = { title, subject, progress, cancel: () => control.abort() };
  const onProgress = (latest: Progress): void => {
    progress.value = latest;
  };
  const ask: Ask = (op, request, file) => lane.call(op, request, { file, signal: control.signal, onProgress });
  const noticeOfFailure = (error: unknown): Notice => {
    if (control.signal.aborted) return { tone: "done", text: "Отменено." };
    return { tone: "error", text: Refusal.from(error).message };
  };

  jobs.value = [...jobs.value, job];
  notice.value = null;
  void work(ask)
    .catch(noticeOfFailure)
    .then((outcome) => {
      lane.close();
      jobs.value = jobs.value.filter((other) => other !== job);
      notice.value = outcome;
    });
}

/** The notice of a job that has succeeded. Any notes make it a warning. */
export function done(text: string, notes: string[] = []): Notice {
  return { tone: notes.length > 0 ? "warning" : "done", text, notes };
}
