// The ways in which answers come: tables, the pupils' files, a folder of them, or a chat with their codes.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { startJob } from "../../engine/jobs";
import { Refusal } from "../../engine/lane";
import { bytesOf, type Dropped, droppedIn } from "../../files";
import type { SavedSet } from "../../store/items";
import { Dialog } from "../../ui/dialog";
import { catalogue } from "../../words";
import { type Delivery, ImportDialog } from "./import";

const PASTED_FILE_NAME = "Вставленный текст";

async function deliveryOf(all: Dropped[]): Promise<Delivery> {
  if (all.length > catalogue.most_files)
    throw Refusal.of(`Слишком много файлов: допускается не больше ${catalogue.most_files}.`);
  // A huge file in a folder, such as a film, is nobody's work, so it is passed over and not refused.
  const wanted = all.filter(({ file, isInFolder }) => !isInFolder || file.size <= catalogue.largest_table);
  const size = wanted.reduce((sum, { file }) => sum + file.size, 0);
  if (wanted.length === 0) throw Refusal.of("В этой папке нет работ учеников.");
  if (size > catalogue.largest_file)
    throw Refusal.of(`Файлы слишком велики: вместе больше ${catalogue.largest_file >> 20} МБ.`);
  const delivery: Delivery = { files: [], bytes: new Uint8Array(size) };
  let offset = 0;
  for (const { file, isInFolder } of wanted) {
    delivery.bytes.set(await bytesOf(file), offset);
    delivery.files.push({ name: file.name, size: file.size, is_in_folder: isInFolder });
    offset += file.size;
  }
  return delivery;
}

function PasteDialog({ onText, onClose }: { onText: (text: string) => void; onClose: () => void }): JSX.Element {
  const [text, setText] = useState("");
  const actions = (
    <button class="primary" disabled={!text.trim()} onClick={() => onText(text)}>
      Найти коды
    </button>
  );
  return (
    <Dialog title="Коды учеников" onClose={onClose} actions={actions}>
      <label class="field">
        <span>Вставьте коды или всю переписку, в которой они есть. Остальной текст не помешает.</span>
        <textarea rows={12} autofocus value={text} onInput={(event) => setText(event.currentTarget.value)} />
      </label>
    </Dialog>
  );
}

function Picker({
  label,
  isFolder,
  onPicked,
}: {
  label: string;
  isFolder: boolean;
  onPicked: (files: Dropped[]) => void;
}): JSX.Element {
  const take = (input: HTMLInputElement): void => {
    const files = Array.from(input.files ?? [], (file) => ({ file, isInFolder: isFolder }));
    // The same file may be chosen again after it is mended.
    input.value = "";
    if (files.length > 0) onPicked(files);
  };
  const folderAttributes = isFolder ? { webkitdirectory: true } : {};
  return (
    <label class="button">
      <input
        type="file"
        class="unseen"
        multiple
        {...folderAttributes}
        onChange={(event) => take(event.currentTarget)}
      />
      {label}
    </label>
  );
}

export function Bringing({ set }: { set: SavedSet }): JSX.Element {
  const [delivery, setDelivery] = useState<Delivery>();
  const [isPasting, setPasting] = useState(false);
  const [isOver, setOver] = useState(false);
  const open = (files: Dropped[] | Promise<Dropped[]>): void =>
    startJob("Открываем файлы", async () => {
      setDelivery(await deliveryOf(await files));
      return null;
    });
  const drop = (event: DragEvent): void => {
    event.preventDefault();
    setOver(false);
    if (event.dataTransfer?.types.includes("Files")) open(droppedIn(event.dataTransfer));
  };
  const paste = (text: string): void => {
    setPasting(false);
    open([{ file: new File([text], PASTED_FILE_NAME), isInFolder: false }]);
  };
  return (
    <>
      <div
        class={isOver ? "drop bringing over" : "drop bringing"}
        onDragOver={() => setOver(true)}
        onDragLeave={() => setOver(false)}
        onDrop={drop}
      >
        <button onClick={() => setPasting(true)}>Вставить коды</button>
        <Picker isFolder label="Выбрать папку" onPicked={open} />
        <Picker isFolder={false} label="Загрузить файлы" onPicked={open} />
        <span class="muted">
          или перетащите сюда файлы учеников, папку или архив с ними, таблицу из Excel или онлайн-формы.
        </span>
      </div>
      {isPasting && <PasteDialog onText={paste} onClose={() => setPasting(false)} />}
      {delivery && <ImportDialog set={set} delivery={delivery} onClose={() => setDelivery(undefined)} />}
    </>
  );
}
