import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { adviceReport } from "../../../reports/advice/advice.js";
import { quickDraft } from "../../../src/api/quick-duel.js";
import { cocsim, cocsimJson, CRYPT, ROOT, tempFolder } from "../../support/cocsim.js";

const { advise, quickDuel } = await import("cocsim");

const fixtures = JSON.parse(readFileSync(join(ROOT, "test/reference/fixtures/cases.json"), "utf8"));
const caseNamed = (name) => (fixtures.cases ?? fixtures).find((one) => one.name === name);
const TINY = ["advise", "--brawl", 50, "--dodge", 70, "--hp", 3, "--against", 50, "--set", "Foe.hp=3"];

test("the reference duel gets its known odds under each defence, and an optimum no worse", async () => {
  const cwd = tempFolder({ "duel.json": caseNamed("three-attacks-dodged").scenario });
  const { stdout } = await cocsim(["advise", "duel.json", "--for", "Ada", "--format", "csv"], { cwd });
  const rows = stdout.split(/\r?\n/).map((line) => line.split(","));
  const figure = (policy, metric) => Number(rows.find((row) => row[0] === policy && row[1] === metric)[2]);
  for (const [policy, name] of [
    ["dodge", "three-attacks-dodged"],
    ["fight-back", "three-attacks"],
  ]) {
    for (const [metric, known] of Object.entries(caseNamed(name).exact))
      expect(figure(policy, metric)).toBeCloseTo(known, 7);
    expect(figure("optimal", "win.party")).toBeGreaterThanOrEqual(figure(policy, "win.party"));
  }
});

test("the quick form gives the exchange, a card, a map that agrees with the verdict, and the rule's score", async () => {
  const out = tempFolder();
  const advice = await cocsimJson([...TINY, "--goal", "hold-out", "--rounds", 1, "--out", out]);
  const { best, edge, exchanges, card, map, ruleOfThumb, policies, turn } = advice;
  expect(exchanges.map(({ defence, hit, hitBack }) => [defence, hit.value, hitBack.value])).toEqual([
    ["dodge", 0.2598, 0],
    ["fight-back", 0.4216, 0.3284],
  ]);
  expect(best).toBe("dodge");
  expect(map.rows.find(({ fighting }) => fighting === 50).edges[map.dodges.indexOf(70)]).toEqual(edge);
  expect(card.loss.value).toBeGreaterThanOrEqual(0);
  expect(card.chance.value + card.loss.value).toBeCloseTo(policies.optimal.chance.value, 9);
  expect(ruleOfThumb.says).toBe("dodge");
  const dodging = map.rows.filter(({ hitBack }) => hitBack.value < 0.5).flatMap(({ edges }) => edges);
  expect(ruleOfThumb.whereDodge.wrong).toBe(dodging.filter(({ value }) => value < 0).length);
  // One who gets away has not held out, but one who is caught is in the fight again as the round ends.
  expect(turn.ranked.at(-1).do).toBe("flee");
  expect(readFileSync(join(out, "card.html"), "utf8")).toContain("holding out for 1 round");
});

test("a solved duel whose map is sampled says so, and a better use of one's turn is in the answer", async () => {
  const duel = quickDuel({ brawl: 50, hp: 3, against: { hp: 9 } });
  const { result, summary } = await advise(duel);
  expect(summary).toMatch(/On your own turn, try to knock out: that adds [\d.]+ points\.$/);
  const { scenario } = quickDraft({ against: 50 }).resolve();
  const mixed = { ...result, map: { ...result.map, method: "sampled", trials: 100 } };
  const { sections } = adviceReport(mixed, scenario, { command: "", warnings: [] });
  expect(sections.at(-1).blocks[0].paragraph).toMatch(/^Solved exactly, but for the map of other skills, sampled/);
});

test("a group is searched and labelled so, and one's turn ranks each weapon, shot count and possible maneuver", async () => {
  const cwd = tempFolder({
    "fight.json": {
      maxRounds: 1,
      rules: "rulebook",
      sides: { party: [{ name: "Ada", weapons: [".38 revolver", "small knife"] }], foes: [{ use: "dog", count: 2 }] },
    },
  });
  const { method, policies, turn, card } = await cocsimJson(
    ["advise", "fight.json", "--goal", "alive", "--trials", 2000],
    { cwd },
  );
  expect([method, policies.optimal.found, card.foe]).toEqual(["sampled", "searched", "Dog"]);
  expect(policies.dodge.chance.value).toBeCloseTo(1 - policies.dodge.metrics["dead.Ada"].value, 12);
  const deeds = turn.ranked.map((deed) => [deed.goal ?? deed.weapon ?? deed.do, deed.shots ?? ""].join(" ").trim());
  expect(deeds.toSorted()).toEqual([
    ".38 revolver 1",
    ".38 revolver 3",
    "as written",
    "flee",
    "hold",
    "knock-down",
    "small knife",
    "wait",
  ]);
});

test("flags give the advice of a file that stands in the same position", async () => {
  const ada = { name: "Ada", hp: 4, skills: { brawl: 50, dodge: 70 } };
  const cwd = tempFolder({
    "now.json": {
      sides: {
        party: [{ ...ada, now: { hp: 2, majorWound: true, defences: 1 } }],
        foes: [{ name: "Foe", hp: 3, skills: { brawl: 50 }, now: { hp: 2 } }],
      },
    },
  });
  const flags = "--brawl 50 --dodge 70 --hp 2/4 --major-wound --outnumbered --against 50 --foe-hp 2/3".split(" ");
  const { moment } = await cocsimJson(["advise", "now.json", "--for", "Ada"], { cwd });
  expect((await cocsimJson(["advise", ...flags])).moment).toEqual(moment);
  expect((await cocsim(["advise", ...flags])).stdout).toContain("At the next attack, Investigator should");
});

test("a party gets one sheet, with each player's own card against each kind of foe", async () => {
  const party = [
    { name: "Ada", hp: 2, skills: { dodge: 90 } },
    { name: "Bo", hp: 3 },
  ];
  const foes = [
    { name: "Rat", count: 2, hp: 1 },
    { name: "Cat", hp: 2 },
  ];
  const cwd = tempFolder({ "fight.json": { maxRounds: 1, sides: { party, foes } } });
  const asked = (who, ...more) => cocsimJson(["advise", "fight.json", "--for", who, "--trials", 100, ...more], { cwd });
  const { players } = await asked("party", "--out", "out");
  expect(players.map((one) => [one.for, one.card.foe, one.otherCards[0].foe].join())).toEqual([
    "Ada,Rat,Cat",
    "Bo,Rat,Cat",
  ]);
  expect(players[1]).toEqual(await asked("Bo"));
  expect(readFileSync(join(cwd, "out/card.html"), "utf8")).toMatch(/Ada: Fighting.*Rat.*Cat.*Bo: Fighting.*Rat.*Cat/s);
});

test.each([
  [[], /Give a scenario file, or a foe/],
  [[CRYPT], /Say whom to advise.*Ada/],
  [[CRYPT, "--for", "Adda"], /Did you mean "Ada"/],
  [[CRYPT, "--for", "Ada", "--dodge", 40], /--dodge is for advice with no file/],
  [[CRYPT, "--for", "Ada", "--exact"], /Cannot solve this exactly: it is no duel/],
  [[CRYPT, "--for", "Ada", "--set", "Ghoul.tactics.defend=best"], /they are foes/],
  [["--against", "ghoul", "--hp", "13/12"], /Your hit points cannot be/],
  [["--against", "ghuol"], /Did you mean "ghoul"/],
  [["--against", "ghoul", "--weapon", ".38 revolver"], /no melee weapon/],
  [["--against", "ghoul", "--goal", "hold-out"], /--rounds 3/],
  [["--against", "zombie", "--for", "Zombie"], /noDodge/],
])("advise %j is refused with the reason", async (args, reason) => {
  expect(await cocsim(["advise", ...args])).toMatchObject({
    status: 2,
    stdout: "",
    stderr: expect.stringMatching(reason),
  });
});
