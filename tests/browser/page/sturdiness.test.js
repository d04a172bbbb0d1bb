// Whoever uses it, on whatever, and whatever goes wrong.
import assert from "node:assert/strict";
import { existsSync, mkdtempSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { setTimeout as pause } from "node:timers/promises";
import axe from "axe-core";
import puppeteer from "puppeteer-core";
import { desk, firefoxPath } from "../support.js";
import { addClass, address, button, choose, download, field, go, open, pdfText, pick, picture, preview, sees, solved, unzip, useChromium } from "./teacher.js";

useChromium();

for (const [name, options] of Object.entries({ "a laptop": { viewport: { width: 1280, height: 720 } }, "a phone in the dark": { viewport: { width: 360, height: 740 }, colorScheme: "dark" } })) {
  test(`on ${name}, no screen has a serious axe-core finding or runs off the side`, async (t) => {
    const page = await open(t, options);
    await page.evaluate(axe.source);
    const inspect = async (screen, sign) => {
      await page.locator(sign).first().waitFor();
      const { violations } = await page.evaluate(() => window.axe.run({ resultTypes: ["violations"] }));
      const serious = violations.filter(({ impact }) => ["serious", "critical"].includes(impact));
      assert.deepEqual(serious.map(({ id, nodes }) => `${screen}: ${id}: ${nodes[0].html}`), []);
      assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth), screen);
      await picture(page, `${name} ${screen}`);
      await page.keyboard.press("Escape");
    };
    await inspect("set", ".pages[aria-busy=false]");
    await page.getByText("Выбрать вид игр").click();
    await inspect("kinds", "dialog");
    await button(page, "Word и другие…").click();
    await inspect("formats", "dialog");
    await button(page, "Тест за компьютером…").click();
    await inspect("test", "dialog");
    await addClass(page, "11 А", "Иванова Анна\nЛи Ян");
    await download(page, "Скачать комплект");
    await go(page, "Классы");
    await inspect("classes", ".line");
    await go(page, "Своя задача");
    await page.locator("textarea").fill("За ход можно добавить 1 синий камень. Игра завершается, когда в куче не менее 29 камней.");
    await inspect("paste", "mark");
    await button(page, "Очистить").click();
    await choose(page, "Заполнить форму");
    await field(page, "Вопрос 2: что найти").selectOption("one");
    await inspect("form", "[aria-busy=false] .faulty");
    await choose(page, "Записать формулами");
    await inspect("text", "[aria-busy=false] .faulty");
    await go(page, "Банки задач");
    await inspect("banks", ".card");
    await page.locator(".card").first().click();
    await page.getByText("Решение", { exact: true }).click();
    await inspect("problem", "dialog details[open]");
    await go(page, "Проверка работ");
    await page.locator("tbody input").first().fill("0");
    await inspect("marks", ".wrong");
    await button(page, "Исправить: Ли Ян").click();
    await inspect("correction", "dialog");
    await button(page, "Успеваемость").click();
    await inspect("term", ".term td[data-mark]");
    await button(page, "Иванова Анна").click();
    await inspect("pupil", "dialog .tally[aria-busy=false]");
    await go(page, "Проверка работ");
    await pick(page, "ответы.csv", "Ответы 11 А\n№;ФИО;Задание 19;19 / Баллы;Задание 20;Задание 21\n1;Иванова Аня;5;0;6 7;8\n2;Ли Ян;#REF!;0;6 7;8\nИтого;2");
    await inspect("answers", "dialog .unmatched");
    await go(page, "Классы");
    await pick(page, "список.csv", "№;Ученик;Родитель;Уровень\n1;Ким Ия;Ким Олег;простой\n2;Цой Лев;Цой Зоя;\nВсего: 2");
    await inspect("list", "dialog .taken");
    await go(page, "Сохранённое");
    await inspect("saved", ".line");
  });
}

test("a bad file, too large a request and Cancel lose nothing that was typed", async (t) => {
  const page = await open(t);
  await field(page, "Заголовок").fill("Зачёт");
  await field(page, "Вариантов").fill("100000");
  await sees(page.getByRole("alert"), "500");
  await field(page, "Вариантов").fill("500");
  await button(page, "Скачать комплект").click();
  await button(page.getByRole("region", { name: "Сообщения" }), "Отменить").click();
  await sees(page, "Отменено.");
  await go(page, "Классы");
  await page.locator("textarea").fill("Ли Ян");
  await pick(page, "фото.xlsx", "PK\x03\x04 не таблица");
  await sees(page.getByRole("alert"), "фото.xlsx");
  await page.keyboard.press("Escape");
  assert.equal(await page.locator("textarea").inputValue(), "Ли Ян");
  await go(page, "Комплект");
  await field(page, "Вариантов").fill("1");
  assert.match(pdfText(unzip(await download(page, "Скачать комплект"))["tasks.pdf"]), /Зачёт/);
});

test("a crash of the engine costs one job", async (t) => {
  const prepare = () => {
    const post = Worker.prototype.postMessage;
    // A request that is no string throws inside the engine's call, as a panic does.
    Worker.prototype.postMessage = function (message) {
      post.call(this, message.request?.includes("Авария") ? { ...message, request: null } : message);
    };
  };
  const page = await open(t, { prepare });
  await field(page, "Заголовок").fill("Авария");
  await sees(page.getByRole("alert"), "Не удалось выполнить");
  await field(page, "Заголовок").fill("Зачёт");
  assert.match(await preview(page), /Вариант/);
});

test("a file that was copied in part says so", async (t) => {
  const whole = readFileSync(new URL(address));
  const path = join(desk, "part.html");
  writeFileSync(path, whole.subarray(0, Math.floor(whole.length * 0.9)));
  const page = await open(t, { site: "https://school.test/part.html", file: path });
  await sees(page.getByRole("alert"), "файл скопирован не целиком");
});

test("Firefox shows a sheet and downloads a set", async (t) => {
  const folder = mkdtempSync(join(desk, "firefox-"));
  const extraPrefsFirefox = { "browser.download.folderList": 2, "browser.download.dir": folder };
  const browser = await puppeteer.launch({ browser: "firefox", executablePath: firefoxPath, extraPrefsFirefox });
  t.after(() => browser.close());
  const page = await browser.newPage();
  page.setDefaultTimeout(120_000);
  const troubles = [];
  page.on("pageerror", (error) => troubles.push(error.message));
  page.on("console", (message) => message.type() === "error" && troubles.push(message.text()));
  await page.goto(address);
  await page.waitForFunction(() => document.querySelector(".pages[aria-busy=false] img")?.naturalWidth > 0);
  await page.click(".panel-foot .primary");
  await page.waitForSelector(".toast .done");
  const saved = () => readdirSync(folder).map((name) => join(folder, name)).find((path) => path.endsWith(".zip") && existsSync(path) && statSync(path).size > 0);
  for (let tries = 0; !saved() && tries < 100; tries++) await pause(200);
  assert.equal(solved(saved()).length, 30);
  assert.deepEqual(troubles, []);
});
