// The room beside the board. Where the board fills the screen, what stands there opens over it.

import "./beside.css";
import type { ComponentChildren } from "preact";
import { useRef, useState } from "preact/hooks";
import { Sheet } from "#controls";

export function useBeside() {
  const [isOver, setOver] = useState(false);
  const element = useRef<HTMLElement>(null);
  function reveal() {
    if (element.current?.offsetParent) element.current.scrollIntoView({ block: "nearest" });
    else setOver(true);
  }
  return { element, isOver, reveal, close: () => setOver(false) };
}

type Props = { room: ReturnType<typeof useBeside>; title: string; children: ComponentChildren };

export function Beside({ room, title, children }: Props) {
  const contents = <div class="tabbed">{children}</div>;
  return (
    <>
      <section ref={room.element} class="side" aria-label="Beside the table">
        {!room.isOver && contents}
      </section>
      {room.isOver && (
        <Sheet title={title} class="drawer" onClose={room.close}>
          {contents}
        </Sheet>
      )}
    </>
  );
}
