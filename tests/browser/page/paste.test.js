// Statements that are pasted in as text.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { desk, inProject, kamni } from "../support.js";
import { answers, button, choose, download, field, go, keysOf, newTab, open, pick, picture, sees, solved, useChromium } from "./teacher.js";

useChromium();

const statement = (name) => readFileSync(inProject(`tests/data/statements/${name}.txt`), "utf8");

async function paste(page, text) {
  await go(page, "Своя задача");
  await page.locator("textarea").fill(text);
}

test("a pasted statement gives its keys, fills the form, outlives a reload and makes a class set", async (t) => {
  const page = await open(t);
  await paste(page, statement("two-piles"));
  assert.deepEqual(await answers(page), ["7", "4"]);
  await sees(page.locator(".sentences"), "конец игры: a + b ≥ 61");
  await sees(page.locator(".stage"), /Маша\sи\sАйдар/);
  await picture(page, "pasted");
  await page.reload();
  assert.deepEqual(await answers(page), ["7", "4"]);

  await choose(page, "Заполнить форму");
  await field(page, "Количество камней в конце игры").fill("70");
  assert.equal(await field(page, "Первый игрок").inputValue(), "Маша");
  await choose(page, "Вставить текст");
  await sees(page.locator(".stage"), /не\sменее\s61/);
  await choose(page, "Заполнить форму");
  assert.equal(await field(page, "Количество камней в конце игры").inputValue(), "70");

  await choose(page, "Вставить текст");
  await button(page, "Составить похожие").click();
  await field(page, "Вариантов").fill("3");
  assert.equal(solved(await download(page, "Скачать комплект")).length, 3);
});

test("words that are not understood are marked, and nothing is printed until the form has dealt with them", async (t) => {
  const page = await open(t);
  await paste(page, statement("one-pile").replace("три камня", "три синих камня"));
  assert.equal(await page.locator("mark").textContent(), "синих");
  assert.equal(await page.locator(".answer").count(), 0);
  assert.ok(await button(page, "К печати").isDisabled());
  await picture(page, "refused");

  await button(page, "Закончить в форме").click();
  assert.equal(await field(page, "Количество камней в конце игры").inputValue(), "14");
  await picture(page, "unfinished");
  await field(page, "Ход 1: действие").selectOption("take");
  await field(page, "Ход 1: число").fill("3");
  await button(page, "Добавить ход").click();
  await field(page, "Ход 2: действие").selectOption("divide_down");
  await field(page, "Ход 2: число").fill("2");
  await sees(page.locator(".answer").last(), "65 64");
  await page.reload();
  await sees(page.locator(".stage"), "синих");
  assert.ok(await button(page, "К печати").isDisabled());
  await button(page, "Всё учтено").click();
  await button(page, "К печати").click();
  assert.deepEqual(keysOf(await download(page, "Скачать комплект")), [["30", "65 64"]]);
});

test("an undo brings an unfinished problem back with its warning, and the formulas have no answers to go stale", async (t) => {
  const page = await open(t);
  await paste(page, statement("one-pile").replace("три камня", "три синих камня"));
  await button(page, "Закончить в форме").click();
  await button(page, "Всё учтено").waitFor();

  await choose(page, "Вставить текст");
  await page.locator("textarea").fill(statement("two-piles"));
  await sees(page.locator(".stage"), /Маша\sи\sАйдар/);
  await choose(page, "Записать формулами");
  const formulas = await field(page, "Текст задачи").inputValue();
  assert.match(formulas, /a \+ b >= 61/);
  assert.doesNotMatch(formulas, /answer/);
  assert.equal(await button(page, "Всё учтено").count(), 0);

  await button(page, "↶ Вернуть прежние правила").click();
  await sees(page.locator(".stage"), "синих");
  // The form now holds another problem than the box, so it is filled in anew.
  await choose(page, "Вставить текст");
  await sees(page.locator(".stage"), /Маша\sи\sАйдар/);
  await choose(page, "Заполнить форму");
  assert.equal(await field(page, "Количество камней в конце игры").inputValue(), "61");
});

test("each tab keeps its own pasted text", async (t) => {
  const first = await open(t);
  await paste(first, statement("two-piles"));
  const second = await newTab(first.context());
  await paste(second, statement("one-pile"));
  await first.reload();
  assert.equal(await first.locator("textarea").inputValue(), statement("two-piles"));
});

test("a collection gives a bank and a list of what was refused, and a Word file is read too", async (t) => {
  const page = await open(t);
  const unknown = statement("one-pile").replace("три камня", "три синих камня");
  await paste(page, [statement("one-pile"), unknown, statement("restricted")].join("\n"));
  await sees(page, "Прочитано и решено: 2.");
  await picture(page, "collection");
  await button(page, "Задача 2").click();
  assert.equal(await page.locator("mark").textContent(), "синих");
  await button(page, "Все решённые — в банк…").click();
  await button(page, "Добавить").click();
  await sees(page, "Добавлено задач: 2.");

  const run = join(desk, "word");
  kamni("render", inProject("tests/data/statements/two-piles.txt"), "--format", "docx", "--out", run);
  await pick(page, "задача.docx", readFileSync(join(run, "tasks.docx")));
  await sees(page.locator(".stage"), /Маша\sи\sАйдар/);
  assert.deepEqual(await answers(page), ["7", "4"]);
});
