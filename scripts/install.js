// Installs the locked packages unless they are there already, so that a fresh clone needs nothing but Node.
import { spawnSync } from "node:child_process";
import { existsSync, lstatSync, readFileSync } from "node:fs";
import { join } from "node:path";

const root = join(import.meta.dirname, "..");
const readJson = (...path) => JSON.parse(readFileSync(join(root, ...path), "utf8"));

const isInstalled = ([folder, { version, optional }]) =>
  folder === "" ||
  optional ||
  (existsSync(join(root, folder, "package.json")) && readJson(folder, "package.json").version === version);

// A link leads to packages that something else looks after, and `npm ci` would empty it.
const isLinked = lstatSync(join(root, "node_modules"), { throwIfNoEntry: false })?.isSymbolicLink();

if (!isLinked && !Object.entries(readJson("package-lock.json").packages).every(isInstalled)) {
  console.error("Installing the packages that cocsim needs.");
  // `npm install --global .` and `npm publish --dry-run` pass their flags down to the scripts that they run.
  const install =
    "npm ci --global=false --dry-run=false --location=project --include=dev --ignore-scripts --no-audit --no-fund";
  process.exitCode = spawnSync(install, { cwd: root, shell: true, stdio: ["ignore", 2, 2] }).status ?? 1;
}
