// Links for other devices. None is shown unless another device could follow it.

import { copy } from "../clipboard.js";
import { button, fill, h } from "../dom.js";
import { ask } from "../server.js";

/** @typedef {{urls: string[], can_share: boolean, shared: boolean}} Reach */

/** @returns {Promise<Reach>} */
export async function findReach() {
  const reach = await ask("ui/reach");
  const onThisMachine = /^(localhost|127\.[\d.]+|\[::1\]|0\.0\.0\.0)$/.test(location.hostname);
  // An address that brought this browser here from afar is known to work.
  return reach.public || onThisMachine ? reach : { ...reach, urls: [location.origin + location.pathname] };
}

/** @param {Reach} reach @param {() => unknown} then */
export function shareOffer(reach, then) {
  if (reach.urls.length) return null;
  const say = (/** @type {string} */ text) => h("p", {}, text);
  if (reach.shared)
    return h("div", { class: "note" }, say("This computer is on no network, so nobody can join."));
  const share = () => ask("ui/share", { body: {} }).then(then);
  return h(
    "div",
    { class: "note" },
    say("Only this computer can reach the table, so there are no links to give out yet."),
    reach.can_share && button("Open to my network", share, { class: "primary" }),
  );
}

/** @param {Reach} reach @param {string} route @param {string} label */
export function linkBox(reach, route, label, showCode = false) {
  if (!reach.urls.length) return null;
  const url = `${reach.urls[0]}#/${route}`;
  const code = h("div", { class: "code" });
  const flipCode = async () => {
    if (code.firstChild) return fill(code);
    const { image } = await ask("ui/qr", { body: { text: url } });
    fill(code, h("img", { src: image, alt: `QR code: ${label}`, width: 180, height: 180 }));
  };
  const codeButton = button("QR", flipCode, { "aria-label": `QR code: ${label}` });
  if (showCode) codeButton.click();
  /** @type {HTMLInputElement} */
  const field = h("input", {
    readonly: true,
    value: url,
    "aria-label": label,
    onfocus: () => field.select(),
  });
  const copyButton = button("Copy", () => copy(url), { "aria-label": `Copy: ${label}` });
  return h("div", { class: "link" }, h("div", { class: "joined" }, field, copyButton, codeButton), code);
}
