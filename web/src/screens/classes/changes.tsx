// Who is who after the list has been edited.
import type { JSX } from "preact";
import type { Pupil, Rename } from "../../protocol";
import { Select } from "../../ui/controls";

const UNSETTLED = "?";

interface Props {
  earlier: Pupil[];
  pupils: Pupil[];
  doubts: Rename[];
  onRename: (rename: Rename) => void;
}

/** Asks of each name that is new in the list whether it is a correction of one that has gone. */
export function NameChanges({ earlier, pupils, doubts, onRename }: Props): JSX.Element | null {
  const isAmong = (pupil: Pupil, others: Pupil[]): boolean =>
    others.some(({ id, name }) => id === pupil.id && name === pupil.name);
  const gone = earlier.filter((pupil) => !isAmong(pupil, pupils));
  const come = pupils.filter((pupil) => !isAmong(pupil, earlier));
  if (gone.length === 0 || come.length === 0) return null;

  const choices = [
    { value: "", label: "Новый ученик" },
    ...gone.map(({ name }) => ({ value: name, label: `Раньше: ${name}` })),
  ];
  const questionAbout = ({ id, name }: Pupil): JSX.Element => {
    const isDoubted = doubts.some(({ to }) => to === name);
    const formerName = gone.find((old) => old.id === id)?.name ?? "";
    const value = isDoubted ? UNSETTLED : formerName;
    const offered = isDoubted ? [{ value: UNSETTLED, label: "Выберите…" }, ...choices] : choices;
    return (
      <Select
        key={name}
        label={`Кто это: ${name}`}
        value={value}
        choices={offered}
        onChange={(from) => onRename({ from, to: name })}
      />
    );
  };
  return (
    <div class={doubts.length > 0 ? "message warning stack" : "message stack"}>
      <p>Если это исправленное имя, ученик сохранит свои варианты и отметки.</p>
      {come.map(questionAbout)}
    </div>
  );
}
