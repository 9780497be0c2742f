// Records what a release offers and what its users may have stored: node test/release/record.mjs BUILT-CLONE
// Run it once for each release. What it wrote for an earlier one is never changed.
import { execFileSync } from "node:child_process";
import { cpSync, mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { brotliCompressSync } from "node:zlib";
import { filesIn, flagsIn, keysOf, QUESTIONS, surfaceOf } from "./surface.mjs";

const clone = resolve(process.argv[2]);
const lib = await import(pathToFileURL(join(clone, "dist/src/index.js")));
const cwd = mkdtempSync(join(tmpdir(), "cocsim-"));
const cocsim = (...args) =>
  execFileSync(process.execPath, [join(clone, "dist/src/cli.js"), ...args], { cwd, encoding: "utf8", stdio: "pipe" });
const textOf = (path) => readFileSync(join(cwd, path), "utf8");
const load = (name) => lib.loadScenario(join(cwd, `examples/${name}.yaml`));
cpSync(join(clone, "examples"), join(cwd, "examples"), { recursive: true });

const commands = cocsim("--help").match(/(?<=^ {2}cocsim )\w+/gm);
const flags = Object.fromEntries(commands.map((command) => [command, flagsIn(cocsim(command, "--help"))]));

const answers = {};
for (const [name, ask] of Object.entries(QUESTIONS))
  answers[name] = await surfaceOf(await ask(lib, load), join(cwd, "answers", name));

const SPLIT = {
  fight: ["run", "examples/crypt-with-guns.yaml", "--set", "distance=8"],
  timeline: ["run", "examples/bad-night.yaml"],
  chase: ["run", "examples/rooftop-chase.yaml"],
  story: ["run", "examples/mill-at-harrow-fen.yaml"],
  batch: ["batch", "examples/knife-wrestle.yaml", "examples/initiative/scholar-duel.study.yaml"],
};
const merged = {};
for (const [name, args] of Object.entries(SPLIT)) {
  for (const shard of ["1/2", "2/2"]) cocsim(...args, "--trials", "400", "--shard", shard, "--out", `shards/${name}`);
  merged[name] = JSON.parse(cocsim("merge", `shards/${name}`, "--out", `merged/${name}`, "--format", "json"));
}

const baseline = ["--baseline", "merged/batch/results.json"];
cocsim(...SPLIT.batch, "--trials", "400", ...baseline, "--out", "again");
const batch = {
  keys: keysOf(JSON.parse(textOf("again/results.json"))),
  columns: textOf("again/results.csv").split(/\r?\n/)[0],
  files: filesIn(join(cwd, "again")).filter((name) => !name.startsWith(".")),
};

const isStored = (name) => /^examples\/|^shards\/\w+\/shard|^merged\/\w+\/results?\.json/.test(name);
const stored = filesIn(cwd).filter((name) => isStored(name) && statSync(join(cwd, name)).isFile());
const record = {
  exports: Object.keys(lib),
  flags,
  answers,
  batch,
  merged,
  stored: Object.fromEntries(stored.map((name) => [name, textOf(name)])),
};
const file = join(import.meta.dirname, `fixtures/${cocsim("--version").trim()}.json.br`);
writeFileSync(file, brotliCompressSync(JSON.stringify(record)));
rmSync(cwd, { recursive: true });
