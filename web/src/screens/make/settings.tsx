import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Look } from "../../protocol";
import { itemsOf, useItems } from "../../store/store";
import { Check, Group, Select, Switch, Text } from "../../ui/controls";
import { KindsDialog } from "../../ui/kinds";
import { catalogue, counted, GAMES, kindTitles, PUPILS, RETAKE } from "../../words";
import { shelves } from "../banks/shelves";
import { chooseClass, classOf, type Draft, edit, editLook, isFixed, redraw, setWorksheet, share, type Source } from "./draft";

const SIZES = { usual: "Один на листе", halves: "Два на листе", large: "Крупно" };
/** A kind with fewer games may not have a class's worth of one effort. */
const FEWEST_FOR_EVEN = 500;
const SOLUTIONS = [{ value: "full", label: "Подробные" }, { value: "short", label: "Краткие" }];
const NOTATIONS = [{ value: "outcomes", label: "В — выигрыш, П — проигрыш" }, { value: "players", label: "П — Петя, В — Ваня" }];

export function sourceTitle(source: Source): string {
  switch (source.from) {
    case "kinds":
      return kindTitles(source.names);
    case "like":
      return "По образцу своей задачи";
    case "problems":
      return "Своя задача";
    case "bank":
      return `Из банка «${shelves().find(({ id }) => id === source.bankId)?.name ?? "удалённого"}»`;
    case "set":
      return itemsOf("set").find(({ id }) => id === source.setId)?.name ?? "Удалённый комплект";
  }
}

function sourceNote({ source, even, look }: Draft): string {
  if (source.from === "set" && source.isExtended) return "У прежних учеников задачи те же. Скачайте комплект, чтобы сохранить новых";
  if (source.from === "set") return look.title === RETAKE ? "Новые игры, только нерешённые задания" : "Сохранённый комплект: задачи те же";
  if (source.from !== "kinds") return "";
  const kinds = catalogue.kinds.filter(({ name }) => source.names.includes(name));
  return kinds.length === 1 && kinds[0] ? `${counted(kinds[0].games, GAMES)} на выбор` : even ? "В комплект войдёт один из этих видов" : "Виды игр чередуются";
}

interface Props {
  draft: Draft;
  tasks: number[];
  /** The pupils who have a variant, once that is known. */
  dealtTo: string[] | undefined;
}

function LatePupils({ draft, dealtTo }: Props): JSX.Element | null {
  const { source } = draft;
  const late = classOf(draft)?.pupils.filter(({ name }) => dealtTo?.includes(name) === false) ?? [];
  const isRetake = itemsOf("set").some((set) => source.from === "set" && set.id === source.setId && set.look.title === RETAKE);
  if (source.from !== "set" || source.isExtended || late.length === 0 || isRetake) return null;
  return (
    <div class="message stack">
      <p>В списке класса есть ученики без варианта: {late.map(({ name }) => name).join(", ")}.</p>
      <button onClick={() => edit({ source: { ...source, isExtended: true } })}>Добавить им варианты</button>
    </div>
  );
}

function Problems(props: Props): JSX.Element {
  const { draft, tasks } = props;
  const [isChoosing, setChoosing] = useState(false);
  const { source, omittedTasks } = draft;
  const [classes, chosen] = [useItems("class"), classOf(draft)];
  const lists = [{ value: "", label: "Без списка" }, ...classes.map(({ id, name, pupils }) => ({ value: id, label: `${name}, ${counted(pupils.length, PUPILS)}` }))];
  const hasLevels = chosen?.pupils.some(({ level }) => level);
  const isLast = (task: number): boolean => tasks.every((other) => other === task || omittedTasks.includes(other));
  const choose = (names: string[]): void => {
    setChoosing(false);
    // Whoever picks several kinds wants them mixed.
    const isRoomy = catalogue.kinds.some(({ name, games }) => name === names[0] && games >= FEWEST_FOR_EVEN);
    redraw({ source: { from: "kinds", names }, even: names.length < 2 && isRoomy });
  };
  return (
    <Group title="Задачи">
      <button class="source" onClick={() => setChoosing(true)}>
        <span class="grow"><b>{sourceTitle(source)}</b><span class="muted">{sourceNote(draft)}</span></span>
        <span class="link">Выбрать вид игр</span>
      </button>
      {isChoosing && <KindsDialog chosen={source.from === "kinds" ? source.names : []} confirm="Готово" onChoose={choose} onClose={() => setChoosing(false)} />}
      {!isFixed(source) && (
        <>
          <div class="row">
            <Select label="Список класса" value={chosen?.id ?? ""} choices={lists} onChange={(id) => chooseClass(classes.find((known) => known.id === id))} />
            <Text label={draft.look.worksheet ? "Задач" : hasLevels && draft.shared ? "Вариантов на уровень" : "Вариантов"} numeric value={draft.count} onChange={(count) => edit({ count })} />
          </div>
          <div class="row">
            <Check label="Варианты равной трудности" value={draft.even} onChange={(even) => edit({ even, swaps: [] })} />
            <Check label="Решаются без компьютера" value={draft.byHand} onChange={(byHand) => edit({ byHand, swaps: [] })} />
            {chosen && <Check label="Раздать по кругу" value={draft.shared} onChange={(shared) => share(chosen, shared)} />}
          </div>
          {hasLevels && <p class="muted">Каждый получит игру своего уровня, если он указан в списке.</p>}
          {classes.length === 0 && <p class="muted">Чтобы подписать варианты, <a href="#classes">добавьте класс</a>.</p>}
          {chosen && draft.earlierSets.length > 0 && !draft.issuedId && <p class="muted">Игры из прежних комплектов этого класса не повторятся.</p>}
        </>
      )}
      <LatePupils {...props} />
      <div class="row" role="group" aria-label="Задания">
        {tasks.map((task) => (
          <Check
            key={task}
            label={`Задание ${task}`}
            value={!omittedTasks.includes(task)}
            disabled={isLast(task)}
            onChange={(isOn) => edit({ omittedTasks: isOn ? omittedTasks.filter((other) => other !== task) : [...omittedTasks, task] })}
          />
        ))}
      </div>
    </Group>
  );
}

function Appearance({ look }: { look: Look }): JSX.Element {
  const { two_per_page, large_print, grid, duplex } = look.layout;
  const resize = (size: keyof typeof SIZES): void =>
    editLook({ worksheet: look.worksheet && size !== "halves", layout: { two_per_page: size === "halves", large_print: size === "large", grid: grid && size !== "halves", duplex: duplex && size !== "halves" } });
  return (
    <>
      <Group title="Шапка листа">
        <div class="row">
          <Text label="Заголовок" placeholder="Контрольная работа" value={look.title} onChange={(title) => editLook({ title })} />
          <span class="short"><Text label="Класс" value={look.class} onChange={(name) => editLook({ class: name })} /></span>
        </div>
        <div class="row">
          <Text label="Школа" value={look.school} onChange={(school) => editLook({ school })} />
          <span class="short"><Text label="Дата" value={look.date} onChange={(date) => editLook({ date })} /></span>
        </div>
      </Group>
      <Group title="Оформление">
        <Switch label="Размер варианта" value={two_per_page ? "halves" : large_print ? "large" : "usual"} choices={SIZES} onChange={resize} />
        <div class="row">
          <Check label="Клетки для черновика" value={grid} disabled={two_per_page || look.worksheet} onChange={(isOn) => editLook({ layout: { ...look.layout, grid: isOn } })} />
          <Check label="Числа словами" value={look.words} onChange={(words) => editLook({ words })} />
          <Check label="Двусторонняя печать" value={duplex} disabled={two_per_page || look.worksheet} onChange={(isOn) => editLook({ layout: { ...look.layout, duplex: isOn } })} />
          <Check label="Задачи подряд, ответы в конце" value={look.worksheet} disabled={two_per_page || grid || duplex} onChange={setWorksheet} />
        </div>
        <div class="row">
          <Select label="Вид решений" value={look.short_solutions ? "short" : "full"} choices={SOLUTIONS} onChange={(length) => editLook({ short_solutions: length === "short" })} />
          <Select label="Буквы в решениях" value={look.notation} choices={NOTATIONS} onChange={(notation) => editLook({ notation: notation as Look["notation"] })} />
        </div>
      </Group>
    </>
  );
}

export function Settings(props: Props): JSX.Element {
  const { draft } = props;
  return (
    <>
      <Problems {...props} />
      <Appearance look={draft.look} />
      <details>
        <summary>Дополнительные настройки</summary>
        <div class="stack">
          <Check label="Каждый вариант — ещё и отдельным PDF" value={draft.look.split} onChange={(split) => editLook({ split })} />
          <Check label="Разрешить похожие ответы в разных вариантах" value={draft.allowSimilar} onChange={(allowSimilar) => edit({ allowSimilar })} />
          <Check label="В таблицу Excel с ответами добавлять условия" value={draft.look.statements} onChange={(statements) => editLook({ statements })} />
          <Text label="Наибольший ответ" placeholder="любой" value={draft.maxAnswer} disabled={isFixed(draft.source)} onChange={(maxAnswer) => edit({ maxAnswer, swaps: [] })} />
          <div class="row">
            <Text label="Номер первого варианта" placeholder="1" value={draft.firstVariant} onChange={(firstVariant) => edit({ firstVariant })} />
            <Text label="Код комплекта" value={draft.seed} disabled={isFixed(draft.source)} onChange={(seed) => edit({ seed, swaps: [], issuedId: "" })} />
          </div>
          <p class="muted">С одним и тем же кодом и видом игр получаются те же задачи.</p>
        </div>
      </details>
    </>
  );
}
