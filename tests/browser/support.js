// What the browser tests share. KAMNI names the binary, and CHROMIUM and FIREFOX the browsers.
import { execFileSync } from "node:child_process";
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";

export const inProject = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));
export const desk = mkdtempSync(join(tmpdir(), "kamni-"));
process.on("exit", () => rmSync(desk, { recursive: true }));

const binary = process.env.KAMNI ?? inProject("target/debug/kamni");
export const kamni = (...line) => execFileSync(binary, line, { cwd: desk, encoding: "utf8", maxBuffer: 1 << 28, stdio: "pipe" });
export const jsonLines = (text) => text.trim().split("\n").map((line) => JSON.parse(line));

const onPath = (...names) => process.env.PATH.split(delimiter).flatMap((folder) => names.map((name) => join(folder, name))).find(existsSync);
export const chromiumPath = process.env.CHROMIUM ?? onPath("chromium");
export const firefoxPath = process.env.FIREFOX ?? onPath("firefox-esr", "firefox");
