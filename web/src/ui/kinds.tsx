import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import type { KindCard } from "../protocol";
import { catalogue, counted, GAMES, kindTitles, LEVELS } from "../words";
import { Dialog } from "./dialog";

interface KindsProps {
  /** An empty list stands for the `usual` kind, here and in `onChoose`. */
  chosen: string[];
  usual: string;
  /** The label of the main button. */
  confirm: string;
  onChoose: (names: string[]) => void;
  onClose: () => void;
  /** More controls for the foot. */
  children?: ComponentChildren;
}

interface CardsProps {
  kinds: KindCard[];
  /** The names of the kinds that are ticked. */
  names: string[];
  onToggle: (name: string) => void;
}

function Cards({ kinds, names, onToggle }: CardsProps): JSX.Element {
  return (
    <div class="cards">
      {kinds.map((kind) => (
        <label key={kind.name} class={names.includes(kind.name) ? "card chosen" : "card"}>
          <span class="card-head">
            <input
              type="checkbox"
              value={kind.name}
              checked={names.includes(kind.name)}
              onChange={() => onToggle(kind.name)}
            />
            <b class="grow">{kind.title}</b>
            <span class="muted">{counted(kind.games, GAMES)}</span>
          </span>
          <span>{kind.description}.</span>
          <span class="example">
            <i>Пример.</i> {kind.example}
          </span>
        </label>
      ))}
    </div>
  );
}

/** A section for each level that has any of the kinds. A `titlePrefix` gives titles such as «Ещё: простые». */
function sectionsByLevel({ kinds, names, onToggle }: CardsProps, titlePrefix = ""): JSX.Element[] {
  const sections: JSX.Element[] = [];
  for (const [level, title] of Object.entries(LEVELS)) {
    const ofLevel = kinds.filter((kind) => kind.level === level);
    if (ofLevel.length === 0) continue;
    sections.push(
      <section key={level} class="stack">
        <h3>{titlePrefix ? titlePrefix + title.toLowerCase() : title}</h3>
        <Cards kinds={ofLevel} names={names} onToggle={onToggle} />
      </section>,
    );
  }
  return sections;
}

export function KindsDialog({ chosen, usual, confirm, onChoose, onClose, children }: KindsProps): JSX.Element {
  const shortList = [...new Set([usual, ...catalogue.short_list])];
  const [names, setNames] = useState(chosen.length > 0 ? chosen : [usual]);
  const [isTouched, setTouched] = useState(false);
  const [showsAll, setShowsAll] = useState(chosen.some((name) => !shortList.includes(name)));

  const isOnlyUsual = names.join() === usual;
  const onToggle = (name: string): void => {
    // Whoever picks a kind means it instead of the usual one, and not beside it.
    const replacesUsual = !isTouched && isOnlyUsual && name !== usual;
    const kept = replacesUsual ? [] : names;
    setNames(kept.includes(name) ? kept.filter((other) => other !== name) : [...kept, name]);
    setTouched(true);
  };
  const finish = (): void => onChoose(isOnlyUsual ? [] : names);

  const firstKinds = shortList.flatMap((name) => catalogue.kinds.filter((kind) => kind.name === name));
  const otherKinds = catalogue.kinds.filter((kind) => !firstKinds.includes(kind));
  const summary = names.length > 0 ? `Выбрано: ${kindTitles(names)}` : "Отметьте хотя бы один вид";
  const actions = (
    <>
      <span class="muted grow" aria-live="polite">
        {summary}
      </span>
      {children}
      <button class="primary" disabled={names.length === 0} onClick={finish}>
        {confirm}
      </button>
    </>
  );
  return (
    <Dialog title="Виды игр" wide onClose={onClose} actions={actions}>
      <p class="muted">Если отметить несколько видов, они будут чередоваться.</p>
      {sectionsByLevel({ kinds: firstKinds, names, onToggle })}
      {showsAll ? (
        sectionsByLevel({ kinds: otherKinds, names, onToggle }, "Ещё: ")
      ) : (
        <div class="row">
          <button onClick={() => setShowsAll(true)}>Ещё</button>
          <span class="muted">другие виды игр и их смеси</span>
        </div>
      )}
    </Dialog>
  );
}
