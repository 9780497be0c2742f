import { expect, test } from "vitest";
import { checkOdds } from "../../analysis/odds/odds.js";
import { toText } from "../../reports/format/text.js";
import { listReport } from "../../reports/list/list.js";
import { oddsReport } from "../../reports/odds/odds.js";
import { FOES } from "../../sim/catalog/foes.js";
import { SPELLS } from "../../sim/catalog/spells.js";
import { WEAPONS } from "../../sim/catalog/weapons.js";
import { SWITCH_NAMES } from "../../sim/scenario/switches.js";
import { cocsimJson } from "../support/cocsim.js";
import { scenarioOf } from "../support/scripted.js";

test.each([
  ["weapons", WEAPONS.map(({ name }) => name)],
  ["foes", FOES.map(({ name }) => name)],
  ["spells", SPELLS.map(({ name }) => name)],
  ["rules", SWITCH_NAMES],
] as const)("the list of %s has every entry, in text and as rows", (list, names) => {
  const report = listReport(list);
  const text = toText(report, { width: 100 });
  for (const name of names) expect(text).toContain(`\n  ${name}  `);
  expect(report.rows.slice(1).map(([name]) => name)).toEqual(names);
});

test("the foes say which are made up, and which powers are left out", () => {
  const [printed, own] = toText(listReport("foes"), { width: 100 }).split("Made up for this project");
  expect(printed).toMatch(/byakhee:.*left out: flight/);
  expect(printed).not.toContain("cultist");
  expect(own).toContain("cultist");
});

test("the odds lead with their answer", () => {
  const check = oddsReport(checkOdds({ skill: 50, penalty: 2 }));
  expect([check.title, check.answer]).toEqual([
    "Skill 50 with 2 penalty dice",
    "The check succeeds 12.5% of the time.",
  ]);
  expect(oddsReport(checkOdds({ skill: 50, against: 70 })).answer).toMatch(/25\.98%.*dodger.*39\.06%.*45\.94%/);
});

test("a weapon that is printed and pasted back keeps its power", async () => {
  const { entry } = await cocsimJson(["list", "weapons", "taser"]);
  const { sides } = scenarioOf({ sides: { party: [{ name: "Ada", weapons: [entry] }], foes: ["thug"] } });
  expect(sides[0].members[0].powers.map(({ name }) => name)).toEqual(["stuns"]);
});
