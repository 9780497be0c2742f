import fc from "fast-check";
import { expect, test } from "vitest";
import { following, pursued } from "../../../analysis/advice/deeds.js";
import { solve } from "../../../analysis/exact/solve.js";
import { solveHabit } from "../../../analysis/policy/duel.js";
import { defending } from "../../../analysis/policy/recast.js";
import { draftOf } from "../../../src/scenario/load/draft.js";
import { randomBrawls } from "../../support/random-fights.js";

const KNOCK_DOWN = { do: "maneuver", goal: "knock-down" };

function expectMergingToChangeNothing(written, who, action, defence = "fight-back") {
  const { scenario } = draftOf({ ...written, maxRounds: 3 }).resolve();
  const played = defending(following(pursued(scenario, who), who, { order: { action } }), who, defence);
  const merged = solveHabit({ scenario: played, who, wants: "win" }, defence);
  expect(Math.max(...solve(played).map((chance, at) => Math.abs(chance - merged[at])))).toBeLessThan(1e-11);
}

const duelWith = (power, foe = {}) => ({
  sides: {
    party: [{ name: "Ada", dex: 80, hp: 4, skills: { brawl: 60 } }],
    foes: [{ name: "Foe", hp: 4, attacks: 2, tactics: { maneuver: "knock-down" }, powers: [power], ...foe }],
  },
});

test.each([
  ["attacks out of turn", { on: "round end", do: { attack: "unarmed" } }],
  [
    "asks who lies prone",
    { on: "round end", do: { each: "foes", where: "other.prone", do: { hurt: 1, who: "other" } } },
  ],
  [
    "keeps a foe from standing up",
    { on: "round start", if: "round = 2", do: { each: "foes", do: "other.helpless = 1" } },
  ],
  ["counts defences", { on: "round end", if: "defences > 0", do: { hurt: 1 } }],
  ["changes the order of play", { on: "round end", do: "initiative += 40", limit: "1 per scene" }],
])("like states are not merged where a power %s", (_, power) => {
  expectMergingToChangeNothing(duelWith({ name: "trick", ...power }), "Ada", KNOCK_DOWN);
});

test("one who is cornered by a ghoul fares the same with like states merged", () => {
  const sides = { party: [{ name: "Ada", hp: 6 }], foes: [{ use: "ghoul", hp: 2 }] };
  expectMergingToChangeNothing({ rules: { sanityInCombat: false }, sides }, "Ada", { do: "flee" });
});

test("so does anyone in any brawl", () => {
  const actions = fc.constantFrom(KNOCK_DOWN, { do: "maneuver", goal: "hold" }, { do: "flee" }, { do: "wait" });
  const duels = randomBrawls(1);
  fc.assert(
    fc.property(duels, actions, fc.constantFrom("dodge", "fight-back"), (written, action, defence) =>
      expectMergingToChangeNothing(written, "P0", action, defence),
    ),
    { seed: 1, numRuns: 20 },
  );
});
