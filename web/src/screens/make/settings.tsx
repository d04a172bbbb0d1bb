// The form of a set. Its print options are those of the engine's table.
import type { JSX } from "preact";
import type { Level, Look, PrintControl, Section } from "../../protocol";
import { Check, Group, Select, Text, Whole } from "../../ui/controls";
import { catalogue, choicesFrom, LEVELS } from "../../words";
import { draft, edit, editLook, editRequest, isFixed, randomSeed } from "./draft";
import { Problems, type SettingsProps } from "./problems";

const LEVEL_CHOICES = [{ value: "", label: "По виду игр" }, ...choicesFrom(LEVELS)];

/** The type of the option's value decides which control it gets. */
function PrintOption({ option, look }: { option: PrintControl; look: Look }): JSX.Element {
  const { name, label, choices, conflicts } = option;
  const value = look[name];
  const onChange = (next: string | boolean | number | null): void => editLook({ [name]: next });
  if (typeof value === "boolean") {
    const isRuledOut = !value && conflicts.some((other) => look[other]);
    return <Check label={label} value={value} disabled={isRuledOut} onChange={onChange} />;
  }
  if (typeof value !== "string") {
    return (
      <Whole
        label={label}
        placeholder="без ограничения"
        value={value}
        onChange={(number) => onChange(number || null)}
      />
    );
  }
  if (choices.length > 0) return <Select label={label} value={value} choices={choices} onChange={onChange} />;
  return <Text label={label} value={value} onChange={onChange} />;
}

export function PrintOptions({ section, look }: { section: Section; look: Look }): JSX.Element {
  const options = catalogue.print_options.filter((option) => option.section === section);
  return (
    <div class={`row options ${section}`}>
      {options.map((option) => (
        <PrintOption key={option.name} option={option} look={look} />
      ))}
    </div>
  );
}

function setLevel(level: string): void {
  editRequest({ level: (level || null) as Level | null });
}

/** The engine's seed is a 64-bit number, and any number of so many digits fits in one. */
const MOST_SEED_DIGITS = 19;

function typeSeed(text: string): void {
  // A saved set has its seed with no leading zeros, and is found again by comparing the two as text.
  const digits = text.replace(/\D/g, "").replace(/^0+(?=\d)/, "");
  editRequest({ seed: digits.slice(0, MOST_SEED_DIGITS) || null });
  edit({ isCodeTyped: draft.value.request.seed !== null });
}

function fillEmptySeed(): void {
  const { source, request } = draft.value;
  if (!isFixed(source) && !request.seed) editRequest({ seed: randomSeed() });
}

function MoreSettings({ draft: { request, source } }: SettingsProps): JSX.Element {
  return (
    <details>
      <summary>Дополнительные настройки</summary>
      <div class="stack">
        <PrintOptions section="files" look={request.look} />
        {isFixed(source) ? (
          <Check
            label="Печатать и задачи с ошибками в вопросах"
            value={request.allow_faults}
            onChange={(allow_faults) => editRequest({ allow_faults })}
          />
        ) : (
          <>
            <Check
              label="Разрешить похожие ответы в разных вариантах"
              value={request.allow_similar}
              onChange={(allow_similar) => editRequest({ allow_similar })}
            />
            <div class="row">
              <Select label="Уровень игр" value={request.level ?? ""} choices={LEVEL_CHOICES} onChange={setLevel} />
              <Whole
                label="Наибольший ответ"
                placeholder="любой"
                value={request.max_answer}
                onChange={(max_answer) => editRequest({ max_answer })}
              />
            </div>
          </>
        )}
        <div class="row" onFocusOut={fillEmptySeed}>
          <Whole
            label="Номер первого варианта"
            placeholder="1"
            value={request.first_variant}
            onChange={(first_variant) => editRequest({ first_variant })}
          />
          <Text label="Код комплекта" value={request.seed ?? ""} disabled={isFixed(source)} onChange={typeSeed} />
        </div>
        <p class="muted">
          По коду и настройкам получаются те же задачи, если варианты не заменяли и не исключали игры прежних
          комплектов. В точности комплект хранит его архив.
        </p>
      </div>
    </details>
  );
}

export function Settings(props: SettingsProps): JSX.Element {
  const { look } = props.draft.request;
  return (
    <>
      <Problems {...props} />
      <Group title="Шапка листа">
        <PrintOptions section="heading" look={look} />
      </Group>
      <Group title="Оформление">
        <PrintOptions section="page" look={look} />
      </Group>
      <MoreSettings {...props} />
    </>
  );
}
