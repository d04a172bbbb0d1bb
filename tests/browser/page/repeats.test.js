// No game comes back to a class by any path, and nothing that was done to a set is thrown away.
import assert from "node:assert/strict";
import { test } from "node:test";
import { addClass, button, download, editList, field, go, idsOf, newTab, open, openForm, pick, preview, savedFile, scores, sees, setCode, useChromium } from "./teacher.js";

useChromium();
const take = async (page) => idsOf(await download(page, "Скачать комплект"));
const assertAllDiffer = (...sets) => assert.equal(new Set(sets.flat()).size, sets.flat().length);

async function chooseKind(page, name) {
  await page.getByText("Выбрать вид игр").click();
  await page.getByRole("dialog").getByRole("checkbox", { checked: true }).click();
  await page.locator(`input[value="${name}"]`).check();
  await button(page, "Готово").click();
}

test("draws from a bank use it up, ask for no more than it has, and a swap stays in it", async (t) => {
  const page = await open(t);
  await go(page, "Банки задач");
  await button(page, "Новый банк").click();
  await page.keyboard.press("Enter");
  await button(page, "Добавить новые задачи…").click();
  await field(page, "Сколько задач").fill("12");
  await page.keyboard.press("Enter");
  await sees(page, "Добавлено задач: 12.");
  assert.deepEqual([await page.getByRole("dialog").count(), await page.getByRole("button", { name: "Мои задачи 12" }).count()], [0, 1]);
  const stock = idsOf(await download(page, "Сохранить в файл"));
  const draws = [];
  for (const count of ["5", "5", ""]) {
    await go(page, "Банки задач");
    await button(page, "Составить подборку").click();
    await field(page, "Вариантов").fill(count);
    if (count) await button(page, "Заменить вариант").click();
    draws.push(await take(page));
  }
  assert.deepEqual(draws.flat().sort(), stock.sort());
});

test("homework, a second tab and a set with no class all use games up", async (t) => {
  const page = await open(t);
  await chooseKind(page, "first-lesson");
  await field(page, "Вариантов").fill("8");
  const unlisted = await take(page);
  await button(page, "Новый комплект").click();
  const next = await take(page);
  await addClass(page, "11 А", "Д’Артаньян Шарль\nО'Нил Анна\nЮ Мин");
  await field(page, "Задачи подряд, ответы в конце").check();
  const homework = await take(page);

  await go(page, "Классы");
  await sees(page, /3\sученика/);
  await button(page, "Составить комплект").click();
  await sees(page, "Первый урок");
  const other = await newTab(page.context());
  const first = await take(page);
  await button(other, "Скачать комплект").click();
  await button(other, "Составить новые").click();
  assertAllDiffer(unlisted, next, homework, first, await take(other));
});

test("the set in hand outlasts a closed tab, an option and a corrected name, and a new draw can be undone", async (t) => {
  const closed = await open(t);
  await addClass(closed, "11 А", "Иванова Анна\nЛи Ян");
  await field(closed, "Вариантов").fill("3");
  await button(closed, "Заменить вариант").click();
  const shown = await preview(closed);
  await closed.close();
  const page = await newTab(closed.context());
  assert.equal(await preview(page), shown);
  for (const option of ["Задачи подряд, ответы в конце", "Решаются без компьютера", "Раздать по кругу", "Задание 20"]) {
    await field(page, option).click();
    await field(page, option).click();
    assert.equal(await preview(page), shown, option);
  }
  await button(page, "Заменить все").click();
  assert.notEqual(await preview(page), shown);
  await button(page, "Вернуть прежние задачи").click();
  await editList(page, (list) => list.replace("Ли Ян", "Ли Янь"));
  await button(page, "Сохранить класс").click();
  await go(page, "Комплект");
  assert.deepEqual([await preview(page), await field(page, "Вариантов").inputValue()], [shown, "3"]);
});

test("a retake's heading doesn't reach the next test, and a reopened set has its own code and a new name", async (t) => {
  const page = await open(t);
  await addClass(page, "11 А", "Иванова Анна\nЛи Ян");
  await setCode(page, 77);
  const first = await take(page);
  await go(page, "Проверка работ");
  await field(page, "Ли Ян, Задание 19").fill("701");
  await scores(page);
  await button(page, "Работа над ошибками").click();
  const retake = await take(page);
  await button(page, "Новый комплект").click();
  assert.doesNotMatch(await preview(page), /над\sошибками/);
  assertAllDiffer(first, retake, await take(page));

  await go(page, "Сохранённое");
  await page.getByRole("button", { name: /^Переименовать/ }).last().click();
  await field(page, "Название").fill("Входная");
  await page.keyboard.press("Enter");
  await page.getByRole("listitem").filter({ hasText: "Входная" }).getByRole("button", { name: "Открыть" }).click();
  await button(page, "Новый комплект").waitFor();
  assert.equal(await field(page, "Код комплекта").inputValue(), "77");

  // The name that she gave outlives a new title.
  await field(page, "Заголовок").fill("Зачёт");
  await take(page);
  await go(page, "Сохранённое");
  await sees(page.getByRole("main"), "Входная");
});

test("typed rules come back after the plane", async (t) => {
  const page = await open(t);
  await openForm(page);
  await field(page, "Количество камней в конце игры").fill("129");
  await field(page, "В игре").selectOption("plane");
  await button(page, "↶ Вернуть прежние правила").click();
  assert.equal(await field(page, "Количество камней в конце игры").inputValue(), "129");
});

test("a faulty problem is marked on its card, blocks no other, and can be corrected or removed", async (t) => {
  const page = await open(t);
  const problem = (goal, ask) => `start: [S]\nmoves: [x + 1, x * 2]\nend: a >= ${goal}\nquestions: [{ task: 20, when: petya_2, ask: ${ask} }]\n`;
  await go(page, "Банки задач");
  await pick(page, "банк.yaml", [problem(29, "two"), problem(129, "one"), problem(41, "two")].join("---\n"));
  await sees(page, "В задаче ошибка");
  await button(page, "Составить подборку").click();
  assert.equal((await take(page)).length, 2);

  await go(page, "Банки задач");
  await page.locator(".card.faulty").click();
  await button(page, "Исправить").click();
  await field(page, "Вопрос 1: что найти").selectOption("two");
  await button(page, "Сохранить в банке").click();
  await sees(page, "исправлена");
  await page.locator(".card").first().click();
  await button(page, "Удалить «Задача № 1»").click();
  await button(page, "Удалить").click();
  await sees(page, "Задача удалена");
  assert.equal(idsOf(await download(page, "Сохранить в файл")).length, 2);
  assert.match(await savedFile(page), /129.*ask: two.*41/);
});
