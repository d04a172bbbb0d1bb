// Puts the interface, the engine and the first screen into one HTML file.
// usage, from web/: pack GLUE_FOLDER OUTPUT
import { createHash } from "node:crypto";
import { existsSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { brotliCompressSync, constants } from "node:zlib";
import { build, type BuildOptions } from "esbuild";
import type * as Glue from "engine-glue";
import { toPieces } from "../src/engine/pieces";
import type { Operations, Reply } from "../src/protocol";
import { withoutUnusedData } from "./unused";

const [glueFolder = "", output = ""] = process.argv.slice(2);
const gluePath = join(glueFolder, "kamni.js");
const wasmPath = join(glueFolder, "kamni_bg.wasm");
const wasm = withoutUnusedData(readFileSync(wasmPath));

/** Windows 7 stops at these two. */
const BROWSERS = ["chrome109", "firefox115"];

async function bundle(entry: string, options: BuildOptions = {}): Promise<string> {
  const shared = { bundle: true, minify: true, target: BROWSERS, charset: "utf8", legalComments: "inline" } as const;
  const { outputFiles } = await build({ entryPoints: [entry], ...shared, ...options, write: false });
  return outputFiles.map((file) => file.text).join("");
}

/** The engine itself says what the page offers, and draws the sheet that shows while it loads. */
async function firstScreen(): Promise<object> {
  const module = join(glueFolder, "kamni.mjs");
  writeFileSync(module, readFileSync(gluePath));
  Object.assign(globalThis, { reportProgress: () => undefined });
  const glue = (await import(pathToFileURL(module).href)) as typeof Glue;
  glue.initSync({ module: new WebAssembly.Module(wasm) });
  function ask<Op extends keyof Operations>(op: Op, request: Operations[Op][0]): Operations[Op][1] {
    const reply = JSON.parse(glue.call(JSON.stringify({ op, ...request }), new Uint8Array()).json) as Reply<Op>;
    if ("error" in reply) throw new Error(reply.error.text);
    return reply.value;
  }
  const catalogue = ask("catalogue", {});
  const request = { ...catalogue.request, count: 1, seed: "1" };
  const set = ask("assemble", {
    origin: { from: "new" },
    bank: null,
    request,
    pupils: null,
    met_before: [],
    met_since: [],
    swaps: [],
  });
  return { catalogue, set, sheet: ask("preview", { run: set.run, look: request.look, booklet: "tasks", index: 0 }) };
}

/** Compressing takes two minutes, so the result is kept, with the hash of the engine that it was made from. */
function compressedEngine(): Uint8Array {
  const packedPath = `${wasmPath}.br`;
  const hashPath = `${packedPath}.sha256`;
  const hash = createHash("sha256").update(wasm).digest("hex");
  if (!existsSync(hashPath) || readFileSync(hashPath, "utf8") !== hash) {
    const params = { [constants.BROTLI_PARAM_LGWIN]: constants.BROTLI_MAX_WINDOW_BITS };
    writeFileSync(packedPath, brotliCompressSync(wasm, { params }));
    writeFileSync(hashPath, hash);
  }
  return readFileSync(packedPath);
}

const engine = compressedEngine();
const worker = await bundle("src/engine/worker.ts", { alias: { "engine-glue": gluePath } });
const unpacker = await bundle("src/engine/unpacker.ts", {
  alias: { "brotli-decoder-bytes": "brotli-dec-wasm/web/bg.wasm" },
  loader: { ".wasm": "binary" },
});
const define = {
  WORKER_SOURCE: JSON.stringify(worker),
  UNPACKER_SOURCE: JSON.stringify(unpacker),
  FIRST_SCREEN: JSON.stringify(await firstScreen()),
};
const parts: Record<string, string> = {
  style: await bundle("src/style/index.css"),
  script: await bundle("src/main.tsx", { define }),
  engine: toPieces(engine),
};
const page = readFileSync("src/index.html", "utf8").replace(/\/\* (\w+) \*\//g, (_, name: string) => parts[name] ?? "");
writeFileSync(output, page);
console.log(`${output}: ${(statSync(output).size / 1e6).toFixed(1)} MB`);
