import { type ReactElement, type ReactNode, useEffect, useLayoutEffect, useRef } from 'react';

interface Props {
  readonly title: string;
  readonly submitLabel: string;
  readonly onSubmit: () => void;
  readonly onClose: () => void;
  readonly children: ReactNode;
}

/** The dialog is open for as long as this component is mounted. */
export function Dialog({ title, submitLabel, onSubmit, onClose, children }: Props): ReactElement {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    // Closing, unlike removal, gives the focus back to what opened the dialog.
    return () => element?.close();
  }, []);

  // The browser's Back button closes the dialog, since it leaves the page that opened it.
  useEffect(() => {
    const cancel = (): void => dialog.current?.close();
    window.addEventListener('popstate', cancel);
    return () => window.removeEventListener('popstate', cancel);
  }, []);

  return (
    <dialog ref={dialog} aria-label={title} onClose={onClose}>
      <form
        className="stack"
        onSubmit={(event) => {
          event.preventDefault();
          onSubmit();
        }}
      >
        <h2>{title}</h2>
        {children}
        <div className="row">
          <button className="primary">{submitLabel}</button>
          <button type="button" onClick={() => dialog.current?.close()}>
            Cancel
          </button>
        </div>
      </form>
    </dialog>
  );
}
