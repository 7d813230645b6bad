// A line of the home page's lists.

import { button, h } from "./dom.js";

/** A link to something that this browser has keys to, and a button to forget them.
 * @param {"duel" | "scene"} kind @param {string} id @param {Keys} keys @param {(id: string) => void} forget
 * @param {Child} status */
export function keptRow(kind, id, { title, opened }, forget, status = null) {
  const when = new Date(opened).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });
  const drop = () => {
    if (!confirm(`Forget this ${kind}? This browser will lose its keys to it.`)) return;
    forget(id);
    row.remove();
  };
  const name = h("span", {}, h("bdi", {}, title || `A ${kind}`), h("small", {}, when));
  const row = h(
    "li",
    {},
    h("a", { href: `#/${kind}/${id}` }, name, status),
    button("×", drop, { class: "quiet", "aria-label": `Forget ${title}` }),
  );
  return row;
}
