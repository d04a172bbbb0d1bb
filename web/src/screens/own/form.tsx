import type { JSX } from "preact";
import type { Form, FormMove, FormQuestion } from "../../protocol";
import { Group, Select, Switch, Text } from "../../ui/controls";
import { catalogue } from "../../words";
import { editForm, withChanged } from "./state";

const { choices } = catalogue;
const PILES = { 1: "Одна куча", 2: "Две кучи", 3: "Три кучи" };
const ORDINALS = ["В первой куче", "Во второй куче", "В третьей куче"];
const WITHOUT_NUMBER = ["add_other", "pass"];

function Remove({ label, onClick }: { label: string; onClick: () => void }): JSX.Element {
  return <button class="quiet" aria-label={label} title={label} onClick={onClick}>×</button>;
}

function Start({ form }: { form: Form }): JSX.Element {
  const known = form.known_piles;
  const setPiles = (count: string): void => editForm({ known_piles: Array.from({ length: Number(count) - 1 }, (_, pile) => known[pile] ?? "7") });
  return (
    <Group title="Начало игры">
      <Switch label="Сколько куч" value={String(known.length + 1)} choices={PILES} onChange={setPiles} />
      <div class="row">
        {known.map((size, pile) => (
          <Text key={pile} label={ORDINALS[pile] ?? ""} value={size} onChange={(text) => editForm({ known_piles: known.map((old, other) => (other === pile ? text : old)) })} />
        ))}
        <Text label="S от" placeholder="1" value={form.first} onChange={(first) => editForm({ first })} />
        <Text label="S до" placeholder="без ограничения" value={form.last} onChange={(last) => editForm({ last })} />
      </div>
      <p class="muted">{known.length > 0 ? ORDINALS[known.length] : "В куче"} S камней. Границы S можно не указывать.</p>
    </Group>
  );
}

function Move({ form, move, index }: { form: Form; move: FormMove; index: number }): JSX.Element {
  const [piles, name] = [form.known_piles.length + 1, `Ход ${index + 1}`];
  const set = (changes: Partial<FormMove>): void => editForm({ moves: withChanged(form.moves, index, changes) });
  const targets = choices.pile.slice(0, piles + 1);
  return (
    <div class="entry">
      <div class="row">
        <Select bare label={`${name}: действие`} value={move.action} choices={choices.action} onChange={(action) => set({ action })} />
        {!WITHOUT_NUMBER.includes(move.action) && <Text bare numeric label={`${name}: число`} value={move.number} onChange={(number) => set({ number })} />}
        {form.moves.length > 1 && <Remove label={`Убрать ход ${index + 1}`} onClick={() => editForm({ moves: form.moves.filter((other) => other !== move) })} />}
      </div>
      {move.action !== "pass" && (
        <div class="row">
          {piles > 1 && (
            <Select bare label={`${name}: куча`} value={targets.some(({ value }) => value === move.pile) ? move.pile : "any"} choices={targets} onChange={(pile) => set({ pile })} />
          )}
          <Select bare label={`${name}: когда разрешён`} value={move.guard} choices={choices.guard} onChange={(guard) => set({ guard })} />
        </div>
      )}
    </div>
  );
}

function Question({ form, question, index }: { form: Form; question: FormQuestion; index: number }): JSX.Element {
  const name = `Вопрос ${index + 1}`;
  const set = (changes: Partial<FormQuestion>): void => editForm({ questions: withChanged(form.questions, index, changes) });
  return (
    <div class="entry">
      <div class="row">
        <span aria-hidden="true">Задание</span>
        <Text bare numeric label={`${name}: номер задания`} value={question.task} onChange={(task) => set({ task })} />
        <Select bare label={`${name}: что найти`} value={question.ask} choices={choices.ask} onChange={(ask) => set({ ask })} />
        {form.questions.length > 1 && (
          <Remove label={`Убрать вопрос ${index + 1}`} onClick={() => editForm({ questions: form.questions.filter((other) => other !== question) })} />
        )}
      </div>
      <Select bare label={`${name}: условие`} value={question.when} choices={choices.when} onChange={(when) => set({ when })} />
    </div>
  );
}

export function ProblemForm({ form }: { form: Form }): JSX.Element {
  const addMove = (): void => editForm({ moves: [...form.moves, { action: "add", number: "", pile: "any", guard: "always" }] });
  const addQuestion = (): void =>
    editForm({ questions: [...form.questions, { task: String(Number(form.questions.at(-1)?.task) + 1 || 19), when: "petya_2", ask: "min" }] });
  return (
    <>
      <Start form={form} />
      <Group title="Ходы">
        {form.moves.map((move, index) => <Move key={index} form={form} move={move} index={index} />)}
        <div class="row"><button onClick={addMove}>Добавить ход</button></div>
        <Select label="Повторять ходы" value={form.repeats} choices={choices.repeats} onChange={(repeats) => editForm({ repeats })} />
      </Group>
      <Group title="Конец игры">
        {form.known_piles.length > 0 && <Select label="Что считаем" value={form.measure} choices={choices.measure} onChange={(measure) => editForm({ measure })} />}
        <div class="row">
          <Select label="Игра завершается, когда количество камней станет" value={form.relation} choices={choices.relation} onChange={(relation) => editForm({ relation })} />
          <Text bare numeric label="Количество камней в конце игры" value={form.threshold} onChange={(threshold) => editForm({ threshold })} />
        </div>
        <div class="row">
          <Select label="Сделавший последний ход" value={form.winner} choices={choices.winner} onChange={(winner) => editForm({ winner })} />
          {form.winner === "overshoot" && <Text bare numeric label="Граница перебора" value={form.overshoot} onChange={(overshoot) => editForm({ overshoot })} />}
        </div>
      </Group>
      <Group title="Вопросы">
        {form.questions.map((question, index) => <Question key={index} form={form} question={question} index={index} />)}
        <div class="row"><button onClick={addQuestion}>Добавить вопрос</button></div>
      </Group>
    </>
  );
}
