// What the page and a worker tell each other.

export interface Progress {
  isWriting: boolean;
  done: number;
  total: number;
}

/** The page sends each of the engine's pieces, and then says that there are no more. */
export type ToUnpacker = { type: "piece"; text: string } | { type: "end" };

export interface Call {
  module: WebAssembly.Module;
  request: string;
  file: Uint8Array;
}

export type FromWorker =
  | { type: "compiled"; module: WebAssembly.Module }
  | { type: "progress"; progress: Progress }
  | { type: "answer"; json: string; file: Uint8Array<ArrayBuffer> }
  | { type: "crashed" };
