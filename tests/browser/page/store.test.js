// What earlier pages stored, what can't be read, and runs that go to the command line and back.
import assert from "node:assert/strict";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { desk, inProject, jsonLines, kamni } from "../support.js";
import { addClass, button, download, field, go, keysOf, open, pick, scores, sees, store, textIn, useChromium } from "./teacher.js";

useChromium();
const saved = (path) => JSON.parse(readFileSync(path, "utf8"));
const savedNow = async (page) => saved(await download(page, "Сохранить всё в файл")).items;

for (const version of [1, 2]) {
  const path = inProject(`tests/data/page-${version}.json`);
  const ways = {
    "saved file": (page) => pick(page, "копия.json", readFileSync(path)).then(() => sees(page, "Добавлено: 1 комплект, 1 класс, 1 банк.")),
    database: (page) => store(page, saved(path).items),
  };
  for (const [way, bring] of Object.entries(ways)) {
    test(`the ${way} of version ${version} opens whole`, async (t) => {
      const page = await open(t);
      await go(page, "Сохранённое");
      await bring(page);
      await button(page, "Проверить работы").click();
      await sees(page, "Проверено работ: 1");
      assert.deepEqual(await scores(page), ["3", ""]);
      await go(page, "Сохранённое");
      await pick(page, "копия.json", readFileSync(path));
      await sees(page, "здесь уже есть");
      assert.deepEqual((await savedNow(page)).map((item) => [item.kind, item.version]).sort(), [["bank", 2], ["class", 2], ["set", 2]]);
    });
  }
}

const released = inProject("../shared/released/2/page.json");
test("a teacher's term in version 1 keeps every answer, and its retakes find their work", { skip: !existsSync(released) }, async (t) => {
  const page = await open(t);
  await go(page, "Сохранённое");
  const { items } = saved(released);
  await store(page, items);
  await button(page, "Проверить работы").first().waitFor();
  const upgraded = await savedNow(page);
  const answersIn = (rows) => Object.values(rows).map(({ variant, answers }) => `${variant}: ${Object.values(answers).filter(Boolean)}`).filter((row) => !row.endsWith(": ")).sort();
  for (const old of items.filter(({ kind }) => kind === "set")) {
    assert.deepEqual(answersIn(upgraded.find(({ id }) => id === old.id).run.record.marks.works), answersIn(old.rows));
  }
  assert.equal(upgraded.filter(({ run }) => run?.record.marks.retake_of).length, 2);
  await go(page, "Классы");
  await button(page, "Успеваемость").click();
  await sees(page, "Решено с первой попытки");
  assert.deepEqual(await page.locator(".term tbody th").allTextContents(), items.find(({ kind }) => kind === "class").pupils.map(({ name }) => name));
  // His first two works were typed under «Кузнецв».
  const marks = await page.getByRole("row").filter({ hasText: "Кузнецов Илья" }).locator("td[data-mark]").allTextContents();
  assert.equal(marks.filter((mark) => /[2-5]$/.test(mark)).length, 3);
});

test("an item that can't be read is shown and kept, and one that lacks a newer option opens", async (t) => {
  const page = await open(t);
  await go(page, "Сохранённое");
  const set = saved(inProject("tests/data/page-2.json")).items.find(({ kind }) => kind === "set");
  delete set.run.record.request.look.grid;
  const unread = [{ version: 1, id: "a", name: "Испорченный", created: 1, kind: "set" }, { version: 99, id: "b", name: "Из будущего", created: 2, kind: "set" }];
  await store(page, [set, ...unread]);
  await sees(page, "Испорченный");
  await sees(page, "Из будущего");
  assert.deepEqual((await savedNow(page)).slice(1), unread);
  await button(page, "Открыть").click();
  await field(page, "Клетки для черновика").check();
  await download(page, "Скачать комплект");
});

test("an old saved file does not overwrite what a newer page has stored", async (t) => {
  const page = await open(t);
  await go(page, "Сохранённое");
  const path = inProject("tests/data/page-2.json");
  const { id } = saved(path).items.find(({ kind }) => kind === "set");
  const newer = { version: 99, id, name: "Из будущего", created: 2, kind: "set" };
  await store(page, [newer]);
  await page.locator("input[type=file]").last().setInputFiles(path);
  await sees(page, "в более новой версии страницы");
  assert.deepEqual((await savedNow(page)).filter((item) => item.id === id), [newer]);
});

test("a zip goes to the command line and back with its look, its answers and its corrections", async (t) => {
  const page = await open(t);
  await addClass(page, "11 А", "Иванова Анна\nЛи Ян");
  await field(page, "Заголовок").fill("Зачёт");
  const keys = keysOf(await download(page, "Скачать комплект"));
  await go(page, "Проверка работ");
  await field(page, "Иванова Анна, Задание 19").fill(keys[0][0]);
  await button(page, "Исправить: Иванова Анна").click();
  await field(page, "Отметка").fill("4-");
  await button(page, "Сохранить").click();
  await go(page, "Комплект");
  const zip = await download(page, "Скачать комплект");

  writeFileSync(join(desk, "late.csv"), `ФИО;19;20;21\nЛи Ян;${keys[1].join(";")}`);
  assert.deepEqual(jsonLines(kamni("grade", zip, "late.csv", "--json")).map(({ mark_text }) => mark_text), ["4-", "5"]);
  kamni("render", zip, "--format", "md", "--out", "reprinted");
  assert.equal(readFileSync(join(desk, "reprinted/tasks.md"), "utf8"), textIn(zip, "tasks.md"));
  await go(page, "Сохранённое");
  await pick(page, "Зачёт.zip", readFileSync(zip));
  await sees(page, "дополнен из файла");
  await button(page, "Проверить работы").click();
  await sees(page, "Проверено работ: 2");
  assert.deepEqual(await scores(page, "mark"), ["4-", "5"]);
});
