// Labelled controls.
import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import type { Choice } from "../protocol";

interface Labelled<Value> {
  label: string;
  value: Value;
  onChange: (value: Value) => void;
  /** The label is only for screen readers, since the place says enough. */
  bare?: boolean;
  disabled?: boolean;
}

export function Text(props: Labelled<string> & { placeholder?: string; numeric?: boolean }): JSX.Element {
  return (
    <label class={props.numeric ? "field numeric" : "field"}>
      <span class={props.bare ? "unseen" : ""}>{props.label}</span>
      <input
        value={props.value}
        placeholder={props.placeholder}
        inputMode={props.numeric ? "numeric" : "text"}
        maxLength={200}
        autocomplete="off"
        disabled={props.disabled}
        onInput={(event) => props.onChange(event.currentTarget.value)}
      />
    </label>
  );
}

/** A whole number, or none. Only digits can be typed. */
export function Whole(props: Labelled<number | null> & { placeholder?: string; narrow?: boolean }): JSX.Element {
  const takeDigits = (input: HTMLInputElement): void => {
    input.value = input.value.replace(/\D/g, "");
    props.onChange(input.value ? Number(input.value) : null);
  };
  return (
    <label class={props.narrow ? "field numeric" : "field"}>
      <span>{props.label}</span>
      <input
        value={props.value ?? ""}
        placeholder={props.placeholder}
        inputMode="numeric"
        maxLength={6}
        autocomplete="off"
        disabled={props.disabled}
        onInput={(event) => takeDigits(event.currentTarget)}
      />
    </label>
  );
}

export function Select(props: Labelled<string> & { choices: Choice[] }): JSX.Element {
  return (
    <label class="field">
      <span class={props.bare ? "unseen" : ""}>{props.label}</span>
      <select
        value={props.value}
        disabled={props.disabled}
        onChange={(event) => props.onChange(event.currentTarget.value)}
      >
        {props.choices.map(({ value, label }) => (
          <option key={value} value={value}>
            {label}
          </option>
        ))}
      </select>
    </label>
  );
}

const MOST_CHOICES_DRAWN_AT_ONCE = 50;

/** A list for each row of a table. If long, it is drawn only once it is used, or a table would have thousands. */
export function LongSelect({ label, value, choices, onChange }: Labelled<string> & { choices: Choice[] }): JSX.Element {
  const [isUsed, setUsed] = useState(choices.length <= MOST_CHOICES_DRAWN_AT_ONCE);
  const drawn = choices.filter((choice) => isUsed || choice.value === value);
  return (
    <select
      aria-label={label}
      value={value}
      onFocus={() => setUsed(true)}
      onPointerEnter={() => setUsed(true)}
      onChange={(event) => onChange(event.currentTarget.value)}
    >
      {drawn.map((choice) => (
        <option key={choice.value} value={choice.value}>
          {choice.label}
        </option>
      ))}
    </select>
  );
}

export function Check(props: Labelled<boolean>): JSX.Element {
  return (
    <label class="check">
      <input
        type="checkbox"
        checked={props.value}
        disabled={props.disabled}
        onChange={(event) => props.onChange(event.currentTarget.checked)}
      />
      {props.label}
    </label>
  );
}

/** A few choices side by side. */
export function Switch<Name extends string>(props: Labelled<Name> & { choices: Record<Name, string> }): JSX.Element {
  return (
    <div class="switch" role="radiogroup" aria-label={props.label}>
      {(Object.entries(props.choices) as [Name, string][]).map(([value, label]) => (
        <label key={value}>
          <input
            type="radio"
            class="unseen"
            name={props.label}
            checked={value === props.value}
            onChange={() => props.onChange(value)}
          />
          <span>{label}</span>
        </label>
      ))}
    </div>
  );
}

export function Group({ title, children }: { title: string; children: ComponentChildren }): JSX.Element {
  return (
    <fieldset class="group">
      <legend>{title}</legend>
      {children}
    </fieldset>
  );
}

/** The pages go round: the first one follows the last. */
export function Pager(props: {
  noun: string;
  index: number;
  count: number;
  onChange: (index: number) => void;
}): JSX.Element {
  const { noun, index, count, onChange } = props;
  const previous = (index + count - 1) % count;
  const next = (index + 1) % count;
  return (
    <div class="pager">
      <button aria-label={`${noun}: назад`} onClick={() => onChange(previous)}>
        ‹
      </button>
      <span aria-live="polite">
        {noun} {index + 1} из {count}
      </span>
      <button aria-label={`${noun}: вперёд`} onClick={() => onChange(next)}>
        ›
      </button>
    </div>
  );
}

/** A button that opens a file, and with `hint` also a place to drop one. With `onFiles` it takes several. */
export function FilePicker(props: {
  label: string;
  hint?: string;
  onFile?: (file: File) => void;
  onFiles?: (files: File[]) => void;
}): JSX.Element {
  const [isOver, setOver] = useState(false);
  const take = (files: FileList | null | undefined): void => {
    setOver(false);
    if (!files?.[0]) return;
    props.onFile?.(files[0]);
    props.onFiles?.(Array.from(files));
  };
  const takeDropped = (event: DragEvent): void => {
    event.preventDefault();
    take(event.dataTransfer?.files);
  };
  const takeChosen = (input: HTMLInputElement): void => {
    take(input.files);
    // The same file may be chosen again after it is mended.
    input.value = "";
  };
  const classes = `${props.hint ? "drop" : ""} ${isOver ? "over" : ""}`;
  return (
    <div class={classes} onDragOver={() => setOver(true)} onDragLeave={() => setOver(false)} onDrop={takeDropped}>
      <label class="button">
        <input
          type="file"
          class="unseen"
          multiple={props.onFiles !== undefined}
          onChange={(event) => takeChosen(event.currentTarget)}
        />
        {props.label}
      </label>
      {props.hint && <span class="muted">{props.hint}</span>}
    </div>
  );
}
