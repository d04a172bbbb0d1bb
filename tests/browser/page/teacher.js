// Opens the built page by file:// with no network. KAMNI_PAGE names it.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { after, before } from "node:test";
import { fileURLToPath, pathToFileURL } from "node:url";
import { strFromU8, unzipSync } from "fflate";
import { chromium } from "playwright-core";
import { chromiumPath, desk, inProject, jsonLines, kamni } from "../support.js";

export const address = pathToFileURL(process.env.KAMNI_PAGE ?? inProject("target/kamni.html")).href;
let browser;

export function useChromium() {
  before(async () => void (browser = await chromium.launch({ executablePath: chromiumPath })));
  after(() => browser?.close());
}

/** A browser with nothing stored. A request, a script error or a console error fails the test. With a `site`, the `file` seems to come from there. */
export async function open(t, { prepare, site, file = fileURLToPath(address), ...options } = {}) {
  const context = await browser.newContext({ viewport: { width: 1366, height: 768 }, offline: true, locale: "ru", ...options });
  context.setDefaultTimeout(Number(process.env.KAMNI_PATIENCE ?? 90_000));
  const troubles = [];
  context.on("weberror", (failure) => troubles.push(failure.error().message));
  context.on("console", (message) => message.type() === "error" && troubles.push(message.text()));
  context.on("request", (request) => /^(blob|data):/.test(request.url()) || request.url().startsWith(site ?? address) || troubles.push(request.url()));
  t.after(async () => {
    await context.close();
    assert.deepEqual(troubles, []);
  });
  if (prepare) await context.addInitScript(prepare);
  if (site) await context.route(site, (route) => route.fulfill({ path: file }));
  return newTab(context, site);
}

export async function newTab(context, site = address) {
  const page = await context.newPage();
  await page.goto(site);
  return page;
}

export const button = (scope, name) => scope.getByRole("button", { name, exact: true });
export const field = (scope, name) => scope.getByLabel(name, { exact: true }).or(scope.getByRole("combobox", { name, exact: true }));
export const go = (page, name) => page.getByRole("navigation").getByRole("link", { name }).click();
export const sees = (scope, text) => scope.getByText(text).first().waitFor();
export const choose = (page, name) => page.getByRole("radiogroup").getByText(name, { exact: true }).click();
export const pick = (page, name, content) => page.locator("input[type=file]").last().setInputFiles({ name, mimeType: "application/octet-stream", buffer: Buffer.from(content) });

/** The words on the pages, once they show the present settings. */
export async function preview(page) {
  await page.evaluate(() => new Promise(requestAnimationFrame));
  return page.locator(".pages[aria-busy=false] p").textContent();
}

export async function setCode(page, code) {
  await page.locator("details").evaluate((details) => void (details.open = true));
  await field(page, "Код комплекта").fill(String(code));
}

/** Clicks, and returns the path of the file that this saves. */
export async function download(page, name) {
  const [saved] = await Promise.all([page.waitForEvent("download"), button(page, name).click()]);
  const path = join(mkdtempSync(join(desk, "saved-")), saved.suggestedFilename());
  await saved.saveAs(path);
  return path;
}

export async function addClass(page, name, list) {
  await go(page, "Классы");
  await field(page, "Название").fill(name);
  await page.locator("textarea").fill(list);
  await button(page, "Сохранить класс").click();
  await sees(page, "Вот комплект для него");
}

/** Takes the answers from the preview of a table. */
export async function bring(page) {
  await button(page, "Перенести ответы").click();
  await page.getByRole("dialog").waitFor({ state: "detached" });
  await sees(page, "Перенесено работ");
}

/** A column of the marking grid, once it shows what has been typed. */
export async function scores(page, column = "score") {
  await page.evaluate(() => new Promise(requestAnimationFrame));
  await page.locator(".tally[aria-busy=false]").waitFor();
  return page.locator(`td.${column}`).allTextContents();
}

/** Puts items into the page's database, as an earlier page left them, and opens the page again. */
export async function store(page, items) {
  await page.evaluate(async (all) => {
    const request = indexedDB.open("kamni", 1);
    await new Promise((resolve) => (request.onsuccess = resolve));
    const transaction = request.result.transaction("items", "readwrite");
    for (const item of all) transaction.objectStore("items").put(item);
    await new Promise((resolve) => (transaction.oncomplete = resolve));
  }, items);
  await page.reload();
}

export const keysOf = (path) => solved(path).map(({ questions }) => questions.map(({ answer }) => answer.join(" ")));
export const unzip = (path) => unzipSync(readFileSync(path));
export const textIn = (path, name) => strFromU8(unzip(path)[name]);
export const pdfText = (bytes, ...flags) => execFileSync("pdftotext", [...flags, "-", "-"], { input: bytes, encoding: "utf8" }).replace(/\s+/g, " ");
/** The command line's own solution of a downloaded run. */
export const solved = (path) => jsonLines(kamni("solve", path, "--json"));
export const idsOf = (path) => solved(path).map(({ id }) => id);

/** Saves the screen, if KAMNI_PICTURES names a folder. */
export async function picture(page, name) {
  if (process.env.KAMNI_PICTURES) await page.screenshot({ path: join(process.env.KAMNI_PICTURES, `${name}.png`) });
}

/** All that the page keeps, as the text of its saved file. */
export async function savedFile(page) {
  await go(page, "Сохранённое");
  return readFileSync(await download(page, "Сохранить всё в файл"), "utf8");
}

export async function editList(page, edit) {
  await go(page, "Классы");
  await button(page, "Изменить").click();
  await page.locator("textarea").fill(edit(await page.locator("textarea").inputValue()));
}

export async function openForm(page) {
  await go(page, "Своя задача");
  await choose(page, "Заполнить форму");
}

/** The keys of a problem of one's own, once they are those of what has been typed. */
export async function answers(page) {
  await page.evaluate(() => new Promise(requestAnimationFrame));
  await page.locator("[aria-busy=false] .answers").waitFor();
  return page.locator(".answer b").allTextContents();
}
