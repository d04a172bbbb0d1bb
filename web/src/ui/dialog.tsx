import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Text } from "./controls";

interface DialogProps {
  title: string;
  onClose: () => void;
  children: ComponentChildren;
  /** The buttons at its foot. */
  actions?: ComponentChildren;
  wide?: boolean;
}

function confirmOnEnter(event: KeyboardEvent): void {
  const { key, target, defaultPrevented, repeat } = event;
  const isInField = target instanceof HTMLInputElement && target.type !== "file";
  if (key !== "Enter" || defaultPrevented || !isInField) return;
  // Else the same key would go on to press the button that opened the dialog, once that has the focus again.
  event.preventDefault();
  if (!repeat) target.closest("dialog")?.querySelector<HTMLElement>(".primary")?.click();
}

/** A dialog is open for as long as it is drawn. */
export function Dialog({ title, onClose, children, actions, wide }: DialogProps): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    const firstField = element?.querySelector<HTMLInputElement>(".dialog-body > .field > input");
    firstField?.focus();
    firstField?.select();
    // Closing gives the focus back to the button that opened it.
    return () => element?.close();
  }, []);
  return (
    <dialog ref={dialog} class={wide ? "wide" : ""} aria-label={title} onCancel={onClose} onKeyDown={confirmOnEnter}>
      <div class="dialog-head">
        <h2>{title}</h2>
        <button class="quiet" aria-label="Закрыть" onClick={onClose}>
          ×
        </button>
      </div>
      <div class="dialog-body" tabIndex={0}>
        {children}
      </div>
      {actions && <div class="dialog-foot">{actions}</div>}
    </dialog>
  );
}

export function DeleteButton(props: { name: string; warning: string; onDelete: () => void }): JSX.Element {
  const [isAsking, setAsking] = useState(false);
  const close = (): void => setAsking(false);
  const confirm = (): void => {
    close();
    props.onDelete();
  };
  const actions = (
    <>
      <button onClick={close}>Оставить</button>
      <button class="danger" onClick={confirm}>
        Удалить
      </button>
    </>
  );
  return (
    <>
      <button class="quiet" aria-label={`Удалить «${props.name}»`} onClick={() => setAsking(true)}>
        Удалить
      </button>
      {isAsking && (
        <Dialog title={`Удалить «${props.name}»?`} onClose={close} actions={actions}>
          <p>{props.warning}</p>
        </Dialog>
      )}
    </>
  );
}

interface NameProps {
  title: string;
  confirm: string;
  initial: string;
  onName: (name: string) => void;
  onClose: () => void;
}

export function NameDialog({ title, confirm, initial, onName, onClose }: NameProps): JSX.Element {
  const [name, setName] = useState(initial);
  const finish = (): void => {
    onClose();
    onName(name.trim());
  };
  const actions = (
    <button class="primary" disabled={!name.trim()} onClick={finish}>
      {confirm}
    </button>
  );
  return (
    <Dialog title={title} onClose={onClose} actions={actions}>
      <Text label="Название" value={name} onChange={setName} />
    </Dialog>
  );
}

export function RenameButton({ name, onRename }: { name: string; onRename: (name: string) => void }): JSX.Element {
  const [isAsking, setAsking] = useState(false);
  return (
    <>
      <button class="quiet" aria-label={`Переименовать «${name}»`} onClick={() => setAsking(true)}>
        Переименовать
      </button>
      {isAsking && (
        <NameDialog
          title="Новое название"
          confirm="Сохранить"
          initial={name}
          onName={onRename}
          onClose={() => setAsking(false)}
        />
      )}
    </>
  );
}
