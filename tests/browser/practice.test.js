// Drives practice.html in headless Chromium.
import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, before, test } from "node:test";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";
import { chromiumPath, desk, inProject, jsonLines, kamni } from "./support.js";

let browser;

before(async () => {
  kamni("render", inProject("tests/data/tutorials.yaml"), "--format", "practice", "--out", "tutorials");
  browser = await chromium.launch({ executablePath: chromiumPath });
});

after(() => browser?.close());

/** Opens a run on a phone with no network. A script error or a request fails the test. */
async function open(t, run = "tutorials") {
  const context = await browser.newContext({ viewport: { width: 360, height: 740 }, offline: true });
  const page = await context.newPage();
  const troubles = [];
  page.on("pageerror", (error) => troubles.push(error.message));
  page.on("request", (request) => request.isNavigationRequest() || troubles.push(request.url()));
  t.after(async () => {
    await context.close();
    assert.deepEqual(troubles, []);
  });
  await page.goto(pathToFileURL(join(desk, run, "practice.html")).href);
  return page;
}

async function answer(page, task, typed) {
  const question = page.locator(".question").nth(task);
  await question.locator("input").fill(typed);
  await page.keyboard.press("Enter");
  return question.locator(".verdict").innerText();
}

async function begin(page, s, side) {
  await page.selectOption("[name=side]", side);
  await page.fill("[name=s]", String(s));
  await page.keyboard.press("Enter");
}

const move = (page, to) => page.getByRole("button", { name: `→ ${to}`, exact: true }).click();

test("answers are checked", async (t) => {
  const page = await open(t);
  assert.match(await answer(page, 0, "25"), /Неверно/);
  assert.match(await answer(page, 0, " 24 "), /Верно/);
  assert.match(await answer(page, 1, "42 23"), /по возрастанию/);
  assert.match(await answer(page, 1, "2342"), /Неверно/);
  assert.match(await answer(page, 1, "23, 42"), /Верно/);
  assert.match(await page.innerText("#progress"), /2 из 12/);
});

test("hints open one by one from the keyboard, then the solution, and all fits a phone", async (t) => {
  const page = await open(t);
  const steps = page.locator(".question").nth(2).locator("details");
  await page.locator(".question").nth(2).locator("button").focus();
  for (let opened = 0; opened < (await steps.count()); opened += 1) {
    await steps.nth(opened).waitFor();
    assert.equal(await steps.filter({ visible: true }).count(), opened + 1);
    await page.keyboard.press("Tab");
    await page.keyboard.press("Enter");
  }
  assert.match(await steps.last().innerText(), /Ответ: 39/);
  await page.click(".whole summary");
  assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
});

test("the opponent punishes a slip and shows where the win was lost", async (t) => {
  const page = await open(t);
  await begin(page, 23, "Петю");
  await move(page, "(7, 26)");
  assert.match(await page.innerText(".log li strong"), /\(7, 46\)/);
  while (await page.locator(".moves button").count()) await page.keyboard.press("Enter");
  assert.match(await page.innerText(".game .verdict"), /проиграли/);

  await begin(page, 23, "Петю");
  await move(page, "(7, 46)");
  await move(page, "(10, 92)");
  assert.match(await page.innerText(".game .verdict"), /выиграли/);
  assert.equal(await page.locator(".log strong").count(), 0);

  await begin(page, 23, "Ваню");
  assert.deepEqual(await page.locator(".log li").allInnerTexts(), ["Петя: (7, 23) → (7, 46)"]);
  await begin(page, 93, "Ваню");
  assert.match(await page.innerText(".game .verdict"), /нельзя/);
});

test("progress survives a reload", async (t) => {
  const page = await open(t);
  await page.selectOption("#variant", { index: 2 });
  await answer(page, 0, "179");
  await page.locator("summary").first().click();
  await page.locator("details").nth(1).waitFor();
  await begin(page, 80, "Петю");
  await move(page, "78");
  const shown = await page.innerText("main");
  await page.reload();
  assert.equal(await page.innerText("main"), shown);
  assert.equal(await page.inputValue(".question input"), "179");
});

test("in every recipe the page's opponent agrees with kamni's solver", async (t) => {
  const runs = jsonLines(kamni("recipes", "--json")).map(({ name }) => {
    kamni("generate", name, "-n", "1", "--seed", "4", "--format", "yaml", "--out", name);
    return readFileSync(join(desk, name, "variants.yaml"), "utf8");
  });
  const unusual = readFileSync(inProject("tests/data/unusual.yaml"), "utf8").split("---\n");
  const finite = unusual.filter((problem) => !/is_prime|no_repeat/.test(problem));
  writeFileSync(join(desk, "all.yaml"), [...runs, ...finite].join("---\n"));
  kamni("render", "all.yaml", "--format", "practice", "--out", "all");
  const page = await open(t, "all");
  for (const [index, { id, starts }] of jsonLines(kamni("analyze", "all", "--json")).entries()) {
    const sample = [0.3, 0.45, 0.6, 0.9].map((share) => starts[Math.floor(share * starts.length)]);
    const positions = sample.map(({ position }) => [...position, 0, 0, 0].slice(0, 4));
    const found = await page.evaluate(`${JSON.stringify(positions)}.map((p) => solve(games[${index}], p).outcome(p))`);
    const tierOf = ({ sign, plies }) => (sign > 0 ? plies | 1 : sign < 0 ? plies + (plies % 2) : null);
    assert.deepEqual(found.map(tierOf), sample.map(({ tier }) => tier), id);
  }
});
