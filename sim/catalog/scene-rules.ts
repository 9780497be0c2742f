import { atEachStart, benighted, HIDDEN } from "./conditions.js";
import type { RuleEntry, StepsEntry } from "./entry.js";

/** What befalls those of whom `who` holds, at the trigger `moment` if `when` holds. */
function hazard(name: string, about: string, params: RuleEntry["params"], steps: StepsEntry): RuleEntry {
  return {
    name,
    about,
    params: { who: "always", moment: "round end", when: "always", ...params },
    on: "moment",
    if: "when",
    do: { each: "everyone", where: "who", do: steps },
  };
}

function objectOf(kind: "phobia" | "mania", about: string): RuleEntry {
  return hazard(`${kind}'s object`, about, ONCE, { trigger: kind, who: "other" });
}

const ONCE = { who: "other.hero", moment: "start" };
const HARM_TO_ALL = { each: "everyone", where: "who", do: { hurt: "harm", who: "other" } };

/** What `sceneRules` can name. */
// prettier-ignore
export const SCENE_RULES: readonly RuleEntry[] = [
  hazard("burning room", "Fire does {harm} a round.", { harm: "1d10" },
    { hurt: "harm", who: "other", armor: false, tags: ["fire"] }),
  hazard("falling roof", "Each round, one who fails {test} takes {harm}.", { test: "luck", harm: "1d6" },
    { check: "test", who: "other", fail: { hurt: "harm", who: "other" } }),
  hazard("fall", "A fall does {harm}: for each 10 feet, 1d3 on mud, 1d6 on grass or 1d10 on concrete.", { ...ONCE, harm: "1d6" },
    { hurt: "harm", who: "other", armor: false }),
  hazard("poison", "A poison does {harm}, or half on an Extreme CON roll. A mild one is 1d10, and a lethal one 4d10.", { ...ONCE, harm: "2d10" }, {
    check: "con", who: "other", difficulty: "extreme",
    pass: { hurt: "harm / 2", who: "other", armor: false, tags: ["poison"] },
    fail: { hurt: "harm", who: "other", armor: false, tags: ["poison"] },
  }),
  hazard("explosion", "A blast {yards} yards off does {harm} within {radius} yards, half to twice that and a quarter to three times.",
    { ...ONCE, harm: "4d10", radius: 3, yards: 0 },
    { if: "yards <= 3 * radius", do: { hurt: "harm / if(yards <= radius, 1, if(yards <= 2 * radius, 2, 4))", who: "other", tags: ["blast"] } }),
  {
    name: "group roll",
    about: "All roll {test}, and unless {enough} all take {harm}. One success finds a thing; to sneak by, there must be no failures.",
    params: { ...ONCE, test: "spot hidden", enough: "passes > 0", harm: "1d6" },
    counters: { passes: 0, failures: 0 },
    on: "moment",
    do: [
      "passes = 0",
      "failures = 0",
      { each: "everyone", where: "who", do: { check: "test", who: "other", pass: "passes += 1", fail: "failures += 1" } },
      { if: "not enough", do: HARM_TO_ALL },
    ],
  },
  {
    name: "group luck",
    about: "The unluckiest rolls Luck for all, and on a failure all take {harm}.",
    params: { ...ONCE, harm: "1d6" },
    counters: { leastLuck: HIDDEN },
    on: "moment",
    do: [
      "leastLuck = forever",
      { each: "everyone", where: "who", do: "leastLuck = min(leastLuck, other.luck)" },
      { each: "everyone", where: "who and other.luck = leastLuck", pick: 1, do: { check: "luck", who: "other", fail: HARM_TO_ALL } },
    ],
  },
  {
    name: "drowning",
    about: "CON each round, at {difficulty} difficulty; after one failure, {harm} a round, and 0 hit points kills. Smoke does 1d3.",
    params: { who: "not other.monster", harm: "1d6", difficulty: "hard" },
    conditions: {
      choking: [
        { on: "round start", do: { hurt: "harm", armor: false } },
        // Those who are out have no rounds in which to go on choking.
        { on: "down", do: { exit: "dead" } },
      ],
    },
    on: "round end",
    do: { each: "everyone", where: "who and not other.choking", do: { check: "con", who: "other", difficulty: "difficulty", fail: "other.choking = forever" } },
  },
  {
    name: "darkness",
    about: "Shots take a penalty die.",
    params: { who: "always" },
    conditions: { benighted },
    effects: atEachStart({ do: { each: "everyone", where: "who and not other.benighted", do: "other.benighted = forever" } }),
  },
  objectOf("phobia", "One who has a phobia takes a penalty die on all but fighting and moving, while insane."),
  objectOf("mania", "One who has a mania takes a penalty die on every roll, while insane and until it is indulged."),
];
