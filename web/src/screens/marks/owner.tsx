// Whose work a row of a brought table is, and which variant it answers. Saying one keeps what was said of the other.
import type { JSX } from "preact";
import type { Choice, Fate, Imported, Seat } from "../../protocol";
import { LongSelect } from "../../ui/controls";
import type { RowVerdict } from "../../ui/reading";

interface Props extends RowVerdict {
  read: Imported;
  seats: Seat[];
}

function isVariant(value: string): boolean {
  return /^\d+$/.test(value);
}

/** The pupil of the list whom the row was taken for. */
function listedPupil(fate: Fate, read: Imported): string | undefined {
  return fate.kind === "taken" && read.pupils.includes(fate.pupil) ? fate.pupil : undefined;
}

function pupilChoices(fate: Fate, read: Imported, isCode: boolean): Choice[] {
  const choices: Choice[] = [];
  if (fate.kind === "unmatched") choices.push({ value: "", label: "Выберите…" });
  choices.push({ value: "skip", label: "Пропустить строку" });
  if (fate.kind === "taken") {
    const isUnlisted = !read.pupils.includes(fate.pupil);
    if (isUnlisted) choices.push({ value: "keep", label: fate.pupil || "Без имени" });
  } else if (read.pupils.length === 0 || isCode) {
    choices.push({ value: "keep", label: "Учитывать строку" });
  }
  return [...choices, ...read.pupils.map((name) => ({ value: name, label: name }))];
}

function chosenPupil(fate: Fate, read: Imported): string {
  if (fate.kind === "taken") return listedPupil(fate, read) ?? "keep";
  return fate.kind === "unmatched" ? "" : "skip";
}

function PupilSelect({ row: { number, fate }, read, isCode, said, choose }: Props): JSX.Element {
  const choosePupil = (pupil: string): void => {
    if (pupil === "skip") choose([pupil]);
    else choose([pupil, ...said.filter(isVariant)].filter(Boolean));
  };
  return (
    <LongSelect
      label={`Строка ${number}: чья работа`}
      value={chosenPupil(fate, read)}
      choices={pupilChoices(fate, read, isCode)}
      onChange={choosePupil}
    />
  );
}

function VariantSelect({ row: { number, fate }, read, said, choose }: Props): JSX.Element {
  const taken = fate.kind === "taken" ? fate : undefined;
  const choices = read.variants.map((variant) => ({ value: String(variant), label: `Вариант ${variant}` }));
  if (!taken) choices.unshift({ value: "", label: "Вариант…" });
  const chosen = String(taken?.variant ?? said.find(isVariant) ?? "");
  const chooseVariant = (variant: string): void => {
    const saidOfPupil = said.filter((value) => !isVariant(value) && value !== "skip");
    // A row that is taken keeps its pupil, even if it was the engine that found them and not the teacher.
    const pupil = taken ? [listedPupil(fate, read) ?? ""] : saidOfPupil;
    choose([...pupil, variant].filter(Boolean));
  };
  return <LongSelect label={`Строка ${number}: вариант`} value={chosen} choices={choices} onChange={chooseVariant} />;
}

/** Buttons that accept the engine's guess at whose an unmatched row is. */
function Guess({ row: { fate }, seats, said, choose }: Props): JSX.Element | null {
  if (fate.kind !== "unmatched" || !fate.likely) return null;
  // The fate has a `variant` only if the row names one, while its likely pupil was dealt another.
  const { likely, variant } = fate;
  const acceptPupil = (): void => choose([likely, ...said.filter(isVariant)]);
  const acceptWrittenVariant = (): void => choose([likely, String(variant)]);
  const acceptDealtVariant = (): void => {
    const seat = seats.find(({ name }) => name === likely);
    choose([likely, String(seat?.variant)]);
  };
  return (
    <div class="row">
      {variant === null ? (
        <button onClick={acceptPupil}>Да, это {likely}</button>
      ) : (
        <>
          <button onClick={acceptWrittenVariant}>Проверить по варианту {variant}</button>
          <button onClick={acceptDealtVariant}>По своему варианту</button>
        </>
      )}
    </div>
  );
}

/** A code with no variant is a report from the practice page. */
function codeSubject(variant: number | null): string {
  return variant === null ? "тренажёр" : `вариант ${variant}`;
}

export function Owner(props: Props): JSX.Element {
  const { isCode } = props;
  const { fate } = props.row;
  if (isCode && fate.kind === "left_out" && fate.is_notable) return <div>{fate.why}</div>;
  return (
    <>
      <div class="row">
        <PupilSelect {...props} />
        {isCode && fate.kind === "taken" && <span class="muted">{codeSubject(fate.variant)}</span>}
        {fate.kind !== "left_out" && !isCode && <VariantSelect {...props} />}
      </div>
      {"why" in fate && <div class="muted">{fate.why}</div>}
      <Guess {...props} />
    </>
  );
}
