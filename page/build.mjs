// Bundles the page, for Safari 16.4 and later. Each file is named after its content, so a browser can keep it for good.
//
//   node page/build.mjs [--watch]        for the installed table, into the Python package
//   node page/build.mjs --site FILE      for the static site, as the JSON in FILE says (see tools/site/build.py)
//   node page/build.mjs --tests          the page's tests, for Node to run

import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, extname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { gzipSync } from "node:zlib";
import * as esbuild from "esbuild";

const PAGE = fileURLToPath(new URL(".", import.meta.url));
const INSTALLED = join(PAGE, "../src/passado/server/static");
const TESTS = join(PAGE, "../build/page-tests");

const COMMON = {
  absWorkingDir: PAGE,
  bundle: true,
  format: "esm",
  target: "safari16.4",
  jsx: "automatic",
  jsxImportSource: "preact",
  loader: { ".svg": "file" },
  logLevel: "warning",
};
const SHIPPED = { ...COMMON, minify: true, splitting: true, entryNames: "[name]-[hash]", metafile: true };

/** Writes `index.html` into the folder above the bundles. */
function writeIndex({ outputs }, outdir) {
  const main = Object.keys(outputs).find((path) => outputs[path].entryPoint?.startsWith("entry/"));
  const icon = Object.keys(outputs).find((path) => extname(path) === ".svg");
  const paths = { js: main, css: outputs[main].cssBundle, svg: icon };
  const html = readFileSync(join(PAGE, "entry/index.html"), "utf-8");
  const linked = html.replace(/\{(\w+)\}/g, (_, kind) => `${basename(outdir)}/${basename(paths[kind])}`);
  writeFileSync(join(outdir, "../index.html"), linked);
}

/** Each file has a gzipped twin, so that the server compresses nothing. */
function writeInstalled({ outputFiles, metafile }, outdir) {
  if (!metafile) return; // There was an error.
  rmSync(outdir, { recursive: true, force: true });
  mkdirSync(outdir, { recursive: true });
  for (const { path, contents } of outputFiles) {
    writeFileSync(path, contents);
    writeFileSync(`${path}.gz`, gzipSync(contents, { level: 9 }));
  }
  writeIndex(metafile, outdir);
}

async function buildInstalled(watch) {
  const outdir = join(INSTALLED, "page");
  const plugins = [{ name: "write", setup: (build) => build.onEnd((made) => writeInstalled(made, outdir)) }];
  const options = { ...SHIPPED, entryPoints: ["entry/installed.ts"], outdir, write: false, plugins };
  if (!watch) return esbuild.build(options);
  const context = await esbuild.context({ ...options, minify: false, sourcemap: "inline", logLevel: "info" });
  await context.watch();
}

async function buildSite({ outdir, settings }) {
  const knowing = (known) => ({ ...SHIPPED, outdir, define: { BUILD: JSON.stringify(known) } });
  const entry = { entryPoints: ["entry/site.ts"] };
  writeIndex((await esbuild.build({ ...knowing(settings), ...entry })).metafile, outdir);
  const check = { entryPoints: ["entry/site-check.ts"], outdir, target: "es2015", format: "iife" };
  await esbuild.build({ ...COMMON, ...check, minify: true });
  const worker = { entryPoints: ["client/site/worker.ts"], entryNames: "[name]" };
  await esbuild.build({ ...knowing({ ...settings, constants: {} }), ...worker });
}

/** It comes last, since it lists the site's other files. */
function buildServiceWorker({ outdir, release }) {
  const entryPoints = ["client/site/service-worker/service-worker.ts"];
  const define = { RELEASE: JSON.stringify(release) };
  return esbuild.build({ ...COMMON, entryPoints, outdir, define, minify: true, format: "iife" });
}

function buildTests() {
  const entryPoints = readdirSync(PAGE, { recursive: true }).filter((path) => path.endsWith(".test.ts"));
  rmSync(TESTS, { recursive: true, force: true });
  return esbuild.build({
    ...COMMON,
    entryPoints,
    outdir: TESTS,
    platform: "node",
    target: "node20",
    sourcemap: "inline",
  });
}

const flag = { type: "boolean" };
const { watch, tests, site } = parseArgs({
  options: { watch: flag, tests: flag, site: { type: "string" } },
}).values;
const order = site && JSON.parse(readFileSync(site, "utf-8"));
if (order) await (order.release ? buildServiceWorker(order) : buildSite(order));
else await (tests ? buildTests() : buildInstalled(watch));
