// Typst's crates embed data for features that kamni's layouts never use, and have no switches to leave it out.
// The page runs only the built-in layouts, so there that data is overwritten with zeros, which compress to nothing.
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { dirname, join } from "node:path";

/** The crates' files that the engine holds and never reads. */
const UNUSED = [
  // The layouts set `hyphenate: false`. Russian stays, so that turning it on would work.
  { crate: "hypher", files: /^tries.(?!ru\.)/ },
  // The layouts give `raw` no theme, so no code is highlighted.
  { crate: "two-face", files: /^generated.syntaxes-/ },
  // A sheet has no bibliography.
  { crate: "hayagriva", files: /^archive./ },
  // These fonts are for PDF files that are placed as pictures.
  { crate: "typst-assets", files: /^files.fonts.Foxit/ },
];

/** A shorter file might match other bytes of the engine by chance. */
const SHORTEST_FILE = 1_000;

interface Crate {
  name: string;
  manifest_path: string;
}

function cratesOfEngine(): Crate[] {
  const options = ["--locked", "--format-version=1", "--filter-platform=wasm32-unknown-unknown"];
  const json = execFileSync("cargo", ["metadata", ...options], { encoding: "utf8", maxBuffer: Infinity });
  return (JSON.parse(json) as { packages: Crate[] }).packages;
}

/** The contents of those files of the crate whose paths within it match. */
function filesOf(crate: Crate, pattern: RegExp): Buffer[] {
  const folder = dirname(crate.manifest_path);
  const names = readdirSync(folder, { recursive: true, encoding: "utf8" }).filter((name) => pattern.test(name));
  const paths = names.map((name) => join(folder, name)).filter((path) => statSync(path).isFile());
  return paths.map((path) => readFileSync(path)).filter((content) => content.length >= SHORTEST_FILE);
}

export function withoutUnusedData(engine: Buffer): Buffer<ArrayBuffer> {
  const crates = cratesOfEngine();
  const blanked = Buffer.from(engine);
  for (const { crate, files } of UNUSED) {
    const contents = crates.filter(({ name }) => name === crate).flatMap((found) => filesOf(found, files));
    let isAnyFound = false;
    for (const content of contents) {
      const start = engine.indexOf(content);
      if (start < 0) continue;
      blanked.fill(0, start, start + content.length);
      isAnyFound = true;
    }
    if (!isAnyFound) throw new Error(`the engine holds none of the data of ${crate}: bring UNUSED up to date`);
  }
  return blanked;
}
