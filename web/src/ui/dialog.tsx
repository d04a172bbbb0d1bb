import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";

interface DialogProps {
  title: string;
  onClose: () => void;
  children: ComponentChildren;
  /** The buttons at its foot. */
  actions?: ComponentChildren;
  wide?: boolean;
}

function confirmOnEnter({ key, target }: KeyboardEvent): void {
  if (key === "Enter" && target instanceof HTMLInputElement && target.type === "text") target.closest("dialog")?.querySelector<HTMLElement>(".primary")?.click();
}

/** It is open for as long as it is drawn. */
export function Dialog({ title, onClose, children, actions, wide }: DialogProps): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    // Closing gives the focus back to the button that opened it.
    return () => element?.close();
  }, []);
  return (
    <dialog ref={dialog} class={wide ? "wide" : ""} aria-label={title} onCancel={onClose} onKeyDown={confirmOnEnter}>
      <div class="dialog-head">
        <h2>{title}</h2>
        <button class="quiet" aria-label="Закрыть" onClick={onClose}>×</button>
      </div>
      <div class="dialog-body" tabIndex={0}>{children}</div>
      {actions && <div class="dialog-foot">{actions}</div>}
    </dialog>
  );
}

export function DeleteButton(props: { name: string; warning: string; onDelete: () => void }): JSX.Element {
  const [isAsking, setAsking] = useState(false);
  const close = (): void => setAsking(false);
  const actions = (
    <>
      <button onClick={close}>Оставить</button>
      <button class="danger" onClick={() => { close(); props.onDelete(); }}>Удалить</button>
    </>
  );
  return (
    <>
      <button class="quiet" aria-label={`Удалить «${props.name}»`} onClick={() => setAsking(true)}>Удалить</button>
      {isAsking && (
        <Dialog title={`Удалить «${props.name}»?`} onClose={close} actions={actions}>
          <p>{props.warning}</p>
        </Dialog>
      )}
    </>
  );
}
