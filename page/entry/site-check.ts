// Runs before the site's own script, and in far older browsers, to say why that cannot start.

const TOO_OLD =
  "This browser is too old for Passado, which needs Safari 16.4 (iOS 16.4), Chrome 111, Firefox 121 or later. " +
  "Update it, or try another one.";
const NOT_LOADED =
  "Passado's script could not be loaded. Check your connection. If that is fine, tell whoever publishes this site: " +
  "its host must send .js files as JavaScript.";

function element(tag: string, properties: object, ...children: Element[]) {
  const made = Object.assign(document.createElement(tag), properties);
  for (const child of children) made.appendChild(child);
  return made;
}

function say(textContent: string, ...more: Element[]) {
  const heading = element("h1", { textContent: "Passado cannot start" });
  const message = element("div", { className: "message" }, heading, element("p", { textContent }), ...more);
  document.body.appendChild(element("main", { id: "cannot-start" }, message));
}

function offerReload({ target }: Event) {
  if (!(target instanceof HTMLScriptElement && target.type === "module")) return;
  say(NOT_LOADED, element("button", { textContent: "Try again", onclick: () => location.reload() }));
}

const isRecent =
  "DecompressionStream" in self &&
  "toSorted" in [] &&
  CSS.supports("selector(:has(a))") &&
  CSS.supports("color", "color-mix(in srgb, red, red)");

if (isRecent) addEventListener("error", offerReload, true);
else say(TOO_OLD);

export {};
