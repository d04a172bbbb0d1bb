// Keeps the saved file up to date by itself, in a browser that lets a page write to a file.
import { notice, startJob } from "../../engine/jobs";
import { Observable } from "../../observable";
import { backUp, isBackup, restore, unfiled } from "../../store/backup";
import { openShelf } from "../../store/database";
import { items } from "../../store/store";
import { askAbout } from "./clashes";
import { noticeOf } from "./opening";

/** How long typing must pause before the file is written. */
const PAUSE_MS = 1500;
const WRITING = { mode: "readwrite" } as const;
const TYPES = [{ description: "Копия «Камней»", accept: { "application/json": [".json"] } }];

interface Link {
  id: "file";
  handle: FileSystemFileHandle;
  /**
   * The file's `lastModified` when this page last wrote it or took it in, or 0 if it has done neither.
   * Any other time means that the file may have something that is not here.
   */
  seenAt: number;
}

export const canMirror = "showSaveFilePicker" in window;
/** Writing is paused until the teacher gives permission again, puts the flash drive back, or settles what clashes. */
export const mirror = new Observable<{ name: string; isPaused: boolean } | null>(null);

const transactOnLinks = openShelf("kamni-file");

function storedLink(): Promise<Link | undefined> {
  return transactOnLinks(
    "readonly",
    (links) => links.get("file") as IDBRequest<Link | undefined>,
    (link) => link,
  );
}

async function storeLink(link: Link): Promise<void> {
  await transactOnLinks(
    "readwrite",
    (links) => links.put(link),
    () => undefined,
  );
}

/** Merges the file into the store, and only then lets it be written over. */
function takeIn(link: Link, file: File): void {
  const resumeWriting = (): void => {
    void storeLink({ ...link, seenAt: file.lastModified }).then(update);
  };
  startJob(`Читаем файл «${file.name}»`, async (ask) => {
    const text = await file.text();
    if (!isBackup(text))
      return {
        tone: "error",
        text: `В файле «${file.name}» не копия «Камней», и он остался как был. Выберите другой файл.`,
      };
    const brought = await restore(text, ask);
    if (brought.clashes.length > 0) askAbout(brought.clashes, resumeWriting);
    else resumeWriting();
    return noticeOf(brought);
  });
}

/** Returns whether the file is up to date. */
async function write(link: Link): Promise<boolean> {
  const { handle } = link;
  if ((await handle.queryPermission(WRITING)) !== "granted") return false;
  const file = await handle.getFile();
  if (file.size > 0 && file.lastModified !== link.seenAt) {
    takeIn(link, file);
    return false;
  }
  await backUp(async (text) => {
    const stream = await handle.createWritable();
    await stream.write(text);
    await stream.close();
  });
  const written = await handle.getFile();
  await storeLink({ ...link, seenAt: written.lastModified });
  return true;
}

async function update(): Promise<void> {
  await navigator.locks.request("kamni-file", async () => {
    const link = await storedLink();
    if (!link) {
      mirror.value = null;
      return;
    }
    const isUpToDate = await write(link).catch(() => false);
    mirror.value = { name: link.handle.name, isPaused: !isUpToDate };
  });
}

/** Only a click lets the page ask for permission to write. */
export async function resume(): Promise<void> {
  const link = await storedLink();
  if (link) {
    await link.handle.requestPermission(WRITING);
    try {
      await link.handle.getFile();
    } catch {
      notice.value = {
        tone: "error",
        text: "Файл не найден. Если он на флешке, вставьте её; иначе выберите другой файл в разделе «Сохранённое».",
      };
    }
  }
  await update();
}

async function linkTo(picked: Promise<FileSystemFileHandle>): Promise<void> {
  // The picker rejects when the teacher closes it.
  const handle = await picked.catch(() => undefined);
  if (!handle) return;
  await storeLink({ id: "file", handle, seenAt: 0 });
  await resume();
}

/** The browser empties a file that is picked for saving, so the name that is offered is never an earlier one's. */
export function mirrorToNewFile(): Promise<void> {
  const now = new Date().toLocaleString("ru").replace(",", "").replaceAll(":", "-");
  return linkTo(showSaveFilePicker({ suggestedName: `Камни с ${now}.json`, types: TYPES }));
}

export function mirrorToSavedFile(): Promise<void> {
  return linkTo(showOpenFilePicker({ types: TYPES }).then(([handle]) => handle));
}

export async function stopMirroring(): Promise<void> {
  await transactOnLinks(
    "readwrite",
    (links) => links.delete("file"),
    () => undefined,
  );
  mirror.value = null;
}

let timer: ReturnType<typeof setTimeout> | undefined;
let itemCount = 0;

function scheduleUpdate(): void {
  // A deletion leaves no item unfiled, so only the count shows it.
  const hasChanged = unfiled().length > 0 || items.value.length < itemCount;
  itemCount = items.value.length;
  const isWriting = mirror.value !== null && !mirror.value.isPaused;
  if (!hasChanged || !isWriting) return;
  clearTimeout(timer);
  timer = setTimeout(() => void update(), PAUSE_MS);
}

if (canMirror) {
  void update().catch(() => undefined);
  items.subscribe(scheduleUpdate);
}
