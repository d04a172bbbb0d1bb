import type { JSX } from "preact";
import type { SavedSet } from "../../store/items";
import { useItems } from "../../store/store";
import { reopen } from "../make/starting";

/** Offers variants to those who have joined the class since the set was made. */
export function LatePupils({ set }: { set: SavedSet }): JSX.Element | null {
  const { pupils: seats, marks } = set.run.record;
  const classes = useItems("class");
  const pupils = classes.find(({ id }) => id === set.class_id)?.pupils ?? [];
  const late = pupils.filter(({ id }) => !seats.some((seat) => seat.id === id));
  // A retake, or one pupil's own sheet, is not for the whole class.
  const isForWholeClass = !marks.retake_of && seats.length > 1;
  if (late.length === 0 || !isForWholeClass) return null;
  return (
    <div class="message stack">
      <p>В списке класса есть ученики без варианта: {late.map(({ name }) => name).join(", ")}.</p>
      <div class="row">
        <button onClick={() => reopen(set, { addsLatePupils: true })}>Добавить им варианты</button>
      </div>
    </div>
  );
}
