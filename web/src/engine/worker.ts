// The worker that runs the engine, one request at a time.
import { call, initSync } from "engine-glue";
import type { Call, FromWorker } from "./messages";

const PROGRESS_MS = 60;
let toldAt = 0;

function tell(message: FromWorker, transfer: Transferable[] = []): void {
  postMessage(message, { transfer });
}

function reportProgress(isWriting: boolean, done: number, total: number): void {
  // The last step of writing is told at once, since the typesetting after it is long.
  if (performance.now() - toldAt > PROGRESS_MS || (isWriting && done === total)) {
    toldAt = performance.now();
    tell({ type: "progress", progress: { isWriting, done, total } });
  }
}

function handle(message: Call): void {
  initSync({ module: message.module });
  const answer = call(message.request, message.file);
  const { json, file } = answer;
  answer.free();
  tell({ type: "answer", json, file }, [file.buffer]);
}

// The engine calls this function by its global name: see `src/web/binding.rs`.
Object.assign(globalThis, { reportProgress });
addEventListener("message", (event: MessageEvent<Call>) => {
  try {
    handle(event.data);
  } catch {
    tell({ type: "crashed" });
  }
});
