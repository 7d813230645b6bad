// A box that scrolls sideways, and shows it: a phone draws no scroll bar until it is touched.

import "./scrolling.css";
import type { ComponentChildren, RefObject } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";

type Props = { box: RefObject<HTMLElement | null>; label: string; children: ComponentChildren };

export function Scrolling({ box, label, children }: Props) {
  const [[scrolls, setScrolls], [goesOn, setGoesOn]] = [useState(false), useState(false)];
  function measure() {
    if (!box.current) return;
    const { scrollWidth, clientWidth, scrollLeft } = box.current;
    setScrolls(scrollWidth > clientWidth + 1);
    setGoesOn(scrollWidth > clientWidth + scrollLeft + 1);
  }
  useLayoutEffect(measure);
  return (
    <div>
      {scrolls && <p class="muted scroll-hint">Scroll sideways for more ↔</p>}
      <section
        ref={box}
        class={goesOn ? "figures goes-on" : "figures"}
        tabindex={0}
        aria-label={label}
        onScroll={measure}
      >
        {children}
      </section>
    </div>
  );
}
