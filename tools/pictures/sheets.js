// Contact sheets, for whoever redraws something: every pose in a setting, and every part of a look.
// The stage's exports are globals here.

const nth = (table, n) => Object.keys(table)[n % Object.keys(table).length];
const look = (n) => ({
  figure: nth(BUILDS, Math.floor(n / 2)),
  hat: nth(HATS, n + Math.floor(n / 6)),
  coat: nth(COATS, n),
  hair: nth(HAIR, Math.floor(n / 2) % 3 === 2 ? n : n % 3),
  blade: nth(BLADES, n % 7),
  colour: nth(PALETTES, n),
  complexion: nth(COMPLEXIONS, n + Math.floor(n / 8)),
});

function weaponFor(deed) {
  if (/box|punch|block|fist|blow|kick/.test(deed)) return "fists";
  return /pistol|aim|fire/.test(deed) ? "gun" : "blade";
}

function posed(setting, [deed, given], n) {
  const x = (n % 9) * 66 - 290;
  const { y, tilt, pose } = onFloor(setting, { x, facing: 1, depth: 0, pose: given });
  const parts = flattened(makePuppet(look(n))(pose, { wields: weaponFor(deed), gun: false }));
  const figure = svg("g", { transform: `translate(${x} ${y}) rotate(${tilt})` }, parts);
  return [svg("svg", { viewBox: `${x - 115} ${y - 235} 345 260` }, backdrop(setting), figure), deed];
}

window.drawSheet = (name) => {
  const cells =
    name === "looks"
      ? Array.from({ length: 45 }, (_, n) =>
          svg("svg", { class: "portrait", viewBox: PORTRAIT_BOX }, portrait(look(n))),
        )
      : Object.entries(POSES).map((pose, n) => posed(SETTINGS[name], pose, n));
  document.body.replaceChildren(...cells.map((cell) => h("figure", {}, cell)));
  Object.assign(document.body.style, { display: "grid", gridTemplateColumns: "repeat(9, 1fr)", gap: "2px" });
};
