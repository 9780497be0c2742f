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
const codeOf = (file) =>
  transformSync(sourceOf(file), { loader: file.endsWith("x") ? "tsx" : "ts", minifyWhitespace: true }).code;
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
  expect(imports).toContainEqual({ file: "src/cli.ts", target: "src/api/failure" });
  expect(imports.filter(({ file, target }) => layerOf(target) > layerOf(file))).toEqual([]);
});

/** The folders or files, side by side in one folder, that an import leads from and to. */
function neighbours({ file, target }) {
  const [from, to] = [file.replace(/\.tsx?$/, ""), target].map((path) => path.split("/"));
  const parting = from.findIndex((step, at) => step !== to[at] || at === from.length - 1 || at === to.length - 1);
  return [from, to].map((path) => path.slice(0, parting + 1).join("/") + (parting < path.length - 1 ? "/" : ""));
}

/** For each folder that its imports lead back to, at any depth, the shortest way round. */
function circlesIn(edges) {
  const next = new Map();
  for (const [from, to] of edges.map(neighbours)) next.set(from, new Set(next.get(from)).add(to));
  return [...next.keys()].flatMap((start) => {
    const ways = new Map([[start, start]]);
    for (const [last, way] of start.endsWith("/") ? ways : [])
      for (const to of next.get(last) ?? []) {
        if (to === start) return `${way} -> ${to}`;
        if (!ways.has(to)) ways.set(to, `${way} -> ${to}`);
      }
    return [];
  });
}

test("a circle is found through other folders and through loose files", () => {
  const edges = ["x/a/one.ts x/b/deep/two", "x/b/three.ts x/loose", "x/loose.ts x/a/four", "x/c/five.ts x/a/one"];
  expect(circlesIn(edges.map((edge) => edge.split(" ")).map(([file, target]) => ({ file, target })))).toEqual([
    "x/a/ -> x/b/ -> x/loose -> x/a/",
    "x/b/ -> x/loose -> x/a/ -> x/b/",
  ]);
});

test.each(LAYERS)("the folders of %s make no circle, even of types", (layer) => {
  const own = imports.filter(({ file, target }) => [file, target].every((path) => path.startsWith(`${layer}/`)));
  expect(own.length).toBeGreaterThan(0);
  expect(circlesIn(own)).toEqual([]);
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
