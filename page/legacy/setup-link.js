// A set-up as a link: #/setup/VERSION/DATA, where the data is its JSON in base 64.

import { copy } from "./clipboard.js";
import { button, h, openSheet, toast } from "./dom.js";
import { saveAs } from "./files.js";
import { findNetwork } from "./seating/links.js";
import { call, embedUrl, isStaticSite } from "./transport.js";

/** @typedef {{setup: Json, moves: string[]}} Matchup */

const VERSION = "1";
const LONGEST = 16_000;
export const NOT_WHOLE = "This link is not whole. Copy all of it, or ask for it again.";

/** The two parts of the address that follow the screen's name. @param {Matchup} matchup */
export function linkParts({ setup, moves }) {
  const bytes = new TextEncoder().encode(JSON.stringify(moves.length ? { setup, moves } : { setup }));
  if (bytes.length > (LONGEST * 3) / 4)
    throw new Error("This is too long for a link. Save the file instead.");
  const data = btoa(String.fromCharCode(...bytes));
  return `${VERSION}/${data.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "")}`;
}

/** What a link holds, not yet checked. @param {string[]} parts @returns {Matchup} */
export function readLink([version, data = ""]) {
  if (Number(version) > Number(VERSION))
    throw new Error("This link was made by a newer Passado. Upgrade this one to open it.");
  try {
    if (version !== VERSION || data.length > LONGEST) throw new RangeError();
    const bytes = Uint8Array.from(atob(data.replaceAll("-", "+").replaceAll("_", "/")), (c) =>
      c.charCodeAt(0),
    );
    const { setup, moves = [] } = JSON.parse(new TextDecoder("utf-8", { fatal: true }).decode(bytes));
    return { setup: { ...setup, rules: setup.rules }, moves };
  } catch {
    throw new Error(NOT_WHOLE);
  }
}

/** The referee checks it as it would a file, and gives its clean form. @param {Matchup} matchup */
export function checked({ setup, moves }) {
  return call("write-duel-file", { setup, moves });
}

/** Where other people can open a link, or else "". The static site is the same for everyone. */
async function publicAddress() {
  return isStaticSite() ? thisPage() : ((await findNetwork()).urls[0] ?? "");
}

const thisPage = () => location.origin + location.pathname;

/** Copy link and Save file. @param {() => Matchup} current @param {(error: unknown) => void} [refused] by default, a toast */
export function shareButtons(current, refused) {
  async function copyLink() {
    const made = Promise.all([publicAddress(), checked(current())]);
    await copy(made.then(([address, file]) => `${address || thisPage()}#/setup/${linkParts(file)}`));
    if (!(await made)[0])
      toast("Copied. Only this computer can open it: for others, save the file or open the table to them.");
  }

  async function saveFile() {
    const { title, text } = await checked(current());
    saveAs(title, text);
  }

  return [
    button("Copy link", () => copyLink().catch(refused)),
    button("Save file", () => saveFile().catch(refused)),
  ];
}

/** Only the static site may be framed. @param {() => Matchup} current @param {(error: unknown) => void} [refused] */
export function embedButton(current, refused) {
  async function showSnippet() {
    const file = await checked(current());
    const attributes = { src: embedUrl(linkParts(file)), title: file.title, width: "100%", height: 720 };
    const snippet = h("iframe", { ...attributes, loading: "lazy", allow: "clipboard-write" }).outerHTML;
    openSheet(
      "Put it in a blog post",
      h("p", {}, "Paste this into your post's HTML. Readers play this set-up against the computer."),
      h("textarea", { readonly: true, rows: 6, "aria-label": "The snippet" }, snippet),
      button("Copy", () => copy(snippet), { class: "primary" }),
    );
  }

  return isStaticSite() && button("Put it in a blog post", () => showSnippet().catch(refused));
}
