// Who plays, with what, and from where.
import type { JSX } from "preact";
import type { Form, FormMove } from "../../protocol";
import { Group, Select, Switch, Text } from "../../ui/controls";
import { choicesOf } from "../../words";
import { ABOUT_ONE_START, canAsk } from "./questions";
import { editForm, NEW_MOVE, replacedOwn, replaceOwn } from "./state";

const PILES = { 1: "Одна куча", 2: "Две кучи", 3: "Три кучи" };
const NUMBERS = { 1: "Одно число", 2: "Два числа", 3: "Три числа" };
const NEW_PILE_SIZE = "7";

function pileNames({ objects, known_piles }: Form): string[] {
  if (objects === "plane") return ["Абсцисса", "Ордината"];
  if (objects === "numbers") return known_piles.length ? ["Первое число", "Второе число", "Третье число"] : ["Число"];
  return known_piles.length ? ["В первой куче", "Во второй куче", "В третьей куче"] : ["В куче"];
}

/** The rules to start from on going to or from the plane, since a token and piles have different moves. */
function exampleWith(objects: string): Partial<Form> {
  if (objects !== "plane")
    return {
      objects,
      known_piles: [],
      first: "",
      last: "",
      moves: [{ ...NEW_MOVE, number: "1" }],
      measure: "sum",
      relation: "at_least",
    };
  const shift = (x: string, y: string): FormMove => ({ ...NEW_MOVE, action: "shift", number: x, second_number: y });
  const moves = [shift("3", "0"), shift("0", "3"), shift("2", "2")];
  return {
    objects,
    known_piles: ["1"],
    last_pile: "1",
    first: "-12",
    last: "12",
    moves,
    measure: "distance",
    relation: "more_than",
    threshold: "13",
  };
}

/** Going to the plane and back brings back the rules that were left. */
function chooseObjects(form: Form, objects: string): void {
  const isAlike = (other: Form): boolean => (objects === "plane") === (other.objects === "plane");
  if (isAlike(form)) return editForm({ objects });
  const earlier = replacedOwn.value.at(-1)?.form;
  if (earlier && isAlike(earlier)) replaceOwn({ form: { ...earlier, objects, players: form.players } });
  else replaceOwn({ form: { ...form, ...exampleWith(objects) } });
}

/** Moves S, and gives another ask to each question that can no longer be asked. */
function withUnknown({ questions }: Form, unknown: string): Partial<Form> {
  // With no S, the questions take the asks about one start in turn, so that they don't all ask the same.
  const otherAsk = (index: number): string => (unknown === "none" ? (ABOUT_ONE_START[index] ?? "winner") : "min");
  return {
    unknown,
    questions: questions.map((question, index) =>
      canAsk(question.ask, unknown) ? question : { ...question, ask: otherAsk(index) },
    ),
  };
}

export function Cast({ form }: { form: Form }): JSX.Element {
  const rename = (player: number, name: string): void =>
    editForm({ players: form.players.map((old, other) => (other === player ? name : old)) });
  return (
    <Group title="Кто и во что играет">
      <div class="row">
        <Text
          label="Первый игрок"
          placeholder="Петя"
          value={form.players[0] ?? ""}
          onChange={(name) => rename(0, name)}
        />
        <Text
          label="Второй игрок"
          placeholder="Ваня"
          value={form.players[1] ?? ""}
          onChange={(name) => rename(1, name)}
        />
        <Select
          label="В игре"
          value={form.objects}
          choices={choicesOf("objects")}
          onChange={(objects) => chooseObjects(form, objects)}
        />
      </div>
      {form.objects === "own" && (
        <Text
          label="Формы слова"
          placeholder="одна скрепка, две скрепки, пять скрепок, все скрепки"
          value={form.own_objects}
          onChange={(own_objects) => editForm({ own_objects })}
        />
      )}
    </Group>
  );
}

export function Start({ form }: { form: Form }): JSX.Element {
  // The known piles are all but the last, which may be S.
  const known = form.known_piles;
  const names = pileNames(form);
  const setPiles = (count: string): void =>
    editForm({ known_piles: Array.from({ length: Number(count) - 1 }, (_, pile) => known[pile] ?? NEW_PILE_SIZE) });
  return (
    <Group title="Начало игры">
      {form.objects !== "plane" && (
        <Switch
          label="Сколько куч"
          value={String(known.length + 1)}
          choices={form.objects === "numbers" ? NUMBERS : PILES}
          onChange={setPiles}
        />
      )}
      <Select
        label="Неизвестная S"
        value={form.unknown}
        choices={choicesOf("unknown")}
        onChange={(unknown) => editForm(withUnknown(form, unknown))}
      />
      <div class="row">
        {known.map((size, pile) => (
          <Text
            key={pile}
            label={names[pile] ?? ""}
            value={size}
            onChange={(text) => editForm({ known_piles: known.map((old, other) => (other === pile ? text : old)) })}
          />
        ))}
        {form.unknown !== "pile" && (
          <Text
            label={names[known.length] ?? ""}
            value={form.last_pile}
            onChange={(last_pile) => editForm({ last_pile })}
          />
        )}
        {form.unknown !== "none" && (
          <Text label="S от" placeholder="1" value={form.first} onChange={(first) => editForm({ first })} />
        )}
        {form.unknown !== "none" && (
          <Text label="S до" placeholder="без ограничения" value={form.last} onChange={(last) => editForm({ last })} />
        )}
      </div>
      {form.unknown === "pile" && <p class="muted">{names[known.length]} — S. Границы S можно не указывать.</p>}
    </Group>
  );
}
