// The worker that unpacks and compiles the engine, once for the whole page, while its pieces are still coming.
// The oldest browsers that the page runs in can unpack only gzip, which is two fifths larger, so it has its own Brotli.
import { BrotliStreamResultCode, DecompressStream, initSync } from "brotli-dec-wasm/web";
import decoder from "brotli-decoder-bytes";
import { fromDenseText } from "./dense";
import type { FromWorker, ToUnpacker } from "./messages";

/** How many bytes Brotli may give at a time. */
const OUTPUT_STEP = 1 << 20;

/** The text of each piece that the page sends. */
function pieces(): ReadableStream<string> {
  return new ReadableStream({
    start(stream) {
      addEventListener("message", ({ data }: MessageEvent<ToUnpacker>) => {
        if (data.type === "piece") stream.enqueue(data.text);
        else stream.close();
      });
    },
  });
}

function unpacking(): TransformStream<string, Uint8Array> {
  initSync({ module: decoder });
  const brotli = new DecompressStream();
  return new TransformStream({
    transform(text, output) {
      let input = fromDenseText(text);
      let hasMore = true;
      while (hasMore) {
        const step = brotli.decompress(input, OUTPUT_STEP);
        output.enqueue(step.buf);
        input = input.subarray(step.input_offset);
        hasMore = step.code === BrotliStreamResultCode.NeedsMoreOutput;
        step.free();
      }
    },
  });
}

/** A file that is cut short or damaged fails to unpack, or else to compile. */
async function compile(): Promise<FromWorker> {
  try {
    const engine = new Response(pieces().pipeThrough(unpacking()), { headers: { "Content-Type": "application/wasm" } });
    return { type: "compiled", module: await WebAssembly.compileStreaming(engine) };
  } catch {
    return { type: "crashed" };
  }
}

void compile().then((reply) => postMessage(reply));
