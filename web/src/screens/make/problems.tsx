// The part of the form that says which problems the set has, and for whom.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Assembled, Choice } from "../../protocol";
import type { SchoolClass } from "../../store/items";
import { useItems } from "../../store/store";
import { Check, Group, Select, Whole } from "../../ui/controls";
import { KindsDialog } from "../../ui/kinds";
import { catalogue, counted, PUPILS } from "../../words";
import { LatePupils } from "../marks/late";
import { avoidedHandouts, classOf, savedSetOf } from "./assembly";
import { type Draft, edit, editRequest, isFixed } from "./draft";
import { builtInKinds, sourceNote, sourceTitle } from "./source";
import { chooseClass, chooseGames } from "./starting";

export interface SettingsProps {
  draft: Draft;
  /** What the draft last came to. */
  set: Assembled;
}

function Tasks({ draft: { omittedTasks, request }, set }: SettingsProps): JSX.Element {
  const tasks = [...new Set([...set.tasks, ...omittedTasks])].sort((left, right) => left - right);
  const isOnlyOneLeft = (task: number): boolean =>
    tasks.every((other) => other === task || omittedTasks.includes(other));
  const toggle = (task: number, isOn: boolean): void => {
    const omitted = isOn ? omittedTasks.filter((other) => other !== task) : [...omittedTasks, task];
    // An empty list asks for all the tasks.
    const asked = omitted.length > 0 ? tasks.filter((other) => !omitted.includes(other)) : [];
    edit({ omittedTasks: omitted, request: { ...request, tasks: asked } });
  };
  return (
    <div class="row" role="group" aria-label="Задания">
      {tasks.map((task) => (
        <Check
          key={task}
          label={`Задание ${task}`}
          value={!omittedTasks.includes(task)}
          disabled={isOnlyOneLeft(task)}
          onChange={(isOn) => toggle(task, isOn)}
        />
      ))}
    </div>
  );
}

function classChoice({ id, name, pupils }: SchoolClass): Choice {
  return { value: id, label: `${name}, ${counted(pupils.length, PUPILS)}` };
}

/** The options of a set whose games are drawn, and not given. */
function DrawOptions({ draft, set }: SettingsProps): JSX.Element {
  const { request } = draft;
  const { worksheet } = request.look;
  const classes = useItems("class");
  const chosen = classOf(draft);
  const classChoices = [{ value: "", label: "Без списка" }, ...classes.map(classChoice)];
  const hasLevels = !worksheet && chosen?.pupils.some(({ level }) => level);
  const variantsLabel = hasLevels && request.shared ? "Вариантов на уровень" : "Вариантов";
  const countLabel = worksheet ? "Задач" : variantsLabel;
  const setClass = (id: string): void => chooseClass(classes.find((known) => known.id === id));
  // The usual value is left unsaid, so that it goes on following the rest of the request.
  const setEven = (isOn: boolean): void => editRequest({ even: isOn === set.is_usually_even ? null : isOn });
  return (
    <>
      <div class="row">
        <Select label="Список класса" value={chosen?.id ?? ""} choices={classChoices} onChange={setClass} />
        <Whole
          narrow
          label={countLabel}
          placeholder={String(set.usual_count)}
          value={request.count}
          onChange={(count) => editRequest({ count })}
        />
        {!worksheet && (
          <Whole
            narrow
            label="Игр каждому"
            placeholder="1"
            value={request.each}
            onChange={(each) => editRequest({ each })}
          />
        )}
      </div>
      <div class="row">
        <Check label="Варианты равной трудности" value={request.even ?? set.is_usually_even} onChange={setEven} />
        <Check
          label="Решаются без компьютера"
          value={request.by_hand}
          onChange={(by_hand) => editRequest({ by_hand })}
        />
        {chosen && !worksheet && (
          <Check label="Раздать по кругу" value={request.shared} onChange={(shared) => editRequest({ shared })} />
        )}
      </div>
      {hasLevels && <p class="muted">Каждый получит игру своего уровня, если он указан в списке.</p>}
      {classes.length === 0 && (
        <p class="muted">
          Чтобы подписать варианты, <a href="#classes">добавьте класс</a>.
        </p>
      )}
      {avoidedHandouts(draft).length > 0 && (
        <p class="muted">Игры из прежних комплектов {chosen && "этого класса "}не повторятся.</p>
      )}
      {draft.allowsRepeats && (
        <Check
          label="Разрешить игры из прежних комплектов"
          value
          onChange={(allowsRepeats) => edit({ allowsRepeats })}
        />
      )}
    </>
  );
}

export function Problems(props: SettingsProps): JSX.Element {
  const { draft, set } = props;
  const [isChoosing, setChoosing] = useState(false);
  const saved = draft.source.from === "set" && !draft.source.lateSeed ? savedSetOf(draft) : undefined;
  const choose = (kinds: string[]): void => {
    setChoosing(false);
    chooseGames({ from: "kinds", kinds });
  };
  return (
    <Group title="Задачи">
      <button class="source kinds" onClick={() => setChoosing(true)}>
        <b>{sourceTitle(draft)}</b>
        <span class="muted">{sourceNote(draft, set)}</span>
        <span class="link">Выбрать вид игр</span>
      </button>
      {isChoosing && (
        <KindsDialog
          chosen={builtInKinds(draft.request.games)}
          usual={catalogue.usual_kind}
          confirm="Готово"
          onChoose={choose}
          onClose={() => setChoosing(false)}
        />
      )}
      {!isFixed(draft.source) && <DrawOptions {...props} />}
      {saved && <LatePupils set={saved} />}
      <Tasks {...props} />
    </Group>
  );
}
