// What a program can see of cocsim. The same questions are put to a release, once, and to today's build by the tests.
import { readdirSync } from "node:fs";

const FEW = { trials: 300, workers: 1 };
const VARY = { "Ghoul.count": [1, 2] };

/** By name: each takes the library, and a way to load one of the release's examples. */
export const QUESTIONS = {
  "run a fight": (lib, load) => lib.run(load("crypt-with-guns"), FEW),
  "run a timeline": (lib, load) => lib.run(load("bad-night"), FEW),
  "run a chase": (lib, load) => lib.run(load("rooftop-chase"), FEW),
  "run a story": (lib, load) => lib.run(load("mill-at-harrow-fen"), FEW),
  "run exactly": (lib) => lib.run(lib.quickDuel({ brawl: 50, dodge: 40, hp: 4, against: 40 }), { exact: true }),
  "run to a precision": (lib, load) => lib.run(load("crypt"), { precision: 0.1, seed: 0, rules: "pulp" }),
  "run with sensitivity": (lib, load) => lib.run(load("crypt"), { ...FEW, sensitivity: true, metric: "win.party" }),
  replay: (lib, load) => lib.replay(load("crypt"), { where: "anyDead.party", set: { "Ghoul.count": 6 } }),
  odds: (lib) => lib.odds(50, { bonus: 1, penalty: 2, against: 40 }),
  compare: (lib, load) => lib.compare(load("crypt"), { ...FEW, vary: VARY, metric: ["rounds"] }),
  sweep: (lib, load) => lib.sweep(load("crypt"), { ...FEW, vary: VARY, metric: "rounds" }),
  balance: (lib, load) =>
    lib.balance(load("crypt"), { ...FEW, vary: { "Ghoul.count": "1,12" }, target: "win.party >= 50%" }),
  "advise in a duel": (lib) =>
    lib.advise(lib.quickDuel({ hp: 3, weapon: "small knife", against: { name: "Bo", hp: 3 } }), FEW),
  "advise to hold out": (lib, load) =>
    lib.advise(load("knife-wrestle"), { ...FEW, for: "Ada", goal: "hold-out", rounds: 1, extras: false }),
  "advise in a chase": (lib, load) => lib.advise(load("rooftop-chase"), { ...FEW, for: "Nell" }),
  maneuvers: (lib) => lib.maneuvers({ brawl: 60, against: 40 }),
  study: (lib, load) => lib.runStudy(load("initiative/scholar-duel.study"), FEW),
  import: (lib) =>
    lib.importCharacters("Ada\nSTR 50 CON 60 SIZ 60 DEX 60 INT 80 POW 55\nBrawl 50%, damage 1D3\nDodge 40%"),
  ...Object.fromEntries(
    ["weapons", "foes", "spells", "vehicles", "rules"].map((topic) => [`list ${topic}`, (lib) => lib.list(topic)]),
  ),
};

/** The path and type of every value in some JSON, with all items of a list as one. */
export function keysOf(value, path = "") {
  if (value === null || typeof value !== "object") return [`${path}: ${value === null ? "null" : typeof value}`];
  const inner = ([key, part]) => keysOf(part, Array.isArray(value) ? `${path}[]` : `${path}/${key}`);
  return [...new Set(Object.entries(value).flatMap(inner))];
}

export const filesIn = (folder) => readdirSync(folder, { recursive: true }).map((name) => name.replaceAll("\\", "/"));

/** An answer's JSON keys, its CSV columns and the files that it saves in `folder`. */
export async function surfaceOf(answer, folder) {
  if (!answer.render) return { keys: keysOf(answer), columns: "", files: [] };
  await answer.save(folder);
  const [json, csv] = await Promise.all(["json", "csv"].map((format) => answer.render(format)));
  return { keys: keysOf(JSON.parse(json)), columns: csv.split(/\r?\n/)[0], files: filesIn(folder) };
}

export const flagsIn = (help) => help.match(/(?<=^ +(-h, )?)--[\w-]+/gm);
