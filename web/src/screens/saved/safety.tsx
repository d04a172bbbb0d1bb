// All that tells the teacher how safe her work is: the banners, and the ways to a file.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { done, startJob } from "../../engine/jobs";
import { save } from "../../files";
import { screen } from "../../navigation";
import { useObserved } from "../../observable";
import { backUp, useUnfiled } from "../../store/backup";
import { storageTrouble } from "../../store/database";
import { remembered } from "../../store/remembered";
import { isLoaded, items, unreadable } from "../../store/store";
import { FilePicker } from "../../ui/controls";
import { canMirror, mirror, mirrorToNewFile, mirrorToSavedFile, resume, stopMirroring } from "./mirror";
import { openFiles, tally } from "./opening";

const STORAGE_TROUBLES = {
  off: "Браузер не разрешает этой странице ничего сохранять. Работать можно, но после закрытия вкладки комплекты и классы пропадут.",
  full: "В браузере закончилось место, и последние изменения не сохранены. Работать можно, но после закрытия вкладки они пропадут.",
};

const isHintDismissed = remembered("tab", "newcomer", false);

function dismissHint(): void {
  isHintDismissed.value = true;
}

function saveEverything(): void {
  startJob("Сохраняем всё в файл", async () => {
    const saveText = (text: string): string => save(`Камни ${new Date().toLocaleDateString("ru")}`, "json", text);
    const name = await backUp(saveText);
    return done(`Файл «${name}» — в папке загрузок. В нём есть фамилии и ответы, поэтому не давайте его ученикам.`);
  });
}

/** The badge stands beside the link to «Сохранённое». */
export function UnfiledBadge(): JSX.Element | null {
  const count = useUnfiled().length;
  const isMirrored = useObserved(mirror)?.isPaused === false;
  return count > 0 && !isMirrored ? <span class="badge">не в файле: {count}</span> : null;
}

export function Banners(): JSX.Element {
  const trouble = useObserved(storageTrouble);
  const isReady = useObserved(isLoaded);
  const hasUnreadable = useObserved(unreadable).length > 0;
  const hasItems = useObserved(items).length > 0;
  const isOnOtherScreen = useObserved(screen) !== "saved";
  const isDismissed = useObserved(isHintDismissed);
  const file = useObserved(mirror);

  // An item of an earlier version is unreadable until it has been upgraded, which is part of loading the store.
  const isUpgrading = hasUnreadable && !isReady;
  const warnsOfUnreadable = hasUnreadable && isReady && isOnOtherScreen;
  const isStoreEmpty = isReady && !hasItems && !hasUnreadable;
  const offersToRestore = isStoreEmpty && isOnOtherScreen && !isDismissed && !trouble;
  return (
    <>
      {trouble && (
        <div class="banner row">
          <span class="grow" role="alert">
            {STORAGE_TROUBLES[trouble]}
          </span>
          <button onClick={saveEverything}>Сохранить всё в файл</button>
        </div>
      )}
      {file?.isPaused && (
        <div class="banner row">
          <span class="grow" role="status">
            Запись в файл «{file.name}» приостановлена.
          </span>
          <button onClick={() => void resume()}>Продолжить запись</button>
        </div>
      )}
      {isUpgrading && (
        <div class="banner" role="status">
          Переносим сохранённое из прежней версии страницы…
        </div>
      )}
      {warnsOfUnreadable && (
        <div class="banner" role="status">
          Часть сохранённого не удалось прочитать. Подробности — в разделе <a href="#saved">«Сохранённое»</a>.
        </div>
      )}
      {offersToRestore && (
        <div class="banner calm row">
          <span class="grow">
            Уже работали с «Камнями»? Откройте сохранённый файл или архив комплекта, и классы с отметками вернутся.
          </span>
          <FilePicker label="Открыть сохранённое" onFiles={openFiles} />
          <button class="quiet" aria-label="Скрыть подсказку" onClick={dismissHint}>
            ×
          </button>
        </div>
      )}
    </>
  );
}

function Mirroring(): JSX.Element {
  const file = useObserved(mirror);
  const [isChoosing, setChoosing] = useState(false);
  if (file) {
    return (
      <div class="row">
        <span class="grow">
          {file.isPaused ? "Выбран файл" : "Изменения сами записываются в файл"} «{file.name}».
        </span>
        <button onClick={() => void stopMirroring()}>Больше не записывать</button>
      </div>
    );
  }
  if (!isChoosing)
    return (
      <div class="row">
        <button onClick={() => setChoosing(true)}>Сохранять автоматически…</button>
      </div>
    );
  return (
    <div class="row">
      <button onClick={() => void mirrorToNewFile()}>В новый файл</button>
      <button onClick={() => void mirrorToSavedFile()}>В файл, который уже есть</button>
    </div>
  );
}

export function Saving(): JSX.Element {
  const unfiled = useUnfiled();
  const hasItems = useObserved(items).length > 0;
  const isAllFiled = unfiled.length === 0;
  const status = isAllFiled ? "Всё уже сохранено в файл." : `Ещё не в файле: ${tally(unfiled)}.`;
  return (
    <div class="stack">
      <h2>Копия на флешку</h2>
      <p>
        Комплекты, результаты проверки, классы и банки хранятся в этом браузере, а он может их стереть. Поэтому держите
        копию в файле.
      </p>
      {hasItems && (
        <p class={isAllFiled ? "message" : "message warning"} role="status">
          {status}
        </p>
      )}
      <div class="row">
        <button class="primary" onClick={saveEverything}>
          Сохранить всё в файл
        </button>
      </div>
      {canMirror && <Mirroring />}
    </div>
  );
}
