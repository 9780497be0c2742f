// The page is one file, so that it works alike from a web host, a sub-folder and the disk. Its workers' code stands in
// it as data, and its policy allows only its own script and style, by their hashes.
import { createHash } from "node:crypto";
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, relative } from "node:path";
import { pathToFileURL } from "node:url";
import { Resvg } from "@resvg/resvg-js";
import { build, transform } from "esbuild";
import { parse } from "yaml";
import { licencesOf } from "./licences.js";

// `Intl.Segmenter` sets the version of Firefox, `CompressionStream` that of Safari, and `toSorted` comes just before this Chrome.
const BROWSERS = ["chrome111", "firefox125", "safari16.4"];
const [GREEN, GROUND] = ["#14594f", "#f4f2ec"];
const DIE = `<path d='M16 1 31 15v4L16 31 1 19v-4z' fill='${GREEN}'/><path d='M16 7l8 12-8 5-8-5z' fill='#fff'/>`;
const ICON = `<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 32 32'>${DIE}</svg>`;
/** With room round it, since a phone crops it to a shape of its own. */
const APP_ICON = `<svg xmlns='http://www.w3.org/2000/svg' viewBox='-8 -8 48 48'>${DIE}</svg>`;
const ABOUT =
  "Dodge or fight back? How deadly is this fight? The odds for Call of Cthulhu 7e, worked out in your browser.";

/** An example's comments suggest commands, which are of no use on the page. */
function withoutCommands(text) {
  return text.replace(/^#.* (?:cocsim |--\w).*\n|^# Try:\n|(?<=^#.*) Try:$/gm, "");
}

function examplesIn(folder) {
  const files = readdirSync(folder, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  const paths = new Map(files.map(({ parentPath, name }) => [join(parentPath, name), name]));
  if (new Set(paths.values()).size < paths.size)
    throw new Error("The page needs each example to have a name of its own.");
  return [...paths.keys()].toSorted().map((path) => {
    const [file, text] = [paths.get(path), withoutCommands(readFileSync(path, "utf8"))];
    const data = /\.ya?ml$/.test(file) ? parse(text) : undefined;
    return { file, text, data: data?.kind || data?.sides ? data : undefined };
  });
}

/** zod's messages in sixty languages would be an eighth of the page, and ours are our own. */
const withoutLocales = {
  name: "without-locales",
  setup: (bundler) => bundler.onLoad({ filter: /zod.v4.locales.index\.js$/ }, () => ({ contents: "export {}" })),
};

/** The forms take a few names from modules that lead on to the whole engine and importer, which only the workers need. */
const onlyWhatIsNamed = {
  name: "only-what-is-named",
  setup: (bundler) =>
    bundler.onResolve({ filter: /^\./ }, ({ path, resolveDir }) =>
      relative(bundler.initialOptions.absWorkingDir, resolveDir).includes("node_modules") || path.endsWith("no-eval.js")
        ? undefined
        : { path: join(resolveDir, path), sideEffects: false },
    ),
};

async function bundle(root, entry, constants, plugins = []) {
  const { outputFiles, metafile } = await build({
    absWorkingDir: root,
    entryPoints: [`./dist/src/web/${entry}.js`],
    define: Object.fromEntries(Object.entries(constants).map(([name, value]) => [name, JSON.stringify(value)])),
    bundle: true,
    minify: true,
    format: "iife",
    target: BROWSERS,
    charset: "utf8",
    legalComments: "none",
    metafile: true,
    write: false,
    plugins: [withoutLocales, ...plugins],
  });
  const code = outputFiles[0].text;
  // esbuild escapes what would end a script element, but not what would keep one open.
  if (/<script/i.test(code) && code.includes("<!--")) throw new Error(`${entry} cannot stand in a script element.`);
  return { code, inputs: Object.keys(metafile.inputs) };
}

async function styleOf(root) {
  const { STYLE } = await import(pathToFileURL(join(root, "dist/reports/format/style.js")).href);
  const own = await build({ entryPoints: [join(root, "src/web/style/index.css")], bundle: true, write: false });
  const sheet = `.report { ${STYLE} } ${own.outputFiles[0].text}`;
  return (await transform(sheet, { loader: "css", minify: true, target: BROWSERS })).code;
}

function pageOf(style, script, worker) {
  const hash = (text) => `'sha256-${createHash("sha256").update(text).digest("base64")}'`;
  // A browser's own editing writes style attributes as text is typed over a selection.
  const policy = `default-src 'none'; script-src ${hash(script)}; style-src ${hash(style)}; style-src-attr 'unsafe-inline'; worker-src blob: 'self'; manifest-src 'self'; img-src data: 'self'; base-uri 'none'; form-action 'none'`;
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="${policy}">
<meta name="description" content="${ABOUT}">
<meta name="theme-color" content="${GREEN}">
<link rel="icon" href="data:image/svg+xml,${encodeURIComponent(ICON)}">
<title>cocsim</title>
<style>${style}</style>
</head>
<body>
<noscript>This page rolls its dice with JavaScript. <span lang="ru">Для расчётов нужен JavaScript.</span></noscript>
<div id="page"></div>
<script type="text/plain" id="worker">${worker}</script>
<script>${script}</script>
</body>
</html>
`;
}

/** What a host adds to the page, so that it installs. */
function appFiles() {
  const icons = [192, 512].map((size) => ({ size, src: `icon-${size}.png` }));
  const manifest = {
    name: "cocsim",
    description: ABOUT,
    start_url: "./",
    scope: "./",
    display: "standalone",
    theme_color: GREEN,
    background_color: GROUND,
    icons: icons.map(({ size, src }) => ({
      src,
      sizes: `${size}x${size}`,
      type: "image/png",
      purpose: "any maskable",
    })),
  };
  const png = (value) =>
    new Resvg(APP_ICON, { background: GROUND, fitTo: { mode: "width", value }, font: { loadSystemFonts: false } })
      .render()
      .asPng();
  return {
    "manifest.webmanifest": JSON.stringify(manifest),
    ...Object.fromEntries(icons.map(({ size, src }) => [src, png(size)])),
  };
}

/** The service worker changes whenever a file does, which is how a browser hears of a new version. */
async function offlineWorker(root, files) {
  const hash = Object.values(files).reduce((sum, file) => sum.update(file), createHash("sha256"));
  const names = Object.keys(files).map((name) => (name === "index.html" ? "" : name));
  return (await bundle(root, "offline", { BUNDLED_FILES: names, BUNDLED_VERSION: hash.digest("hex").slice(0, 16) }))
    .code;
}

export async function bundlePage(root) {
  const examples = { BUNDLED_EXAMPLES: examplesIn(join(root, "examples")) };
  const [engine, page, style] = await Promise.all([
    bundle(root, "worker/trial-worker", {}),
    bundle(root, "views/main", examples, [onlyWhatIsNamed]),
    styleOf(root),
  ]);
  const worker = await bundle(root, "worker/main", { ...examples, BUNDLED_ENGINE: engine.code });
  const own = ["NOTICE.md", "LICENSE"].map((name) => readFileSync(join(root, name), "utf8"));
  const licences = licencesOf(
    root,
    [engine, page, worker].flatMap(({ inputs }) => inputs),
  );
  mkdirSync(join(root, "dist/web"), { recursive: true });
  const files = {
    "index.html": pageOf(style, page.code, worker.code),
    "LICENSES.txt": [...own, ...licences].join("\n\n"),
    ...appFiles(),
  };
  for (const [name, content] of Object.entries({ ...files, "offline.js": await offlineWorker(root, files) }))
    writeFileSync(join(root, "dist/web", name), content);
}
