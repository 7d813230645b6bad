// A sheet lies over the page until it is closed.

import "./sheet.css";
import { signal } from "@preact/signals";
import { type ComponentChildren, createPortal } from "preact";
import { useRef } from "preact/hooks";
import { Button } from "./buttons.tsx";
import { useTask } from "./hooks.ts";
import { Layer } from "./layers.tsx";

type Props = { title: string; class?: string; onClose: () => void; children: ComponentChildren };

/** It is open for as long as it is drawn, even within something that is hidden. */
export function Sheet({ title, class: kind = "", onClose, children }: Props) {
  const dialog = useRef<HTMLDialogElement>(null);
  useTask((gone) => {
    const element = dialog.current;
    element?.showModal();
    gone.addEventListener("abort", () => element?.close()); // which gives the keyboard back
  });
  // The event also comes once the sheet is gone, when another may have taken its place.
  const onClosed = () => dialog.current && onClose();
  const onClick = ({ target }: Event) => target === dialog.current && onClose();
  return createPortal(
    // biome-ignore lint/a11y/useKeyWithClickEvents: the click is on the backdrop, and Escape does the same
    <dialog ref={dialog} class={`sheet ${kind}`} aria-label={title} onClose={onClosed} onClick={onClick}>
      <header>
        <h2>{title}</h2>
        <Button class="quiet" onClick={onClose}>
          Close
        </Button>
      </header>
      <div class="sheet-body" tabindex={0}>
        {children}
      </div>
      <Layer />
    </dialog>,
    document.body,
  );
}

type Opened = { title: string; kind: string; body: () => ComponentChildren; close: () => void };

const opened = signal<Opened[]>([]);

/** For a question or a report in the midst of an action. Resolves with what `close` is given, if anything. */
export function openSheet<T = void>(
  title: string,
  body: (close: (answer?: T) => void) => ComponentChildren,
  kind = "",
) {
  return new Promise<T | undefined>((resolve) => {
    function close(answer?: T) {
      opened.value = opened.value.filter((other) => other !== sheet);
      resolve(answer);
    }
    const sheet = { title, kind, body: () => body(close), close: () => close() };
    opened.value = [...opened.peek(), sheet];
  });
}

export function closeSheets() {
  for (const sheet of opened.peek()) sheet.close();
}

/** Those of `openSheet`. */
export function OpenedSheets() {
  return opened.value.map((sheet) => (
    <Sheet key={sheet} title={sheet.title} class={sheet.kind} onClose={sheet.close}>
      <sheet.body />
    </Sheet>
  ));
}
