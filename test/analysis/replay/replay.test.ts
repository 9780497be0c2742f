import fc from "fast-check";
import { expect, test } from "vitest";
import { oddsAlong } from "../../../analysis/replay/odds.js";
import { positionAt, turnsOf } from "../../../analysis/replay/position.js";
import { replayTrial } from "../../../analysis/replay/replay.js";
import { stretchesOf } from "../../../analysis/replay/stretches.js";
import { runScenario } from "../../../analysis/run/run.js";
import { FOES } from "../../../sim/catalog/foes.js";
import { answerReplay } from "../../../src/api/replay.js";
import { draftOf } from "../../../src/scenario/load/draft.js";
import { cocsim } from "../../support/cocsim.js";
import { inline } from "../../support/inline.js";
import { randomFights } from "../../support/random-fights.js";
import { scenarioOf } from "../../support/scripted.js";
import { ask } from "../../support/variants.js";

const fighter = (name, dex) => ({ name, dex, hp: 6, skills: { brawl: 55 }, weapons: ["small club"] });
const DUEL = { sides: { party: [fighter("Ada", 60)], foes: [fighter("Bo", 50)] } };

const replayWhere = (scenario, holds) =>
  Array.from({ length: 30 }, (_, at) => replayTrial(scenario, 1, at + 1)).find(({ outcome }) => holds(outcome));

test("the odds after each turn are those that the solver gives from the position that the replay hands over", async () => {
  const draft = draftOf(DUEL);
  const { scenario } = draft.resolve();
  const told = replayWhere(scenario, ({ rounds }) => rounds > 1);
  const { points, turningPoint } = await oddsAlong(scenario, told, inline);
  const open = points.filter(({ chances }) => !chances["win.party"].exact);
  expect(open.length).toBeGreaterThan(2);
  for (const { event, chances } of open) {
    const position = positionAt(scenario, told, event);
    if (!position) continue;
    const { metrics } = await runScenario(draft.resolve(position.edits).scenario, { exact: true }, inline);
    // Four standard errors of 10,000 trials.
    for (const name of ["win.party", "anyDead.party"])
      expect(Math.abs(chances[name].value - metrics[name].value)).toBeLessThan(0.02);
  }
  expect(points.at(-1).chances["win.party"]).toMatchObject({ value: told.outcome["win.party"], exact: true });
  expect(points[turningPoint].who).toBeDefined();
});

test("a rolled damage bonus stays as the trial rolled it", async () => {
  const brute = { name: "Ada", str: "1d2*2000-2000", siz: 10, hp: 5, skills: { brawl: 200 } };
  const post = { name: "Post", hp: 20, helpless: true };
  const scenario = scenarioOf({ maxRounds: 1, sides: { party: [brute], foes: [{ ...post, armor: 5 }] } });
  const told = replayWhere(scenario, ({ draw }) => draw);
  const { points } = await oddsAlong(scenario, told, inline);
  expect(points[0].chances["win.party"].value).toBeCloseTo(0.5, 1);
  expect(points[1].chances["win.party"].value).toBe(0);
});

function expectToBeTakenUp(written) {
  const draft = draftOf(written);
  const { scenario } = draft.resolve();
  const told = replayTrial(scenario, 2, 1);
  expect([...stretchesOf(scenario, 2, 1)].map(({ to }) => to).at(-1)).toBe(told.events.length);
  const turn = turnsOf(scenario, told).at(-1);
  if (!turn) return;
  const position = positionAt(scenario, told, turn.event);
  expect(position).toMatchObject(turn);
  const again = replayTrial(draft.resolve(position.edits).scenario, 2, 1);
  for (const { name, hp } of again.events.find(({ type }) => type === "roster").fighters)
    expect(hp).toBe(position.now[name].hp);
}

test("any fight can be taken up at its last turn", () =>
  fc.assert(fc.property(randomFights({ mostASide: 3, mostHp: 12, luck: ["none", "pulp"] }), expectToBeTakenUp), {
    seed: 1,
    numRuns: 25,
  }));

test("a fight is taken up with one of its marks felled, and says that a limited effect has been used", async () => {
  const post = (name, hp) => ({ name, hp, helpless: true });
  const ada = { name: "Ada", weapons: [{ name: "club", skill: 200, damage: 1 }], tactics: { target: "first" } };
  const draft = draftOf({
    goals: { party: { fell: ["P", "Q"] } },
    houseRules: [{ name: "once", on: "hit", limit: "1 per scene", do: "mp -= 1" }],
    sides: { party: [ada], foes: [post("P", 1), post("Q", 1), post("R", 99)] },
  });
  const { scenario } = draft.resolve();
  const told = replayTrial(scenario, 1, 1);
  const position = positionAt(scenario, told, turnsOf(scenario, told).find(({ round }) => round === 2).event);
  expect(position.leftOut).toEqual([{ who: "Ada", what: "spent" }]);
  expect(replayTrial(draft.resolve(position.edits).scenario, 1, 1).outcome).toMatchObject({
    "win.party": 1,
    rounds: 2,
  });
});

test("a position says that it leaves out a shot that is being held", () => {
  const { scenario } = draftOf({
    style: "sensible",
    distance: 30,
    sides: { party: ["veteran"], foes: ["thug"] },
  }).resolve();
  const told = replayTrial(scenario, 1, 1);
  const { leftOut } = positionAt(scenario, told, turnsOf(scenario, told).find(({ who }) => who === "Thug").event);
  expect(leftOut).toEqual([{ who: "Veteran", what: "poised" }]);
});

test("so can one against any foe of the catalogue that has powers", () => {
  const party = ["veteran", "detective", "journalist"].map((use) => ({ use }));
  for (const { name } of FOES.filter(({ entry }) => entry.powers))
    expectToBeTakenUp({ sides: { party, foes: [{ use: name }] } });
});

test("a story's odds move scene by scene, and a timeline's are refused", async () => {
  const story = { kind: "story", party: DUEL.sides.party, scenes: [{ foes: DUEL.sides.foes }, { rest: "1 day" }] };
  const scenario = scenarioOf(story);
  const { points } = await oddsAlong(scenario, replayTrial(scenario, 1, 1), inline);
  expect(points.map(({ scene }) => scene)).toEqual([undefined, 1, 2]);
  expect((await cocsim(["replay", "examples/bad-night.yaml", "--odds"])).stderr).toContain("--odds is for a fight");
});

test("a pursuit is one point of the odds, and is called so", async () => {
  const runner = { use: "journalist", tactics: { plan: "flee" } };
  const file = {
    style: "sensible",
    sides: { party: [runner], foes: [{ use: "thug", dex: 10, mov: 8 }] },
    rules: { speedRoll: false },
  };
  const { rows } = await ask(answerReplay, file, { odds: true });
  expect(rows.filter(([, after, metric]) => after === "the pursuit" && metric === "win.party")).toHaveLength(1);
});
