import { readFileSync } from "node:fs";
import { isBuiltin } from "node:module";
import { join, posix } from "node:path";
import { transformSync } from "esbuild";
import { globSync } from "tinyglobby";
import { expect, test } from "vitest";
import { ROOT } from "./support/cocsim.js";

const LAYERS = ["sim", "analysis", "reports", "src"];
const PURE = /^(sim|analysis|reports)\//;
const PORTABLE = /^(sim|analysis|reports|src\/(text|scenario|import|api))\//;

const sourceOf = (file) => readFileSync(join(ROOT, file), "utf8");
/** Without its comments and types. */
const codeOf = (file) => transformSync(sourceOf(file), { loader: "tsx", minifyWhitespace: true }).code;
const files = globSync(`{${LAYERS.join()}}/**/*.{ts,tsx}`, { cwd: ROOT });

/** Packages by name, and our own files by their path from the root, less the ending. */
function importsIn(text, file, pattern = /\b(?:from|import)\s*\(?\s*"([^"\s]+)"/g) {
  return [...text.matchAll(pattern)].map(([, name]) =>
    name.startsWith(".") ? posix.join(posix.dirname(file), name).replace(/\.js$/, "") : name,
  );
}

const imports = files.flatMap((file) => importsIn(sourceOf(file), file).map((target) => ({ file, target })));
const layerOf = (path) => LAYERS.indexOf(path.split("/")[0]);

/** All that loading a module loads at once. */
function loadedBy(name, loaded = new Set()) {
  if (loaded.has(name)) return loaded;
  loaded.add(name);
  const file = `${name}.ts`;
  if (!files.includes(file)) return loaded;
  for (const target of importsIn(codeOf(file), file, /\b(?:from|import)"([^"\s]+)"/g)) loadedBy(target, loaded);
  return loaded;
}

test("imports run one way: sim, analysis, reports, src", () => {
  expect(imports).toContainEqual({ file: "src/cli.ts", target: "sim/refusal" });
  expect(imports.filter(({ file, target }) => layerOf(target) > layerOf(file))).toEqual([]);
});

test("code that runs in a browser imports nothing of Node's, nor anything that does", () => {
  const needsNode = (target) => isBuiltin(target) || (layerOf(target) >= 0 && !PORTABLE.test(target));
  expect(imports.filter(({ file, target }) => PORTABLE.test(file) && needsNode(target))).toEqual([]);
});

test("sim, analysis and reports use no clock, I/O or unseeded randomness", () => {
  const impure =
    /\b(Math\.random|new Date|Date\.now|(performance|process|console|crypto|Buffer)\.\w+|set(Timeout|Interval)|fetch\()/g;
  const found = files.filter((file) => PURE.test(file)).map((file) => ({ file, uses: codeOf(file).match(impure) }));
  expect(found.length).toBeGreaterThan(0);
  expect(found.filter(({ uses }) => uses)).toEqual([]);
});

test.each([
  ["src/cli", "yargs/helpers"],
  ["src/cli/threads/worker", "analysis/sampling/tasks"],
])("%s starts without the heavy libraries", (entry, needed) => {
  const loaded = [...loadedBy(entry)];
  expect(loaded).toContain(needed);
  expect(loaded.filter((name) => /^(vega|zod|yaml|@resvg)/.test(name))).toEqual([]);
});
