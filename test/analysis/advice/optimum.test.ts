import fc from "fast-check";
import { expect, test } from "vitest";
import { advise } from "../../../analysis/advice/advise.js";
import { weighPolicies } from "../../../analysis/advice/policies.js";
import { flow, solve } from "../../../analysis/exact/solve.js";
import { StateGraph } from "../../../analysis/exact/state-graph.js";
import { withPolicies } from "../../../analysis/policy/best.js";
import { cellNow, cellOf } from "../../../analysis/policy/duel-steps.js";
import { solveDuel } from "../../../analysis/policy/duel.js";
import { bestPolicy } from "../../../analysis/policy/induction.js";
import { inspect } from "../../../analysis/policy/inspect.js";
import { rewardsOf, worthOf } from "../../../analysis/policy/question.js";
import { defending } from "../../../analysis/policy/recast.js";
import { searchRules } from "../../../analysis/policy/search.js";
import { replayTrial } from "../../../analysis/replay/replay.js";
import { measure } from "../../../analysis/sampling/measure.js";
import { compile } from "../../../sim/compile.js";
import { Sampler } from "../../../sim/dice/sampler.js";
import { draftOf } from "../../../src/scenario/load/draft.js";
import { inline } from "../../support/inline.js";
import { randomFights } from "../../support/random-fights.js";
import { bruteForce } from "./brute-force.js";

const scenarioOf = (written) => draftOf(written).resolve().scenario;
const weapons = [{ name: "fist", skill: "brawl", damage: "1d2" }];

function tinyDuel({ brawl, dodge, hp, foeBrawl, foeHp, rounds, holdsOut }, defend = "best", foeDefends = "fight-back") {
  const foe = { name: "Foe", dex: 70, hp: foeHp, attacks: 2, skills: { brawl: foeBrawl }, weapons };
  return scenarioOf({
    maxRounds: rounds,
    ...(holdsOut && { goals: { party: { holdOut: rounds } } }),
    sides: {
      party: [{ name: "Ada", hp, skills: { brawl, dodge }, weapons, tactics: { defend } }],
      foes: [{ ...foe, tactics: { defend: foeDefends } }],
    },
  });
}

const exactWin = async (scenario) => (await measure(scenario, { exact: true }, inline)).metrics["win.party"].value;

const WINNING = { brawl: 30, dodge: 95, hp: 4, foeBrawl: 40, foeHp: 4, rounds: 12, holdsOut: false };
const HOLDING_OUT = { brawl: 50, dodge: 70, hp: 4, foeBrawl: 50, foeHp: 3, rounds: 3, holdsOut: true };

function solveByCard({ scenario, who }, card) {
  const graph = new StateGraph(defending(scenario, who, "fight-back"));
  const dodged = card.cells.filter(({ edge }) => edge > 0);
  const cells = new Set(
    dodged.map(({ hp, foeHp, majorWound, outnumbered }) => cellOf(hp, foeHp, majorWound, outnumbered)),
  );
  graph.game.scene.characterNamed(who).policy = (defender, attacker) => cells.has(cellNow(defender, attacker));
  return flow(graph);
}

function expectEngineToAgree(question, withCard = true) {
  const { scenario, who } = question;
  const { card, ...solved } = solveDuel(question, { card: withCard ? "all" : "next" });
  const chances = { ...solved.chances, card: card.chances };
  const by = (how) => solve(defending(scenario, who, how));
  const ways = {
    dodge: by("dodge"),
    "fight-back": by("fight-back"),
    optimal: by(bestPolicy(question)),
    card: solveByCard(question, card),
  };
  const rewards = rewardsOf(question, inspect(scenario).scoresheet);
  for (const [name, played] of Object.entries(ways)) {
    expect(Math.max(...played.map((chance, at) => Math.abs(chance - chances[name][at])))).toBeLessThan(1e-11);
    expect(worthOf(chances.optimal, rewards)).toBeGreaterThan(worthOf(played, rewards) - 1e-12);
  }
}

test.each([WINNING, HOLDING_OUT])(
  "defend: best reaches the brute-force optimum, past both fixed choices: %j",
  async (duel) => {
    const best = await exactWin(tinyDuel(duel));
    expect(best).toBeCloseTo(bruteForce(duel), 9);
    for (const fixed of ["dodge", "fight-back"])
      expect(best).toBeGreaterThan((await exactWin(tinyDuel(duel, fixed))) + 0.001);
  },
);

test("in any duel the engine plays each policy to the odds worked out, and none beats the optimum", () => {
  const duels = randomFights({ mostASide: 1, mostHp: 4, horrors: false });
  fc.assert(
    fc.property(duels, fc.constantFrom("win", "alive"), (written, wants) => {
      const question = { scenario: scenarioOf({ ...written, maxRounds: 3 }), who: "P0", wants };
      expectEngineToAgree(question);
    }),
    { seed: 1, numRuns: 25 },
  );
});

test("that holds through bouts of madness too", () => {
  const sides = { party: [{ name: "Ada", hp: 3, skills: { dodge: 80 } }], foes: [{ use: "deep one", hp: 2 }] };
  expectEngineToAgree({ scenario: scenarioOf({ maxRounds: 3, sides }), who: "Ada", wants: "alive" }, false);
});

test("a duel that madness makes too large is searched, and says what would let it be solved", async () => {
  const sides = { party: [{ name: "Ada", hp: 20, weapons: [".38 revolver"] }], foes: [{ use: "ghoul" }] };
  const asked = advise(scenarioOf({ sides }), { who: "Ada", goal: "win", extras: false }, { exact: true }, inline);
  await expect(asked).rejects.toThrow(/bouts of madness.*sanityInCombat=false.*search by trials/);
});

test("a searched rule that loses on the trials reported gives way to the better fixed choice", async () => {
  const question = { scenario: tinyDuel({ ...WINNING, brawl: 90, dodge: 5 }, "dodge"), who: "Ada", wants: "win" };
  const inquiry = { question, sampling: { seed: 1, trials: 2000 }, executor: inline };
  const { policies } = await weighPolicies(inquiry, { rule: { outnumbered: true }, because: "it is no duel" });
  expect(policies.optimal).toMatchObject({ rule: "fight-back", gain: { value: 0 }, ...policies["fight-back"] });
});

test("best is the choice for winning, and bestForGoal that for the goal", async () => {
  const foe = { name: "Foe", hp: 2, skills: { brawl: 50 }, weapons: [{ name: "axe", skill: 50, damage: "9" }] };
  const ada = { name: "Ada", hp: 4, skills: { brawl: 20, dodge: 90 }, weapons };
  const scenario = scenarioOf({ maxRounds: 1, sides: { party: [{ ...ada, dex: 90 }], foes: [foe] } });
  const advice = await advise(scenario, { who: "Ada", goal: "alive", extras: false }, { seed: 1 }, inline);
  expect(advice).toMatchObject({ best: "fight-back", bestForGoal: "dodge" });
});

test("sampled trials play the same policy as the solver", async () => {
  const duel = tinyDuel(HOLDING_OUT);
  const sampled = (await measure(duel, { seed: 1, trials: 20_000 }, inline)).metrics;
  const exact = (await measure(duel, { exact: true }, inline)).metrics;
  // Harm to the foe is what tells one defence from the other.
  for (const name of ["win.party", "hpLost.Foe"])
    expect(Math.abs(sampled[name].value - exact[name].value)).toBeLessThan(sampled[name].high - sampled[name].low);
});

test("replays show both defences", () => {
  const events = Array.from({ length: 20 }, (_, at) => replayTrial(tinyDuel(HOLDING_OUT), 1, at + 1).events).flat();
  const defences = events.filter(({ type, who }) => type === "defends" && who === "Ada").map(({ how }) => how);
  expect(new Set(defences)).toEqual(new Set(["dodge", "fight back"]));
});

test("one who cannot die plays to win", () => {
  const question = { scenario: tinyDuel({ ...WINNING, hp: 5 }), who: "Ada" };
  const win = (wants) => exactWin(defending(question.scenario, "Ada", bestPolicy({ ...question, wants })));
  return expect(Promise.all([win("alive"), win("win")])).resolves.toSatisfy(([a, b]) => Math.abs(a - b) < 1e-9);
});

test("a search finds that one who cannot fight should dodge while a friend does", () => {
  const scenario = scenarioOf({
    maxRounds: 1,
    sides: {
      party: [{ name: "Ada", hp: 2, skills: { brawl: 0, dodge: 90 } }, { name: "Bo" }],
      foes: [{ use: "thug", tactics: { target: "first" } }],
    },
  });
  expect(searchRules({ scenario, who: "Ada", wants: "alive" })).toEqual({});
});

test("the engine refuses a best with no policy, and analysis two foes who both play it", () => {
  expect(() => compile(tinyDuel(WINNING), new Sampler(1))).toThrow(/Ada has "defend: best"/);
  expect(() => withPolicies(tinyDuel(WINNING, "best", "best"))).toThrow(/both Ada and Foe: they are foes/);
});
