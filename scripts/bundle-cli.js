// Node spends a millisecond or two on each module that it loads, which for a quick command is most of the wait. So the
// compiled command is bundled in place, split where it imports late. The library stays as compiled.
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { join, relative, sep } from "node:path";
import { build } from "esbuild";
import { licencesOf } from "./licences.js";

/** The packages that nearly every command loads. With what they import they go into the bundle; all others stay outside. */
const BUNDLED = ["yargs", "yargs/helpers", "fastest-levenshtein", "yaml", "zod", "zod/mini"];

/**
 * Packages that every scenario could need, and few do: two megabytes between them. What stands in for each in the
 * bundle loads it at its first use. Imports must stay static, for the page, and loading a scenario cannot wait.
 */
const LATE = {
  jschardet: "export const chardet = { detect: (...given) => load().chardet.detect(...given) };",
  "@exodus/bytes/encoding-browser.js": `export const legacyHookDecode = (...given) => load().legacyHookDecode(...given);
    export const normalizeEncoding = (name) => load().normalizeEncoding(name);`,
  papaparse: "export default new Proxy({}, { get: (_, name) => load()[name] });",
  "markdown-it": "export default function (options) { return new (load().default ?? load())(options); }",
  htmlparser2: "export function Parser(...given) { return new (load().Parser)(...given); }",
};

/** The same for two of our own functions, by their module: most scenarios name no sheet, and some are no YAML. */
const LATE_OWN = { "src/import/read.js": "readCharacters", "src/scenario/source/yaml-source.js": "yamlSource" };

const isOurs = (root, path) => !relative(root, path).split(sep).includes("node_modules");

const inDist = (root, path) => relative(join(root, "dist"), path).replaceAll(sep, "/");

const standIn = (path, exports) => ({
  contents: `let loaded;
    const load = () => (loaded ??= process.getBuiltinModule("node:module").createRequire(import.meta.url)("${path}"));
    ${exports}`,
});

function choosePackages(root) {
  const setup = (bundler) => {
    // yargs measures only our own help text, and string-width takes longer to load than Node does to start.
    bundler.onResolve({ filter: /^string-width$/ }, ({ importer }) =>
      isOurs(root, importer) ? undefined : { path: "length", namespace: "plain" },
    );
    bundler.onLoad({ filter: /^length$/, namespace: "plain" }, () => ({ contents: "export default (s) => s.length" }));
    // Its build for Node is CommonJS, which cannot load Node's own modules from inside a bundle.
    bundler.onResolve({ filter: /^yaml$/ }, () => ({ path: join(root, "node_modules/yaml/browser/index.js") }));
    bundler.onResolve({ filter: /^[^.]/ }, ({ path }) =>
      Object.hasOwn(LATE, path) ? { path, namespace: "late" } : undefined,
    );
    bundler.onLoad({ filter: /./, namespace: "late" }, ({ path }) => standIn(path, LATE[path]));
    bundler.onResolve({ filter: /^\./ }, ({ path, resolveDir }) => {
      const name = LATE_OWN[inDist(root, join(resolveDir, path))];
      return name && inDist(root, resolveDir).startsWith("src/scenario/")
        ? { path: name, namespace: "own" }
        : undefined;
    });
    bundler.onLoad({ filter: /./, namespace: "own" }, ({ path: name }) =>
      standIn(`../chunks/${name}.js`, `export const ${name} = (...given) => load().${name}(...given);`),
    );
    bundler.onResolve({ filter: /^[^.]/ }, ({ path, importer, kind }) =>
      kind !== "entry-point" && isOurs(root, importer) && !BUNDLED.includes(path) ? { external: true } : undefined,
    );
  };
  return { name: "choose-packages", setup };
}

/** A bundled module still finds files from where it was compiled to. Every output is one folder below dist/. */
function keepModuleUrls(root) {
  const setup = (bundler) =>
    bundler.onLoad({ filter: /\.js$/ }, ({ path }) => {
      if (!isOurs(root, path)) return undefined;
      const fromOutput = JSON.stringify(`../${inDist(root, path)}`);
      const url = `new URL(${fromOutput}, import.meta.url).href`;
      return { contents: readFileSync(path, "utf8").replaceAll("import.meta.url", url) };
    });
  return { name: "keep-module-urls", setup };
}

export async function bundleCli(root) {
  rmSync(join(root, "dist/chunks"), { recursive: true, force: true });
  const { metafile } = await build({
    absWorkingDir: root,
    entryPoints: [
      { in: "./dist/src/cli.js", out: "src/cli" },
      ...Object.entries(LATE_OWN).map(([path, name]) => ({ in: `./dist/${path}`, out: `chunks/${name}` })),
    ],
    outdir: "dist",
    chunkNames: "chunks/[name]-[hash]",
    allowOverwrite: true,
    bundle: true,
    splitting: true,
    format: "esm",
    platform: "node",
    metafile: true,
    plugins: [choosePackages(root), keepModuleUrls(root)],
  });
  writeFileSync(join(root, "dist/chunks/LICENSES.txt"), licencesOf(root, Object.keys(metafile.inputs)).join("\n\n"));
}
