import type { JSX } from "preact";
import type { Form, FormMove } from "../../protocol";
import { Group, Select, Text } from "../../ui/controls";
import { choicesOf } from "../../words";
import { Remove } from "./remove";
import { editForm, type Names, NEW_MOVE, withChanged, withNames } from "./state";

const WITHOUT_NUMBER = ["add_other", "pass"];

/** A token on the plane can only be shifted, and nothing else can be. Any game may have a pass. */
function isActionOffered(action: string, form: Form): boolean {
  if (action === "pass") return true;
  return form.objects === "plane" ? action === "shift" : action !== "shift";
}

function isGuardOffered(guard: string, move: FormMove): boolean {
  if (move.action === "shift") return guard === "always" || guard === "once";
  // "Otherwise" says what to take from a pile that doesn't divide.
  if (guard === "otherwise") return move.action === "divide_exactly";
  return true;
}

function Move({ form, names, move, index }: { form: Form; names: Names; move: FormMove; index: number }): JSX.Element {
  // The known piles are all but the last.
  const piles = form.known_piles.length + 1;
  const name = `Ход ${index + 1}`;
  const isShift = move.action === "shift";
  const set = (changes: Partial<FormMove>): void => editForm({ moves: withChanged(form.moves, index, changes) });
  // The choices are "any", and then each pile in order.
  const targets = choicesOf("pile").slice(0, 1 + piles);
  const actions = choicesOf("action").filter(({ value }) => isActionOffered(value, form));
  const guards = choicesOf("guard").filter(({ value }) => isGuardOffered(value, move));
  const guard = guards.some(({ value }) => value === move.guard) ? move.guard : "always";
  // The second number is a shift along the second axis, or what is taken under the guard "otherwise".
  const secondNumberField = (
    <Text
      bare
      numeric
      label={`${name}: второе число`}
      value={move.second_number}
      onChange={(second_number) => set({ second_number })}
    />
  );
  return (
    <div class="entry">
      <div class="row">
        <Select
          bare
          label={`${name}: действие`}
          value={move.action}
          choices={actions}
          onChange={(action) => set({ action })}
        />
        {!WITHOUT_NUMBER.includes(move.action) && (
          <Text bare numeric label={`${name}: число`} value={move.number} onChange={(number) => set({ number })} />
        )}
        {isShift && secondNumberField}
        {form.moves.length > 1 && (
          <Remove
            label={`Убрать ход ${index + 1}`}
            onClick={() => editForm({ moves: form.moves.filter((other) => other !== move) })}
          />
        )}
      </div>
      <div class="row">
        {move.action !== "pass" && !isShift && piles > 1 && (
          <Select
            bare
            label={`${name}: куча`}
            value={targets.some(({ value }) => value === move.pile) ? move.pile : "any"}
            choices={targets}
            onChange={(pile) => set({ pile })}
          />
        )}
        {move.action !== "pass" && (
          <Select
            bare
            label={`${name}: когда разрешён`}
            value={guard}
            choices={guards}
            onChange={(chosen) => set({ guard: chosen })}
          />
        )}
        {guard === "otherwise" && secondNumberField}
        <Select
          bare
          label={`${name}: чей`}
          value={move.owner}
          choices={withNames(choicesOf("owner"), names)}
          onChange={(owner) => set({ owner })}
        />
      </div>
    </div>
  );
}

export function Moves({ form, names }: { form: Form; names: Names }): JSX.Element {
  const add = (): void =>
    editForm({ moves: [...form.moves, { ...NEW_MOVE, action: form.objects === "plane" ? "shift" : "add" }] });
  return (
    <Group title="Ходы">
      {form.moves.map((move, index) => (
        <Move key={index} form={form} names={names} move={move} index={index} />
      ))}
      <div class="row">
        <button onClick={add}>Добавить ход</button>
      </div>
      <Select
        label="Повторять ходы"
        value={form.repeats}
        choices={choicesOf("repeats")}
        onChange={(repeats) => editForm({ repeats })}
      />
    </Group>
  );
}
