// Making a set, for anybody or for a class.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { strFromU8 } from "fflate";
import { desk, jsonLines, kamni } from "../support.js";
import { addClass, button, choose, download, field, go, idsOf, open, pdfText, pick, preview, sees, setCode, solved, textIn, unzip, useChromium } from "./teacher.js";

useChromium();
const goalIn = (text) => /(не менее|не более)\s\d+/.exec(text)[0].replace(/\s/g, " ");

test("one button gives the class set that is shown, and the command line takes it as a run", async (t) => {
  const page = await open(t);
  const shown = await preview(page);
  assert.doesNotMatch(await page.locator("#app").innerText(), /seed|recipe|yaml|рецепт|зерно/i);
  const path = await download(page, "Скачать комплект");
  const files = unzip(path);
  const sheets = pdfText(files["tasks.pdf"]).split(/Вариант \d+ Фамилия/);
  assert.equal(sheets.length, 31);
  assert.equal(goalIn(sheets[1]), goalIn(shown));
  const keys = solved(path).map(({ questions }, index) => `${index + 1} ${questions.flatMap(({ answer }) => answer).join(" ")}`);
  // pdftotext loses the space between two single digits.
  assert.match(pdfText(files["answers.pdf"], "-layout").replaceAll(" ", ""), new RegExp(`Трудоёмкость${keys.join("\\d{2,5}").replaceAll(" ", "")}`));
  assert.match(pdfText(files["solutions.pdf"]), /Вариант 30/);
});

test("«Скачать комплект» and a bare `generate` give the same files for one seed", async (t) => {
  const page = await open(t);
  await setCode(page, 20_261_229);
  const files = unzip(await download(page, "Скачать комплект"));
  kamni("generate", "--seed", "20261229", "--out", "bare");
  const names = readdirSync(join(desk, "bare"), { recursive: true }).filter((name) => name !== "pictures");
  assert.deepEqual(Object.keys(files).sort(), names.sort());
  for (const name of names) assert.ok(readFileSync(join(desk, "bare", name)).equals(files[name]), name);
});

test("the settings change the preview, and a heading stays text", async (t) => {
  const page = await open(t);
  const title = "<b>Зачёт</b> #1 *$x$*";
  await field(page, "Вариантов").fill("3");
  await field(page, "Заголовок").fill(title);
  await field(page, "Задание 21").uncheck();
  assert.doesNotMatch(await preview(page), /Задание\s21/);
  await sees(page, "Вариант 1 из 3");
  await field(page, "Два варианта на листе").check();
  assert.ok(await field(page, "Крупный шрифт").isDisabled());
  const sheet = pdfText(readFileSync(await download(page, "Скачать PDF: Варианты")));
  assert.ok(sheet.includes(title) && sheet.includes("Задание 20") && !sheet.includes("Задание 21"), sheet);
  await choose(page, "Решения");
  await button(page, "Вариант: вперёд").click();
  assert.doesNotMatch(await preview(page), /Программа/);
  await field(page, "Подробно").check();
  assert.match(await preview(page), /Вариант\s2\. Решение.*Программа/);
  assert.match(pdfText(readFileSync(await download(page, "Скачать PDF: Решение 2"))), /^(?!.*Вариант 1).*Вариант 2\. Решение/);
});

test("a swap changes one variant and leaves the rest", async (t) => {
  const page = await open(t);
  await field(page, "Вариантов").fill("3");
  const before = idsOf(await download(page, "Скачать комплект"));
  await button(page, "Вариант: вперёд").click();
  await button(page, "Заменить вариант").click();
  const after = idsOf(await download(page, "Скачать комплект"));
  assert.deepEqual(after.map((id) => before.indexOf(id)), [0, -1, 2]);
});

test("a set that is out already is said to be, and no other takes its name", async (t) => {
  const page = await open(t);
  await field(page, "Вариантов").fill("2");
  await field(page, "Заголовок").fill("Первая");
  const first = idsOf(await download(page, "Скачать комплект"));
  await page.reload();
  await sees(page, "Эти задачи уже скачаны");
  await field(page, "Заголовок").fill("Вторая");
  await button(page, "Скачать комплект").click();
  await button(page, "Составить новые").click();
  const second = await download(page, "Скачать комплект");
  assert.ok(idsOf(second).every((id) => !first.includes(id)) && second.endsWith("Вторая.zip"));
  await button(page, "Заменить вариант").click();
  await sees(page, "в таком виде он ещё не скачан");
  assert.match(await download(page, "Скачать комплект"), /Вторая \(2\)\.zip$/);
  await go(page, "Сохранённое");
  await sees(page, "Копия на флешку");
  assert.deepEqual(await page.locator(".line b").allTextContents(), ["Вторая (2)", "Вторая", "Первая"]);
});

test("a class that was pasted as a table takes another pupil", async (t) => {
  const page = await open(t);
  await addClass(page, "11 А", "№\tФИО\n1\tИванова Анна\n2\tЛи Ян");
  await go(page, "Классы");
  await button(page, "Изменить").click();
  await sees(page, "Прочитано: 2 ученика");
  await page.locator("textarea").fill(`Абрамов Олег\n${await page.locator("textarea").inputValue()}\nЯшин Лев`);
  await sees(page, "Прочитано: 4 ученика");
});

test("every format is the command line's own file, job after job", async (t) => {
  const page = await open(t);
  await field(page, "Вариантов").fill("2");
  await setCode(page, 7);
  kamni("generate", "-n", "2", "--seed", "7", "--format", "pdf,docx,html,md,test,practice,lesson,spreadsheet,py,png,xlsx,csv,moodle,gift", "--out", "formats");
  const native = (name) => readFileSync(join(desk, "formats", name));
  await button(page, "Word и другие…").click();
  for (const box of await page.getByRole("dialog").getByRole("checkbox").all()) await box.check();
  const files = unzip(await download(page, "Скачать отмеченное одним архивом"));
  assert.deepEqual(Object.keys(files).sort(), [...strFromU8(native(".kamni-manifest")).matchAll(/ {2}(.+)/g)].map(([, name]) => name).concat(".kamni-manifest", "run.json").sort());
  for (const name of ["variants.yaml", "tasks.pdf", "tasks.docx", "tasks.html", "tasks.md", "test.html", "practice.html", "answers.csv", "moodle.xml", "moodle-gift.txt", "lesson.pdf", "programs/variant-01.py"]) {
    assert.ok(native(name).equals(files[name]), name);
  }
  const singly = async () => {
    await button(page, "Word и другие…").click();
    return readFileSync(await download(page, "Решения: Word, чтобы править текст"));
  };
  assert.ok((await singly()).equals(await singly()));
});

test("every kind of game gives the command line's variants and keys for a seed", async (t) => {
  const page = await open(t);
  await field(page, "Вариантов").fill("6");
  const recipes = jsonLines(kamni("recipes", "--json"));
  assert.ok(recipes.length >= 34);
  for (const { name } of recipes) {
    await page.getByText("Выбрать вид игр").click();
    await page.getByRole("dialog").getByRole("checkbox", { checked: true }).click();
    const kind = page.locator(`input[value="${name}"]`);
    if (!(await kind.count())) await button(page, "Ещё").click();
    await kind.check();
    await button(page, "Готово").click();
    await setCode(page, 987_654_321_012);
    for (const flags of [[], ["--no-even"]]) {
      await field(page, "Варианты равной трудности").setChecked(flags.length === 0);
      await button(page, "Word и другие…").click();
      await field(page, "PDF, для печати").uncheck();
      await field(page, "Текст с разметкой Markdown").uncheck();
      await field(page, "Ответы в файле CSV").check();
      const path = await download(page, "Скачать отмеченное одним архивом");
      kamni("generate", name, "-n", "6", "--seed", "987654321012", "--format", "csv", "--out", name, "--force", ...flags);
      for (const file of ["variants.yaml", "answers.csv"]) assert.deepEqual(Buffer.from(unzip(path)[file]), readFileSync(join(desk, name, file)), `${name}: ${file}`);
    }
  }
});

test("a code with a leading zero gives the same games at each download", async (t) => {
  const page = await open(t);
  await addClass(page, "10 А", "Петров Илья\nОрлова Яна");
  await setCode(page, "0110");
  const first = await download(page, "Скачать комплект");
  assert.deepEqual(idsOf(await download(page, "Скачать комплект")), idsOf(first));
});

test("a class gets named sheets, and never a game that it has had", async (t) => {
  const page = await open(t);
  await go(page, "Классы");
  await pick(page, "11 Б.csv", "Список класса\n№;Фамилия;Имя\n1;Иванова;Анна\n2;<i>Ли</i>;Ян\n");
  await button(page, "Взять этот список").click();
  await sees(page, "Прочитано: 2 ученика");
  assert.deepEqual(await page.locator(".names li").allTextContents(), ["Иванова Анна", "<i>Ли</i> Ян"]);
  await button(page, "Сохранить класс").click();
  await setCode(page, 5);
  const first = await download(page, "Скачать комплект");
  assert.match(pdfText(unzip(first)["tasks.pdf"]), /Иванова Анна.*11 Б.*<i>Ли<\/i> Ян/);

  await page.reload();
  await go(page, "Классы");
  await button(page, "Составить комплект").click();
  await setCode(page, 5);
  const second = await download(page, "Скачать комплект");
  assert.equal(new Set([...idsOf(first), ...idsOf(second)]).size, 4);

  await addClass(page, "10 А", "Петров Илья\nОрлова Яна");
  await setCode(page, 5);
  const other = await download(page, "Скачать комплект");
  assert.deepEqual(idsOf(other), idsOf(first));
  assert.match(textIn(other, "variants.yaml"), /Орлова Яна/);
});

test("a worksheet, short solutions, the other notation and the demands reach the files", async (t) => {
  const page = await open(t);
  await field(page, "Задачи подряд, ответы в конце").check();
  await field(page, "Решаются без компьютера").check();
  await field(page, "Вид решений").selectOption("short");
  await field(page, "Буквы в решениях").selectOption("players");
  await page.getByText("Дополнительные настройки").click();
  await field(page, "Наибольший ответ").fill("60");
  assert.match(await preview(page), /Задача\s1.*Задача\s2/);
  const path = await download(page, "Скачать комплект");
  assert.match(pdfText(unzip(path)["tasks.pdf"]), /Задача 10 .*Ответы/);
  assert.match(pdfText(unzip(path)["solutions.pdf"]), /П — выигрывает Петя/);
  assert.ok(solved(path).every(({ questions }) => questions.every(({ answer }) => answer.every((number) => number <= 60))));
});

test("the lesson, the spreadsheet, the programs and the pictures are downloaded", async (t) => {
  const page = await open(t);
  await field(page, "Вариантов").fill("2");
  const take = async (name) => {
    await button(page, "Word и другие…").click();
    return download(page, name);
  };
  assert.match(pdfText(readFileSync(await take("Ученикам: Урок 1. Одна куча"))), /Разминка/);
  assert.match(pdfText(readFileSync(await take("Слайды: Урок 2. Две кучи"))), /Группа П1/);
  assert.match(pdfText(readFileSync(await take("Учителю: Урок 3. Программа"))), /Упражнение 4/);
  assert.match(textIn(await take("Скачать: Решения формулами в Excel"), "xl/worksheets/sheet2.xml"), /<f>.*COUNTIF/);
  assert.match(textIn(await take("Скачать: Программы на Python"), "programs/variant-02.py"), /def f\(/);
  assert.deepEqual(Object.keys(unzip(await take("Скачать: Задачи картинками"))), ["images/variant-01.png", "images/variant-02.png"]);
});

test("the first lesson's small games make a whole class set", async (t) => {
  const page = await open(t);
  await page.getByText("Выбрать вид игр").click();
  await page.locator('input[value="first-lesson"]').check();
  await button(page, "Готово").click();
  assert.match(await preview(page), /не\sменее\s(1[2-9]|2\d|30)\./);
  await sees(page, "Вариант 1 из 30");
});
