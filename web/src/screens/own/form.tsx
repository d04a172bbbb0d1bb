import type { JSX } from "preact";
import type { Form } from "../../protocol";
import { Group, Select, Text } from "../../ui/controls";
import { choicesOf } from "../../words";
import { Moves } from "./moves";
import { Questions } from "./questions";
import { Cast, Start } from "./start";
import { editForm, type Names } from "./state";

/** What is compared with the threshold, as the label calls it. */
function measuredThing({ known_piles, objects }: Form): string {
  if (known_piles.length > 0) return "эта величина";
  return objects === "numbers" ? "число" : "размер кучи";
}

function Ending({ form }: { form: Form }): JSX.Element {
  const measures = choicesOf("measure").filter(({ value }) => value !== "distance" || form.objects === "plane");
  return (
    <Group title="Конец игры">
      {form.known_piles.length > 0 && (
        <Select
          label="Что считаем"
          value={form.measure}
          choices={measures}
          onChange={(measure) => editForm({ measure })}
        />
      )}
      <div class="row">
        <Select
          label={`Игра завершается, когда ${measuredThing(form)} станет`}
          value={form.relation}
          choices={choicesOf("relation")}
          onChange={(relation) => editForm({ relation })}
        />
        {form.unknown === "threshold" ? (
          <i>S</i>
        ) : (
          <Text
            bare
            numeric
            label="Количество камней в конце игры"
            value={form.threshold}
            onChange={(threshold) => editForm({ threshold })}
          />
        )}
      </div>
      <div class="row">
        <Select
          label="Сделавший последний ход"
          value={form.winner}
          choices={choicesOf("winner")}
          onChange={(winner) => editForm({ winner })}
        />
        {form.winner === "overshoot" && (
          <Text
            bare
            numeric
            label="Граница перебора"
            value={form.overshoot}
            onChange={(overshoot) => editForm({ overshoot })}
          />
        )}
      </div>
    </Group>
  );
}

export function ProblemForm({ form, names }: { form: Form; names: Names }): JSX.Element {
  return (
    <>
      <Cast form={form} />
      <Start form={form} />
      <Moves form={form} names={names} />
      <Ending form={form} />
      <Questions form={form} names={names} />
    </>
  );
}
