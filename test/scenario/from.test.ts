import { expect, test, vi } from "vitest";
import { fixed } from "../../sim/dice/dice.js";
import { Refusal } from "../../sim/refusal.js";
import { draftOf } from "../../src/scenario/load/draft.js";
import { refusalOf } from "./support.js";

const block = (name) => `${name}
STR 60 CON 70 SIZ 50 DEX 65 INT 80
APP 50 POW 55 EDU 70 SAN 55 HP 12
DB: 0 Build: 0 Move: 9
Brawl 45% (22/9), damage 1D3+DB
Dodge 35% (17/7)
`;
const FILES = new Map([
  ["ada.txt", block("Ada Finch")],
  ["elder.yaml", "- name: Elder\n  use: ghoul\n  str: 120\n"],
  ["both.txt", `${block("Ada Finch")}\n${block("Bo Marsh")}`],
]);

function readFile(path) {
  const text = FILES.get(path);
  if (text === undefined) throw new Refusal(`there is no file ${path}.`);
  return new TextEncoder().encode(text);
}

const draft = (entry, read = readFile) =>
  draftOf({ sides: { party: entry, foes: "ghoul" } }, { file: "a.yaml", readFile: read });
const party = (entry) => draft(entry).resolve().scenario.sides[0].members;

test("fields beside from win, and its skills merge", () => {
  expect(party({ from: "ada.txt", name: "Ada", dex: 30, skills: { dodge: 60 } })).toMatchObject([
    { name: "Ada", con: fixed(70), dex: fixed(30), skills: { brawl: fixed(45), dodge: fixed(60) } },
  ]);
});

test("a file of several characters gives them all, unless a name picks one", () => {
  expect(party({ from: "both.txt" }).map(({ name }) => name)).toEqual(["Ada Finch", "Bo Marsh"]);
  expect(party({ from: "both.txt", name: "Bo Marsh" })).toHaveLength(1);
  expect(refusalOf(() => party({ from: "both.txt", name: "Bo March" }))).toContain('Did you mean "Bo Marsh"?');
});

test("a tuned file may itself start from the catalogue", () => {
  expect(party({ from: "elder.yaml" })).toMatchObject([{ name: "Elder", str: fixed(120), attacks: 3 }]);
});

test("a sheet is read once, however often it is edited", () => {
  const read = vi.fn(readFile);
  const once = draft({ from: "ada.txt" }, read);
  const dexes = [20, 90].map(
    (value) => once.resolve([{ path: "Ada Finch.dex", value }]).scenario.sides[0].members[0].dex,
  );
  expect(dexes).toEqual([fixed(20), fixed(90)]);
  expect(read).toHaveBeenCalledOnce();
});

test("a file that cannot be read is refused where it is named", () => {
  expect(refusalOf(() => party({ from: "cy.txt" }))).toBe("a.yaml  sides.party[0].from: there is no file cy.txt.");
});
