// Contact sheets, for whoever redraws something: every pose in a setting, and every part of a look.

async (name) => {
  const load = (file) => import(`./page/${file}.js`);
  const files = [
    "dom",
    "art/costumes",
    "art/heads",
    "art/layers",
    "art/poses",
    "art/puppet",
    "art/scenery",
    "art/stills",
    "art/weapons",
  ];
  const art = Object.assign({}, ...(await Promise.all(files.map(load))));
  const { h, svg } = art;
  const nth = (table, n) => Object.keys(table)[n % Object.keys(table).length];
  const look = (n) => ({
    figure: nth(art.BUILDS, Math.floor(n / 2)),
    hat: nth(art.HATS, n + Math.floor(n / 6)),
    coat: nth(art.COATS, n),
    hair: nth(art.HAIR, Math.floor(n / 2) % 3 === 2 ? n : n % 3),
    blade: nth(art.BLADES, n % 7),
    colour: nth(art.PALETTES, n),
    complexion: nth(art.COMPLEXIONS, n + Math.floor(n / 8)),
  });

  function posed([deed, given], n) {
    const [setting, strike, x] = [art.SETTINGS[name], art.makePuppet(look(n)), (n % 9) * 66 - 290];
    const { y, tilt, pose } = art.onFloor(setting, { x, facing: 1, depth: 0, pose: given });
    const wields = /box|punch|block|fist|blow|kick/.test(deed)
      ? "fists"
      : /pistol|aim|fire/.test(deed)
        ? "gun"
        : "blade";
    const parts = art.flattened(strike(pose, { wields, gun: false }));
    const figure = svg("g", { transform: `translate(${x} ${y}) rotate(${tilt})` }, parts);
    const viewBox = `${x - 115} ${y - 235} 345 260`;
    return [svg("svg", { viewBox }, art.backdrop(setting), figure), deed];
  }

  const portraits = () => Array.from({ length: 45 }, (_, n) => [art.portrait(look(n))]);
  const cells = name === "looks" ? portraits() : Object.entries(art.POSES).map(posed);
  document.body.replaceChildren(...cells.map((cell) => h("figure", {}, cell)));
  Object.assign(document.body.style, { display: "grid", gridTemplateColumns: "repeat(9, 1fr)", gap: "2px" });
};
