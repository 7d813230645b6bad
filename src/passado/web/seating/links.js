// Links for other devices. None is shown unless another device could follow it.

import { copy } from "../clipboard.js";
import { button, fill, h } from "../dom.js";
import { hostKey } from "../storage.js";
import { call } from "../transport.js";

/** @returns {Promise<Addresses>} */
export async function findNetwork() {
  const network = await call("network", { host: hostKey() });
  const onThisMachine = /^(localhost|127\.[\d.]+|\[::1\]|0\.0\.0\.0)$/.test(location.hostname);
  // An address that brought this browser here from afar is known to work.
  return network.public || onThisMachine
    ? network
    : { ...network, urls: [location.origin + location.pathname] };
}

/** @param {Addresses} network @param {() => unknown} then */
export function shareOffer(network, then) {
  if (network.urls.length) return null;
  const say = (/** @type {string} */ text) => h("p", {}, text);
  if (network.shared)
    return h("div", { class: "note" }, say("This computer is on no network, so nobody can join."));
  const share = () => call("share", { host: hostKey() }).then(then);
  return h(
    "div",
    { class: "note" },
    say("Only this computer can reach the table, so there are no links to give out yet."),
    network.can_share && button("Open to my network", share, { class: "primary" }),
  );
}

/** @param {Addresses} network @param {string} route @param {string} label */
export function linkBox(network, route, label, showCode = false) {
  if (!network.urls.length) return null;
  const url = `${network.urls[0]}#/${route}`;
  const code = h("div", { class: "code" });
  const flipCode = async () => {
    if (code.firstChild) return fill(code);
    const image = await call("qr", { text: url });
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

/** A link that gives much away, folded under a warning.
 * @param {Addresses} network @param {string} route @param {string[]} words */
export function foldedLink(network, route, [summary, warning]) {
  const link = linkBox(network, route, summary);
  return link && h("details", {}, h("summary", {}, summary), h("p", { class: "muted" }, warning), link);
}
