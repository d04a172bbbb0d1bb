// A class's whole round: its list, a fair test, marks, slips, a retake, and progress.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { addClass, bring, button, download, field, go, keysOf, open, pdfText, pick, preview, scores, sees, solved, textIn, unzip, useChromium } from "./teacher.js";

useChromium();
const valuesOf = (path, key) => [...textIn(path, "variants.yaml").matchAll(new RegExp(`^${key}: "?(.*?)"?$`, "gm"))].map(([, value]) => value);

test("a pasted class list goes on to marks, slips, a retake and progress", async (t) => {
  const page = await open(t, { permissions: ["clipboard-read", "clipboard-write"] });
  await addClass(page, "11 А", "№\tФ.И.О. учащихся\n1\tАрбузов Пётр\n2\tБерестова Анна\n3\tВьюгин Лев\n4\tГромова Ия\nМальчиков: 2");
  const set = await download(page, "Скачать комплект");
  const [first, second, , fourth] = keysOf(set);
  assert.equal(new Set(valuesOf(set, "family")).size, 1);

  await go(page, "Проверка работ");
  const rows = [["Петя Арбузов", ...first], ["Берестова Анна Олеговна, 11А", second[0] - 1, second[1], second[2]], ["Вьюгин Лев", "н"], ["Громова Ия", fourth[0], fourth[1].replace(" ", ""), fourth[2]]];
  await pick(page, "ответы.csv", `Кто;19;20;Последнее;Ещё\n${rows.map((row) => row.join(";")).join("\n")}`);
  await field(page, "Что в столбце D").selectOption("skip");
  await sees(page.getByRole("alert"), "в каком столбце ответы на задание 21");
  await field(page, "Что в столбце D").selectOption("21");
  await button(page, "Да, это Арбузов Пётр").click();
  await sees(page, "Готово к переносу: 4 работы.");
  await bring(page);
  assert.deepEqual([await scores(page), await scores(page, "mark")], [["3", "2", "", "?"], ["5", "4", "н", ""]]);
  await field(page, "Громова Ия, Задание 20").fill(fourth[1]);
  await field(page, "Баллов на «4»").selectOption("3");
  assert.deepEqual(await scores(page, "mark"), ["5", "3", "н", "5"]);
  await button(page, "Скопировать отметки").click();
  await sees(page, "Отметки скопированы");
  assert.deepEqual((await page.evaluate(() => navigator.clipboard.readText())).split(/\r?\n/), ["5", "3", "н", "5"]);

  const slips = pdfText(readFileSync(await download(page, "Памятки ученикам")));
  assert.match(slips, new RegExp(`Арбузов Пётр.*Берестова Анна.*S = ${second[0] - 1} не подходит: .*Петя.*Громова Ия`));
  assert.ok(!slips.includes("Вьюгин"));

  await button(page, "Работа над ошибками").click();
  assert.match(await preview(page), /Работа над ошибками.*Берестова Анна/);
  const retake = await download(page, "Скачать комплект");
  assert.deepEqual(valuesOf(retake, "pupil"), ["Берестова Анна", "Вьюгин Лев"]);
  assert.deepEqual(solved(retake).map(({ questions }) => questions.map(({ task }) => task)), [[19], [19, 20, 21]]);
  await go(page, "Проверка работ");
  await field(page, "Берестова Анна, Задание 19").fill(keysOf(retake)[0][0]);
  assert.deepEqual(await scores(page, "mark"), ["5", ""]);
  assert.ok(await field(page, "Берестова Анна, Задание 20").isDisabled());
  await button(page, "Успеваемость").click();
  assert.match(textIn(await download(page, "Скачать в Excel"), "xl/sharedStrings.xml"), /Арбузов Пётр.*Громова Ия/s);
});

test("typed answers that fit another sheet are not marked until the teacher says whose it was", async (t) => {
  const page = await open(t);
  await addClass(page, "11 А", "Арбузов Пётр\nБерестова Анна\nВьюгин Лев");
  const [first, second] = keysOf(await download(page, "Скачать комплект"));
  await go(page, "Проверка работ");
  for (const [index, task] of [19, 20, 21].entries()) await field(page, `Арбузов Пётр, Задание ${task}`).fill(second[index]);
  await field(page, "Берестова Анна, Задание 20").fill(first[1]);
  assert.deepEqual(await scores(page), ["?", "0", ""]);
  await button(page, "Проверить по варианту 2").click();
  await sees(page, "ариант 2 указан и у другого ученика");
  assert.deepEqual(await scores(page), ["3", "?", ""]);
  await button(page, "Проверить по варианту 1").click();
  assert.deepEqual(await scores(page), ["3", "1", ""]);
});

test("a list with no levels, loaded over a class, leaves each pupil's level", async (t) => {
  const page = await open(t);
  await go(page, "Классы");
  await pick(page, "10 Б.csv", "Ученик;Уровень\nЛи Ян;простой\nЦой Лев;");
  await button(page, "Взять этот список").click();
  await button(page, "Сохранить класс").click();
  await field(page, "Раздать по кругу").waitFor();
  await go(page, "Классы");
  await button(page, "Изменить").click();
  await page.locator("textarea").fill("");
  await pick(page, "10 Б.csv", "Ученик\nЛи Ян\nЦой Лев\nПак Ия");
  await button(page, "Взять этот список").click();
  await sees(page, "Прочитано: 3 ученика");
  assert.equal(await field(page, "Уровень: Ли Ян").inputValue(), "basic");
});

test("pupils have levels or share variants, and a late one changes nobody's", async (t) => {
  const page = await open(t);
  await go(page, "Классы");
  await pick(page, "10 Б.csv", "Мать;Ученик;Уровень\nЛи Инна;Ли Ян;простой\nКим Зоя;Ким;\nЦой Вера;Цой Лев;\nПак Нина;Пак Ия;\nХан Яна;Хан Олег;");
  await field(page, "Строка 3 — ученик").click();
  await sees(page, "В списке 5 учеников");
  await button(page, "Взять этот список").click();
  await field(page, "Уровень: Хан Олег").selectOption("hard");
  await button(page, "Сохранить класс").click();
  await field(page, "Раздать по кругу").check();
  await field(page, "Вариантов на уровень").fill("2");
  const before = await download(page, "Скачать комплект");
  assert.deepEqual([valuesOf(before, "level"), valuesOf(before, "variant")], [["basic", "exam", "exam", "exam", "hard"], ["1", "2", "3", "2", "4"]]);
  await go(page, "Проверка работ");
  await field(page, "Пак Ия, Задание 19").fill(keysOf(before)[3][0]);
  await field(page, "Номер варианта: Ким").selectOption("3");
  await field(page, "Ким, Задание 20").fill(keysOf(before)[2][1]);
  assert.deepEqual(await scores(page), ["", "1", "", "1", ""]);

  await go(page, "Классы");
  await button(page, "Изменить").click();
  await page.locator("textarea").fill(`Абрамов Олег\n${await page.locator("textarea").inputValue()}`);
  await button(page, "Сохранить класс").click();
  await sees(page, "откройте его в разделе");
  await go(page, "Сохранённое");
  await button(page, "Открыть").click();
  await button(page, "Добавить им варианты").click();
  await field(page, "Двусторонняя печать").check();
  const after = await download(page, "Скачать комплект");
  assert.deepEqual(valuesOf(after, "id").slice(1), valuesOf(before, "id"));
  assert.match(pdfText(unzip(after)["tasks.pdf"]), /Абрамов Олег/);
  await go(page, "Проверка работ");
  await field(page, "Абрамов Олег, Задание 19").waitFor();
  assert.deepEqual(await scores(page), ["", "", "1", "", "1", ""]);
});
