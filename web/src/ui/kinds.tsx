import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { catalogue, counted, GAMES, kindTitles, LEVELS } from "../words";
import type { Level } from "../protocol";
import { USUAL_KIND } from "../store/items";
import { Switch } from "./controls";
import { Dialog } from "./dialog";

interface KindsProps {
  chosen: string[];
  confirm: string;
  onChoose: (names: string[]) => void;
  onClose: () => void;
  /** More controls for the foot. */
  children?: ComponentChildren;
}

export function KindsDialog({ chosen, confirm, onChoose, onClose, children }: KindsProps): JSX.Element {
  const [names, setNames] = useState(chosen);
  const [isTouched, setTouched] = useState(false);
  const [level, setLevel] = useState<Level>(catalogue.kinds.find((kind) => kind.name === chosen[0])?.level ?? "exam");
  const toggle = (name: string): void => {
    // Whoever picks a kind means it instead of the usual one, and not beside it.
    const kept = !isTouched && names.join() === USUAL_KIND && name !== USUAL_KIND ? [] : names;
    setNames(kept.includes(name) ? kept.filter((other) => other !== name) : [...kept, name]);
    setTouched(true);
  };
  const actions = (
    <>
      <span class="muted grow" aria-live="polite">{names.length > 0 ? `Выбрано: ${kindTitles(names)}` : "Отметьте хотя бы один вид"}</span>
      {children}
      <button class="primary" disabled={names.length === 0} onClick={() => onChoose(names)}>{confirm}</button>
    </>
  );
  return (
    <Dialog title="Виды игр" wide onClose={onClose} actions={actions}>
      <div class="row">
        <Switch label="Уровень игр" value={level} choices={LEVELS} onChange={setLevel} />
        <span class="muted">Если отметить несколько видов, они будут чередоваться.</span>
      </div>
      <div class="cards">
        {catalogue.kinds.filter((kind) => kind.level === level).map((kind) => (
          <label key={kind.name} class={names.includes(kind.name) ? "card chosen" : "card"}>
            <span class="card-head">
              <input type="checkbox" value={kind.name} checked={names.includes(kind.name)} onChange={() => toggle(kind.name)} />
              <b class="grow">{kind.title}</b>
              <span class="muted">{counted(kind.games, GAMES)}</span>
            </span>
            <span>{kind.description}.</span>
            <span class="example"><i>Пример.</i> {kind.example}</span>
          </label>
        ))}
      </div>
    </Dialog>
  );
}
