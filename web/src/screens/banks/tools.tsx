// What can be done with a bank of the teacher's own: add to it, save, rename or delete it.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { done, notice, startJob } from "../../engine/jobs";
import { save } from "../../files";
import type { Bank } from "../../store/items";
import { change, remove } from "../../store/store";
import { FilePicker, Whole } from "../../ui/controls";
import { DeleteButton, RenameButton } from "../../ui/dialog";
import { KindsDialog } from "../../ui/kinds";
import { catalogue, firstSet } from "../../words";
import { ownGames } from "../make/starting";
import { addTo, openProblems } from "./adding";

function addFile(bank: Bank, file: File): void {
  startJob(`Добавляем задачи из файла «${file.name}»`, async (ask) => {
    const { value, notes } = await openProblems(file, ask);
    const added = await addTo(bank, ownGames(value.text), null, ask);
    return done(added.text, [...notes, ...(added.notes ?? [])]);
  });
}

function saveToFile(bank: Bank): void {
  const fileName = save(bank.name, "yaml", bank.text);
  notice.value = done(`Файл «${fileName}» — в папке загрузок.`);
}

function rename(bank: Bank, name: string): void {
  void change(bank, (current) => ({ ...current, name }));
}

export function BankTools({ bank }: { bank: Bank }): JSX.Element {
  const [isChoosing, setChoosing] = useState(false);
  const [count, setCount] = useState<number | null>(null);
  const generate = (names: string[]): void => {
    setChoosing(false);
    startJob("Подбираем задачи", (ask) => addTo(bank, { from: "kinds", kinds: names }, count, ask), bank.id);
  };
  return (
    <div class="row">
      <button onClick={() => setChoosing(true)}>Добавить новые задачи…</button>
      <FilePicker label="Добавить из файла" onFile={(file) => addFile(bank, file)} />
      <button disabled={bank.count === 0} onClick={() => saveToFile(bank)}>
        Сохранить в файл
      </button>
      <RenameButton name={bank.name} onRename={(name) => rename(bank, name)} />
      <DeleteButton
        name={bank.name}
        warning="Все задачи этого банка будут удалены. Составленные из него комплекты останутся."
        onDelete={() => void remove(bank)}
      />
      {isChoosing && (
        <KindsDialog
          chosen={[]}
          usual={catalogue.bank_kind}
          confirm="Добавить"
          onChoose={generate}
          onClose={() => setChoosing(false)}
        >
          <Whole
            narrow
            label="Сколько задач"
            placeholder={String(firstSet.usual_count)}
            value={count}
            onChange={setCount}
          />
        </KindsDialog>
      )}
    </div>
  );
}
