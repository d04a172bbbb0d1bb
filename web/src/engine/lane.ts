// Runs the engine's requests in a worker. Work is cancelled, and a panic is cleared, by ending the worker.
import type { Operations, Reply, Trouble } from "../protocol";
import type { Call, FromWorker, Progress, ToUnpacker } from "./messages";
import { readPieces } from "./pieces";

/** A request that the engine refused, or could not finish. */
export class Refusal extends Error {
  constructor(readonly trouble: Trouble) {
    super(trouble.text);
  }

  static of(text: string): Refusal {
    return new Refusal({ text, code: "page", line: null });
  }

  static from(error: unknown): Refusal {
    return error instanceof Refusal ? error : Refusal.of(CRASHED);
  }
}

export interface Answer<Op extends keyof Operations> {
  value: Operations[Op][1];
  notes: string[];
  file: Uint8Array<ArrayBuffer>;
}

export interface CallOptions {
  file?: Uint8Array | undefined;
  signal: AbortSignal;
  onProgress: (progress: Progress) => void;
}

const CRASHED = "Не удалось выполнить это действие: возможно, не хватило памяти. Всё, что вы ввели, осталось на месте.";
const NOT_STARTED =
  "Не удалось запустить программу: браузер слишком старый или файл скопирован не целиком. Нужен Chrome 109, Firefox 115 или более новый браузер.";

function addressOf(script: string): string {
  return URL.createObjectURL(new Blob([script], { type: "text/javascript" }));
}

const workerAddress = addressOf(WORKER_SOURCE);

/** Settles with the worker's first message that is not progress. */
function replyOf(worker: Worker, onProgress?: (progress: Progress) => void): Promise<FromWorker> {
  return new Promise((resolve) => {
    const onCrash = (): void => resolve({ type: "crashed" });
    worker.onmessage = ({ data }: MessageEvent<FromWorker>) => {
      if (data.type === "progress") onProgress?.(data.progress);
      else resolve(data);
    };
    worker.onerror = onCrash;
    worker.onmessageerror = onCrash;
  });
}

async function compile(): Promise<WebAssembly.Module> {
  const worker = new Worker(addressOf(UNPACKER_SOURCE));
  const replied = replyOf(worker);
  await readPieces((text) => worker.postMessage({ type: "piece", text } satisfies ToUnpacker));
  worker.postMessage({ type: "end" } satisfies ToUnpacker);
  const reply = await replied;
  worker.terminate();
  if (reply.type !== "compiled") throw Refusal.of(NOT_STARTED);
  return reply.module;
}

/** Unpacking starts with the page's script, while the browser is still reading the rest of the file. */
const compiled = compile();
// A failure is told by each request that awaits it.
compiled.catch(() => undefined);

/** A queue of requests that one worker answers in turn. */
export class Lane {
  private worker: Worker | undefined;
  private lastInQueue: Promise<unknown> = Promise.resolve();

  /** A cancelled request gets `graceMs` to finish, which is cheaper than a new worker. */
  constructor(private readonly graceMs: number) {}

  call<Op extends keyof Operations>(op: Op, request: Operations[Op][0], options: CallOptions): Promise<Answer<Op>> {
    const answer = this.lastInQueue.then(() => this.run(op, request, options));
    this.lastInQueue = answer.catch(() => undefined);
    return answer;
  }

  close(): void {
    this.worker?.terminate();
    this.worker = undefined;
  }

  private async run<Op extends keyof Operations>(op: Op, fields: object, options: CallOptions): Promise<Answer<Op>> {
    const { file = new Uint8Array(), signal, onProgress } = options;
    signal.throwIfAborted();
    // The first worker starts up while the engine is being unpacked.
    const worker = (this.worker ??= new Worker(workerAddress));
    const module = await compiled;
    signal.throwIfAborted();
    // A cancelled request that outlasts its grace counts as a crash, so that its worker is ended below.
    const stopped = new Promise<FromWorker>((resolve) => {
      signal.addEventListener("abort", () => setTimeout(resolve, this.graceMs, { type: "crashed" }));
    });
    const request = JSON.stringify({ op, ...fields }, wellFormed);
    const answered = replyOf(worker, onProgress);
    worker.postMessage({ module, request, file } satisfies Call);
    const message = await Promise.race([answered, stopped]);
    if (message.type !== "answer") this.close();
    signal.throwIfAborted();
    if (message.type !== "answer") throw Refusal.of(CRASHED);
    const reply = JSON.parse(message.json) as Reply<Op>;
    if ("error" in reply) throw new Refusal(reply.error);
    return { value: reply.value, notes: reply.notes, file: message.file };
  }
}

/** Half of a surrogate pair, which a cut emoji leaves, is no JSON to the engine. */
function wellFormed(_key: string, value: unknown): unknown {
  return typeof value === "string" ? value.replace(/\p{Surrogate}/gu, "\ufffd") : value;
}
