import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { cocsim } from "../../support/cocsim.js";

/** A duel that Ada wins about half the time, and in which she often dies. */
export function duel(expect: string[] = [], ada = {}, top = {}) {
  const fighter = { skills: { brawl: 50, dodge: 30 }, weapons: ["small knife"] };
  const sides = { party: [{ name: "Ada", ...fighter, dex: 55, ...ada }], foes: [{ name: "Bo", ...fighter }] };
  return { title: "Duel", trials: 2000, sides, expect, ...top };
}

export function batchIn(cwd: string, ...args: (string | number)[]) {
  return cocsim(["batch", ...args], { cwd });
}

export function textOf(...path: string[]) {
  return readFileSync(join(...path), "utf8");
}

export function resultsIn(...path: string[]) {
  return JSON.parse(textOf(...path, "results.json"));
}

/** Every file under a folder, hidden ones too, with its bytes. */
export function treeOf(...path: string[]) {
  const folder = join(...path);
  const names = (readdirSync(folder, { recursive: true }) as string[]).sort();
  const files = names.filter((name) => statSync(join(folder, name)).isFile());
  return Object.fromEntries(files.map((name) => [name, readFileSync(join(folder, name), "latin1")]));
}
