// The ways in which a bank is made and its problems are changed.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { type Ask, done, type Notice, startJob } from "../../engine/jobs";
import { type Answer, Refusal } from "../../engine/lane";
import { bytesOf } from "../../files";
import type { Games } from "../../protocol";
import { type Bank, newItem } from "../../store/items";
import { add, change, useItems } from "../../store/store";
import { Select, Text } from "../../ui/controls";
import { Dialog } from "../../ui/dialog";
import { today } from "../../words";
import { randomSeed } from "../make/draft";
import { ownGames } from "../make/starting";

export async function createBank(name: string, text = "", count = 0): Promise<Bank> {
  const bank: Bank = { ...newItem(name.trim() || "Мои задачи"), kind: "bank", text, count };
  await add(bank);
  return bank;
}

/**
 * Reads the problems in a file. The engine's error names a faulty line, which helps only if the file was meant to hold
 * problems. So for any other kind of file, such as a table, the error says which screen takes it.
 */
export async function openProblems(file: File, ask: Ask): Promise<Answer<"open">> {
  const request = { name: file.name, today: today() };
  const bytes = await bytesOf(file);
  return ask("open", request, bytes).catch((error: unknown) => {
    if (/\.(ya?ml|zip|txt|docx)$/i.test(file.name)) throw error;
    throw Refusal.of(
      `В файле «${file.name}» нет ни комплекта, ни банка. Список класса загружают в разделе «Классы», а ответы учеников — в разделе «Проверка работ».`,
    );
  });
}

export async function addTo(bank: Bank, games: Games, count: number | null, ask: Ask): Promise<Notice> {
  const { value, notes } = await ask("add", { bank: bank.text, games, count, seed: randomSeed() });
  const text = value.text ?? bank.text;
  const stored = await change(bank, (current) =>
    current.text === bank.text ? { ...current, text, count: value.total } : current,
  );
  // Another tab has added to the bank meanwhile.
  if (stored.text !== text) return addTo(stored, games, count, ask);
  const repeated = value.repeated > 0 ? ` Уже были в банке: ${value.repeated}.` : "";
  return done(`Добавлено задач: ${value.count}.${repeated} Всего в банке «${bank.name}»: ${value.total}.`, notes);
}

/** Replaces the bank's `old` problem with the `corrected` one, or removes it if `corrected` is null. */
export async function amend(bank: Bank, old: string, corrected: string | null, ask: Ask): Promise<void> {
  const { value } = await ask("amend", { bank: bank.text, old, new: corrected });
  const stored = await change(bank, (current) => (current.text === bank.text ? { ...current, ...value } : current));
  // Another tab has changed the bank meanwhile.
  if (stored.text !== value.text) await amend(stored, old, corrected, ask);
}

export function AddToBankDialog({ text, onClose }: { text: string; onClose: () => void }): JSX.Element {
  const banks = useItems("bank");
  const [id, setId] = useState(banks[0]?.id ?? "");
  const [name, setName] = useState("Мои задачи");
  const choices = [...banks.map((bank) => ({ value: bank.id, label: bank.name })), { value: "", label: "Новый банк" }];
  const confirm = (): void => {
    onClose();
    startJob("Добавляем в банк", async (ask) => {
      const bank = banks.find((known) => known.id === id) ?? (await createBank(name));
      return addTo(bank, ownGames(text), null, ask);
    });
  };
  return (
    <Dialog
      title="Добавить в банк"
      onClose={onClose}
      actions={
        <button class="primary" onClick={confirm}>
          Добавить
        </button>
      }
    >
      {banks.length > 0 && <Select label="Банк" value={id} choices={choices} onChange={setId} />}
      {id === "" && <Text label="Название нового банка" value={name} onChange={setName} />}
    </Dialog>
  );
}
