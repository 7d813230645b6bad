// Links for other devices. None is shown unless another device could follow it.

import { copy } from "../clipboard.js";
import { button, fill, h, messageOf } from "../dom.js";
import { hostKey } from "../storage.js";
import { call, guestLink, isStaticSite } from "../transport.js";

/** @type {Addresses} */
export const NO_NETWORK = {
  urls: [],
  public: false,
  shared: false,
  can_share: false,
  can_go_online: false,
  reopened: false,
};

/** @returns {Promise<Addresses>} */
export async function findNetwork() {
  const network = await call("network", { host: hostKey() });
  const onThisMachine = /^(localhost|127\.[\d.]+|\[::1\]|0\.0\.0\.0)$/.test(location.hostname);
  // An address that brought this browser here from afar is known to work.
  return network.public || onThisMachine || isStaticSite()
    ? network
    : { ...network, urls: [location.origin + location.pathname] };
}

/** @param {Addresses} network */
function reach({ urls, shared, can_share, reopened, public: isPublic }) {
  if (isStaticSite() && urls.length) return "Friends can join by link for as long as this tab stays open.";
  if (isStaticSite())
    return (
      "Friends join straight from their browsers to this tab. To find each other they use public relays " +
      "outside this site, which see your internet addresses and nothing of the game."
    );
  if (isPublic) return `The table is open to the internet, at ${urls[0]}`;
  if (urls.length && reopened)
    return "The table was open to your network when it stopped, and is open again.";
  if (urls.length) return "The links work on your network only, such as the same wifi.";
  if (shared) return "This computer is on no network, so nobody can join.";
  const remedy = can_share ? "" : " To open it, follow the host's link, which Passado prints when it starts.";
  return `Only this computer can reach the table, so there are no links to give out yet.${remedy}`;
}

/** How far the table's links reach, with the host's buttons to take them further.
 * @param {Addresses} network @param {() => unknown} then */
export function sharing(network, then) {
  const news = h("p", { role: "status" });
  /** @param {"share" | "go-online"} name */
  const asking = (name) => async () => {
    fill(news, "Opening…");
    try {
      await call(name, { host: hostKey() });
      fill(news);
      await then();
    } catch (error) {
      fill(news, h("span", { class: "error" }, messageOf(error)));
    }
  };
  const label = isStaticSite() ? "Invite friends" : "Open to my network";
  const buttons = [
    network.can_share && button(label, asking("share"), { class: "primary" }),
    network.can_go_online && button("Invite over the internet", asking("go-online")),
  ];
  return h(
    "div",
    { class: "note" },
    h("p", {}, reach(network)),
    h("div", { class: "buttons" }, buttons),
    news,
  );
}

/** Only where there is something to say or to do. @param {Addresses} network @param {() => unknown} then */
export function shareOffer(network, then) {
  return (network.urls.length === 0 || network.can_go_online) && sharing(network, then);
}

/** @param {Addresses} network @param {string} route @param {string} label */
export function linkBox(network, route, label, showCode = false) {
  if (!network.urls.length) return null;
  const url = guestLink(network, route);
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
