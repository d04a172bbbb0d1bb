// Drives test.html, and marks what it gives on the command line.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { after, before, test } from "node:test";
import { pathToFileURL } from "node:url";
import axe from "axe-core";
import { chromium } from "playwright-core";
import puppeteer from "puppeteer-core";
import { answer, begin, handedIn, press } from "./pupil.js";
import { chromiumPath, desk, firefoxPath, inProject, jsonLines, kamni } from "./support.js";

let browser;
const addressOf = (file) => pathToFileURL(join(desk, file)).href;
const keysOf = (run) => jsonLines(kamni("solve", run, "--json")).map(({ questions }) => questions.map(({ answer: numbers }) => numbers.join(" ")));

function made(name, ...options) {
  kamni("generate", "--roster", "class.txt", "--seed", "1", "--format", "test", "--out", name, ...options);
  return keysOf(name);
}

/** `grade` exits with 1 if something is left to settle. */
function graded(run, ...inputs) {
  try {
    return jsonLines(kamni("grade", run, ...inputs, "--json"));
  } catch ({ stdout }) {
    return jsonLines(stdout);
  }
}

function pasted(...codes) {
  writeFileSync(join(desk, "chat.txt"), codes.map((code) => `Ученик, 10:45\nвот ${code} спасибо`).join("\n"));
  return "chat.txt";
}

before(async () => {
  writeFileSync(join(desk, "class.txt"), "Иванова Анна\nЛи Ян\nЦой Лев");
  browser = await chromium.launch({ executablePath: chromiumPath });
});
after(() => browser?.close());

async function open(t, file, options = {}) {
  const context = await browser.newContext({ offline: true, ...options });
  const troubles = [];
  context.on("weberror", (failure) => troubles.push(failure.error().message));
  context.on("request", (request) => request.isNavigationRequest() || request.url().startsWith("blob:") || troubles.push(request.url()));
  t.after(async () => {
    await context.close();
    assert.deepEqual(troubles, []);
  });
  const page = await context.newPage();
  await page.goto(addressOf(file));
  return page;
}

test("the second click of a double one saves no answer to the next task", async (t) => {
  const keys = made("double");
  const page = await open(t, "double/test.html");
  await begin(page, "Ли Ян");
  await answer(page, [keys[1][0]]);
  await page.getByRole("button", { name: "Сохранить ответ" }).dispatchEvent("click", { detail: 2 });
  assert.equal(await page.innerText("#text .trouble"), "");
  await press(page, "Сохранить ответ");
  assert.notEqual(await page.innerText("#text .trouble"), "");
});

test("on a phone each screen is sound, and an answer of the wrong shape is pointed out", async (t) => {
  const keys = made("shape");
  const page = await open(t, "shape/test.html", { viewport: { width: 360, height: 740 } });
  await page.evaluate(axe.source);
  const inspect = async (screen) => {
    await page.locator(`#${screen}`).waitFor();
    const { violations } = await page.evaluate(() => window.axe.run({ resultTypes: ["violations"] }));
    assert.deepEqual(violations.filter(({ impact }) => ["serious", "critical"].includes(impact)).map(({ id, nodes }) => `${id}: ${nodes[0].html}`), []);
    assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth), screen);
    if (process.env.KAMNI_PICTURES) await page.screenshot({ path: join(process.env.KAMNI_PICTURES, `test ${screen}.png`) });
  };
  await inspect("start");
  assert.doesNotMatch(await page.innerText("body"), /Два игрока/);
  await begin(page, "Ли Ян");
  await answer(page, [keys[1][0]]);
  await page.locator("#text input").first().fill("1718");
  await press(page, "Сохранить ответ");
  assert.match(await page.innerText("#text .trouble"), /два числа/);
  assert.deepEqual(await page.locator("nav .answered").allInnerTexts(), ["19"]);
  await inspect("work");
  await press(page, "Завершить работу");
  assert.match(await page.innerText("#review"), /1718\s+В ответе должно быть два числа.*Ответа нет.*Всё равно сдать/s);
  await inspect("review");
  const { code } = await handedIn(page);
  await inspect("done");
  assert.match(code, /^([KTPMACEHX2-79]{5}-){3,5}[KTPMACEHX2-79]{1,5}$/);
  assert.deepEqual(graded("shape", pasted(code)).map(({ score }) => score), [null, 1, null]);
});

test("a closed tab loses nothing, two tabs agree, and the next pupil can't open or undo the work by accident", async (t) => {
  const keys = made("turns");
  const first = await open(t, "turns/test.html");
  await begin(first, "Иванова Анна");
  await first.locator("#text input").pressSequentially(keys[0][0]);
  const page = await first.context().newPage();
  await page.goto(first.url());
  page.once("dialog", (dialog) => dialog.dismiss());
  await begin(page, "Иванова Анна");
  assert.equal(await page.locator("#text input").count(), 0);
  await begin(page, "Ли Ян");
  assert.equal(await page.inputValue("#text input"), "");
  await press(page, "Это не моя работа");
  page.once("dialog", (dialog) => dialog.accept());
  await begin(page, "Иванова Анна");
  assert.equal(await page.inputValue("#text input"), keys[0][0]);
  await answer(page, keys[0]);
  const { code } = await handedIn(page);
  assert.equal(await first.textContent(".code"), code);
  await press(page, "Освободить место следующему ученику");
  await page.reload();
  await page.locator("#start").waitFor();
  assert.equal(await page.locator(".code").count(), 0);
  assert.equal(graded("turns", pasted(code))[0].score, 3);
});

test("a power cut loses no keystroke", async () => {
  made("power");
  const profile = mkdtempSync(join(desk, "profile-"));
  const sitDown = async () => {
    const context = await chromium.launchPersistentContext(profile, { executablePath: chromiumPath });
    const page = await context.newPage();
    page.on("dialog", (dialog) => dialog.accept());
    await page.goto(addressOf("power/test.html"));
    await begin(page, "Цой Лев");
    return page;
  };
  const page = await sitDown();
  await page.locator("#text input").pressSequentially("123");
  await page.evaluate(`new Promise((done) => (Sittings.backup.transaction("sittings").oncomplete = done))`);
  const closed = page.context().waitForEvent("close");
  execFileSync("pkill", ["-KILL", "-f", profile]);
  await closed;
  const again = await sitDown();
  assert.equal(await again.inputValue("#text input"), "123");
  await again.context().close();
});

test("the time runs out even while the page is closed, and a file has the time of each task", async (t) => {
  const keys = made("timed", "--minutes", "30");
  const page = await open(t, "timed/test.html");
  await page.clock.install();
  await page.reload();
  await begin(page, "Иванова Анна");
  await page.clock.fastForward("07:00");
  await answer(page, [keys[0][0]]);
  assert.match(await page.innerText("#clock"), /Осталось 00:2[23]/);
  await page.goto("about:blank");
  await page.clock.fastForward("02:00:00");
  const { file } = await handedIn(page, () => page.goto(addressOf("timed/test.html")));
  assert.match(await page.innerText("#done h2"), /Время вышло/);
  const [{ score, seconds }] = graded("timed", dirname(file));
  assert.deepEqual([score, ...Object.values(seconds).map((time) => Math.round(time / 60))], [1, 7, 23, 0]);
});

test("a code outlasts a corrected name and a late pupil, and is refused by another work", async (t) => {
  const keys = made("kept", "--split", "--each", "2");
  const page = await open(t, "kept/tests/variant-02.html");
  await press(page, "Начать работу");
  await answer(page, [...keys[2], ...keys[3].with(2, "0")]);
  const { code } = await handedIn(page);
  writeFileSync(join(desk, "later.txt"), "Абрамов Олег\nИванова Анна\nЛи Янь\nЦой Лев");
  kamni("generate", "--roster", "later.txt", "--keep", "kept", "--out", "kept", "--force", "--rename", "Ли Ян=Ли Янь");
  assert.deepEqual(graded("kept", pasted(code)).map(({ score }) => score), [null, null, 5, null]);
  kamni("generate", "--roster", "class.txt", "--seed", "2", "--each", "2", "--format", "yaml", "--out", "other");
  assert.deepEqual(graded("other", "chat.txt").map(({ score }) => score), [null, null, null]);
});

test("with no list a pupil types a name, and every form of answer comes back", async (t) => {
  writeFileSync(join(desk, "forms.yaml"), readFileSync(inProject("tests/data/version-2.yaml")));
  kamni("render", "forms.yaml", "--format", "test", "--out", "forms");
  const page = await open(t, "forms/test.html");
  const codes = [];
  for (const [index, { questions }] of jsonLines(kamni("solve", "forms", "--json")).entries()) {
    await begin(page, `Д’Артаньян Ёж ${"абвгдежзиклмн"[index]}`, index + 1);
    for (const task of new Set(questions.map((question) => question.task))) {
      for (const [part, { ask, key, answer: numbers }] of questions.filter((question) => question.task === task).entries()) {
        const cells = await page.locator("#text .question").nth(part).locator("input").all();
        const texts = ask === "winner" ? [key] : ask === "all" ? [numbers.join(", ")] : numbers.map(String);
        for (const [place, cell] of cells.entries()) await cell.fill(texts[place]);
      }
      await press(page, "Сохранить ответ");
    }
    codes.push((await handedIn(page)).code);
    await press(page, "Освободить место следующему ученику");
  }
  const works = graded("forms", pasted(...codes));
  assert.deepEqual(works.map(({ mark }) => mark), codes.map(() => 5));
  assert.equal(works[0].pupil, "Д’Артаньян Ёж А");
});

test("without scripts the statements show, and without storage the test still works", async (t) => {
  const keys = made("bare");
  const plain = await open(t, "bare/test.html", { javaScriptEnabled: false });
  assert.match(await plain.innerText("body"), /iPhone.*Вариант 3 · Цой Лев\s+Два игрока.*Задание 21/s);
  const page = await open(t, "bare/test.html");
  await page.addInitScript(() => {
    for (const name of ["indexedDB", "localStorage", "sessionStorage"]) Object.defineProperty(window, name, { get: () => { throw new Error("denied"); } });
  });
  await page.reload();
  await begin(page, "Цой Лев");
  assert.match(await page.innerText("#unsaved"), /не сохраняет/);
  await answer(page, keys[2]);
  assert.equal(graded("bare", (await handedIn(page)).file)[2].score, 3);
});

test("Firefox keeps an answer through a reload, and gives a code", async (t) => {
  const keys = made("fox");
  const extraPrefsFirefox = { "browser.download.folderList": 2, "browser.download.dir": mkdtempSync(join(desk, "firefox-")) };
  const firefox = await puppeteer.launch({ browser: "firefox", executablePath: firefoxPath, extraPrefsFirefox });
  t.after(() => firefox.close());
  const page = await firefox.newPage();
  await page.goto(addressOf("fox/test.html"));
  await page.waitForSelector("#start", { visible: true });
  await page.select("#start select", "1");
  await page.click("#start .main");
  await page.type("#text input", keys[1][0]);
  await page.reload();
  await page.waitForSelector("#text input");
  await page.click("#finish");
  await page.click("#hand-in");
  assert.equal(graded("fox", pasted(await page.$eval(".code", (code) => code.textContent)))[1].score, 1);
});
