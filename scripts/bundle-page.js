// The page is one file, so that it works alike from a web host, a sub-folder and the disk. Its workers' code stands in
// it as data, and its policy allows only its own script and style, by their hashes.
import { createHash } from "node:crypto";
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, relative, sep } from "node:path";
import { pathToFileURL } from "node:url";
import { build, transform } from "esbuild";
import { parse } from "yaml";
import { licencesOf } from "./licences.js";

const BROWSERS = ["chrome111", "firefox121", "safari16.4"];
const ICON = `<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 32 32'><path d='M16 1 31 15v4L16 31 1 19v-4z' fill='#14594f'/><path d='M16 7l8 12-8 5-8-5z' fill='#fff'/></svg>`;

function examplesIn(folder) {
  const files = readdirSync(folder, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  const paths = files.map(({ parentPath, name }) => relative(folder, join(parentPath, name)).replaceAll(sep, "/"));
  return paths.toSorted().map((file) => {
    const text = readFileSync(join(folder, file), "utf8");
    const data = /\.ya?ml$/.test(file) ? parse(text) : undefined;
    return { file, text, data: data?.kind || data?.sides ? data : undefined };
  });
}

/** zod's messages in sixty languages would be an eighth of the page, and ours are our own. */
const withoutLocales = {
  name: "without-locales",
  setup: (bundler) => bundler.onLoad({ filter: /zod.v4.locales.index\.js$/ }, () => ({ contents: "export {}" })),
};

async function bundle(root, entry, constants) {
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
    plugins: [withoutLocales],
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
  const policy = `default-src 'none'; script-src ${hash(script)}; style-src ${hash(style)}; worker-src blob:; img-src data:; base-uri 'none'; form-action 'none'`;
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="${policy}">
<meta name="description" content="Dodge or fight back? How deadly is this fight? The odds for Call of Cthulhu 7e, worked out in your browser.">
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

export async function bundlePage(root) {
  const examples = { BUNDLED_EXAMPLES: examplesIn(join(root, "examples")) };
  const [engine, page, style] = await Promise.all([
    bundle(root, "worker/trial-worker", {}),
    bundle(root, "views/main", examples),
    styleOf(root),
  ]);
  const worker = await bundle(root, "worker/main", { ...examples, BUNDLED_ENGINE: engine.code });
  const own = ["NOTICE.md", "LICENSE"].map((name) => readFileSync(join(root, name), "utf8"));
  const licences = licencesOf(
    root,
    [engine, page, worker].flatMap(({ inputs }) => inputs),
  );
  mkdirSync(join(root, "dist/web"), { recursive: true });
  writeFileSync(join(root, "dist/web/index.html"), pageOf(style, page.code, worker.code));
  writeFileSync(join(root, "dist/web/LICENSES.txt"), [...own, ...licences].join("\n\n"));
}
