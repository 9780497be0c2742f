import { expect, test } from "vitest";
import { assumptionSections } from "../../reports/assumptions/sections.js";
import { toMarkdown } from "../../reports/format/markdown.js";
import { toText } from "../../reports/format/text.js";
import { draftOf } from "../../src/scenario/load/draft.js";

const ghouls = [{ use: "ghoul", count: 3 }];

function assumed(file: object) {
  const { scenario } = draftOf(file).resolve();
  const provenance = { command: "cocsim run crypt.yaml", warnings: ["A likely slip."] };
  const sections = assumptionSections(scenario, { method: "sampled", trials: 20_000, seed: 7 }, provenance);
  const report = { title: "", answer: "", sections, rows: [], result: {} };
  return { page: toMarkdown(report).replaceAll("\\", ""), terminal: toText(report, { width: 100 }) };
}

function withAda(ada: object, rest: object = {}) {
  return assumed({ sides: { party: [{ name: "Ada", ...ada }], foes: ghouls }, ...rest });
}

test("derived values are filled in, stated ones win, and rolled ones say so", () => {
  expect(withAda({ str: 80, con: 65, siz: 70, dex: 61 }).page).toContain("| Ada | 13 | 1d4 | 1 | 8 | 61 | 25 | 30 |");
  expect(withAda({ siz: "3d6*5", dex: "3d6*5", hp: 9 }).page).toContain(
    "| Ada | 9 | rolled | rolled | rolled | 3d6*5 | 25 | DEX/2 |",
  );
});

test("a Pulp hero's hit points are doubled, and a monster's are not", () => {
  const { page } = withAda({}, { rules: "pulp" });
  expect(page).toContain("| Ada | 20 |");
  expect(page).toContain("| Ghoul 1–3 | 13 |");
});

test("a weapon shows its wielder's skill, and the bonus that the rules give it", () => {
  const ada = { skills: { "rifle/shotgun": 60 }, weapons: ["12-gauge shotgun", "bow"] };
  expect(withAda(ada).page).toContain("12-gauge shotgun (60%, 4d6/2d6/1d6, 10/20/50 yards, holds 2, malfunction 100)");
  expect(withAda(ada).page).toContain("bow (15%, 1d6, 30 yards");
  expect(withAda(ada, { rules: "rulebook" }).page).toContain("bow (15%, 1d6+db/2, 30 yards");
});

test("numbered foes share a line only while they are alike", () => {
  const foes = [...ghouls, { use: "ghoul", count: 2, hp: 20 }];
  const { page } = assumed({ sides: { party: [{ name: "Ada" }], foes } });
  expect(page).toMatch(/\| Ghoul 1–3 \| 13 .*\n\| Ghoul 4–5 \| 20 /);
});

test("every tactic is put in words", () => {
  const tactics = {
    defend: "dodge",
    counter: "knock-down",
    target: "weakest",
    maneuver: "hold",
    weapon: ".38 revolver",
    shots: 3,
    aim: true,
    dive: true,
    fleeAtHp: 4,
    waitFor: "Ghoul 2",
    luckLimit: 15,
    plan: [{ when: "ally dying and foes <= 1", do: "first aid" }, { do: "cast wrack" }],
  };
  expect(withAda({ weapons: [".38 revolver"], spells: ["wrack"], tactics }, { rules: "pulp" }).page).toContain(
    "- Ada: answer attacks by trying to knock down, or else dodge; dive for cover when shot at; act after Ghoul 2; " +
      "try to hold before attacking; attack the foe with the fewest hit points with .38 revolver; " +
      "aim for a round, then fire 3 shots a turn; flee at 4 hit points or fewer; spend up to 15 Luck at a time, even out of the 30 that would cheat death. " +
      "Before all else: (1) give First Aid when an ally is dying and foes left are at most 1; " +
      "(2) cast Wrack whenever possible.\n",
  );
});

test.each([
  ["foes <= min(2, allies)", "foes left are at most the lesser of 2 and allies left"],
  ["foes > allies", "foes left are over allies left"],
  ["foes <= min(2, luck)", "foes <= min(2, luck)"],
])("an order when %s is told as when %s", (when, words) => {
  const { terminal } = withAda({ tactics: { plan: [{ when, do: "flee" }] } });
  expect(terminal.replaceAll(/\s+/g, " ")).toContain(`flee when ${words}.`);
});

test("the terminal names the surprise, distance, aftermath, changed rules, seed and command", () => {
  const rules = { preset: "house", aftermath: "tended" };
  const { terminal } = withAda({}, { rules, distance: 10, surprise: { by: "foes", notice: "listen" } });
  for (const words of [
    "Everyone: fight back; attack a random foe.",
    "The foes strike first, from ambush; a victim who passes Listen may defend.",
    "10 yards apart",
    'Aftermath "tended"',
    "house, with aftermath: tended",
    "20,000 trials with seed 7",
    "cocsim run crypt.yaml",
  ])
    expect(terminal.replace(/\s+/g, " ")).toContain(words);
});

test("warnings are in the page, and are not said twice in a terminal", () => {
  const { page, terminal } = withAda({});
  expect(page).toContain("A likely slip.");
  expect(terminal).not.toContain("A likely slip.");
});
