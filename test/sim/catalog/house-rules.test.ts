import { expect, test } from "vitest";
import { HOUSE_RULES } from "../../../sim/catalog/house-rules.js";
import { SCENE_RULES } from "../../../sim/catalog/scene-rules.js";
import { load, refusalOf } from "../../scenario/support.js";
import { person, pistol } from "../combat/fights.js";
import { DODGES, expectMove, FIGHTS_BACK, fist, odds, round, SHAKEN, WAITS } from "./support.js";

const poke = fist(1);
/** Ada lands 1 point on all but a fumble. */
const poking = (ada = {}, bo = {}, top = {}) => round({ ...poke, ...ada }, { ...WAITS, ...bo }, top);
const firstBlood = (ada, bo) => round({ ...poke, hp: 1, ...ada }, { ...poke, hp: 1, ...bo });
const gun = (more = {}) => ({ weapons: [{ ...pistol, damage: 1, impale: false, ...more }] });
const timeline = (events, ada = {}) => ({ kind: "sanity", investigators: [{ name: "Ada", ...ada }], events });
const rest = { kind: "story", party: [person("Ada", 60)], scenes: [{ rest: "1 day" }] };
const twoAttacks = round({ ...poke, attacks: 2 }, DODGES);
const opposed = round(poke, { ...poke, ...FIGHTS_BACK });

/** A rule, a scenario, and what it moves there: up, down, or by exactly so much. */
// prettier-ignore
const HOUSE = [
  ["unavoidable criticals", round(poke, DODGES), "hpLost.Bo", 0.0001],
  ["critical damage", poking(), "hpLost.Bo", 0.01],
  ["critical maximum", poking(fist("1d4")), "hpLost.Bo", 0.04],
  ["criticals ignore armor", poking({}, { armor: 3 }), "hpLost.Bo", 0.01],
  ["criticals knock out", poking(), "win.party", 0.01],
  ["fumbles lose a turn", poking({}, {}, { maxRounds: 2 }), "hpLost.Bo", -0.0099],
  ["telling dodges", round(poke, { ...poke, skills: { dodge: 20 }, tactics: { defend: "dodge" } }), "hpLost.Ada", "down"],
  ["ties to the higher die", opposed, "hpLost.Ada", "up"],
  ["ties to the higher skill", round(poke, { ...poke, ...FIGHTS_BACK, skills: { brawl: 60 } }), "hpLost.Ada", "up"],
  ["failures to the higher skill", round({ ...poke, skills: { brawl: 60 } }, DODGES), "hpLost.Bo", 0.2],
  ["both wound", opposed, "hpLost.Ada", 0.25],
  ["tiring dodge", twoAttacks, "hpLost.Bo", "up"],
  ["one dodge a round", twoAttacks, "hpLost.Bo", "up"],
  ["two weapons", poking({ weapons: ["small knife", "small club"] }), "hpLost.Bo", "up"],
  ["armor against each die of buckshot", poking({ weapons: ["20-gauge shotgun"] }, { armor: 1 }), "hpLost.Bo", "down"],
  ["no point blank for long guns", poking({ ...gun({ skill: "rifle/shotgun" }), skills: { "rifle/shotgun": 50 } }), "hpLost.Bo", -0.25],
  ["prone shooting", poking(gun({ range: 50 }), {}, { distance: 20 }), "hpLost.Bo", 0.25],
  ["guns fight back", round(poke, { weapons: [...poke.weapons, pistol], ...FIGHTS_BACK, skills: { handgun: 70 } }), "hpLost.Ada", "up"],
  ["initiative by int", firstBlood({}, { int: 80 }), "win.party", "down"],
  ["initiative by dex and int", firstBlood({}, { int: 80 }), "win.party", "down"],
  ["initiative die", firstBlood({}, { dex: 59 }), "win.party", "down"],
  ["initiative die each round", firstBlood({}, { dex: 59 }), "win.party", "down"],
  ["telling initiative", poking({ dex: 40 }, {}, { rules: { initiative: "rolled" } }), "hpLost.Bo", "down"],
  ["hit locations", poking(fist(2)), "hpLost.Bo", 0.99 * (0.4 + 0.6 + 0.2)],
  ["rolled armor", round({ ...WAITS, armor: 1 }, fist(8)), "hpLost.Ada", 0.99 * -3.5],
  ["tough heroes", round(WAITS, fist(13)), "killed.Ada", -0.99],
  ["fate points", round(WAITS, fist(13)), "killed.Ada", -0.99],
  ["morale", poking({ ...fist(13), tactics: { target: "first" } }, {}, { sides: { party: person("Ada", 60, { ...fist(13), tactics: { target: "first" } }), foes: [person("Bo", 40, WAITS), person("Cy", 30, WAITS)] } }), "win.party", 0.99 * 0.5],
  ["luck heals", round({ ...WAITS, hp: "4/12" }, fist(4)), "win.foes", -0.99],
  ["luck cancels fumbles", poking(), "hpLost.Bo", 0.01],
  ["luck goes to the villain", round({ ...poke, tactics: { luckLimit: 50 } }, { luck: 0, tactics: { ...DODGES.tactics, luckLimit: 50 } }, { rules: { luck: "core" }, maxRounds: 2, trials: 500 }), "hpLost.Bo", "down"],
  ["no luck in the last act", poking(gun(), {}, { rules: { luck: "core" }, distance: 10, trials: 500 }), "hpLost.Bo", "down"],
  ["luck recovery", rest, "fired.lucky", "up"],
  ["pulp luck recovery", rest, "fired.lucky", "up"],
  ["one loss a species", timeline([{ creature: "ghoul", repeat: 3 }]), "san.Ada", "up"],
  ["pushed rolls", timeline([{ check: "listen", difficulty: "hard" }], { skills: { listen: 60 } }), "checksFailed.Ada", "down"],
  ["mythos hardened", timeline([{ loss: "4/4" }], { san: 40, mythos: 45 }), "san.Ada", 2],
  ["healing psychoanalysis", { ...timeline([{ day: 1, loss: "12/12", who: "Ada" }, { psychoanalysis: "Bo" }]), investigators: [{ name: "Ada", pow: 90, int: 99 }, { name: "Bo", skills: { psychoanalysis: 90 } }] }, "san.Ada", "up"],
  ["a friend's death", round([WAITS, { name: "Cy", dex: 50, ...WAITS }], { ...fist(13), tactics: { target: "first" } }, SHAKEN), "san.Cy", -0.99 * (0.49 * 3.5 + 0.01 * 6)],
  ["two actions for the slowest", { kind: "chase", quarry: { name: "Ada" }, pursuers: { name: "Bo", dex: 40 }, lead: 3, track: { length: 9 } }, "rounds", -3],
];

const lucky = { name: "lucky", on: "rest", if: "luck > 50", do: "mp += 0" };

test.each(HOUSE)("%s", (name, data, metric, change) => {
  const watching = metric === "fired.lucky" ? [lucky] : [];
  return expectMove(
    name,
    { ...data, houseRules: watching },
    { ...data, houseRules: [name, ...watching] },
    metric,
    change,
  );
});

/** A rule, a skill, and how many of the hundred rolls are then criticals and fumbles. */
const RANGES = [
  ["setcoc 1", 49, 1, 5],
  ["setcoc 1", 50, 5, 1],
  ["setcoc 2", 3, 3, 5],
  ["setcoc 2", 97, 5, 3],
  ["setcoc 3", 2, 5, 5],
  ["setcoc 3", 99, 5, 5],
  ["setcoc 4", 9, 0, 5],
  ["setcoc 4", 30, 3, 2],
  ["setcoc 5", 7, 1, 5],
  ["setcoc 5", 50, 2, 2],
  ["delta green criticals", 50, 5, 6],
  ["delta green criticals", 100, 10, 1],
];

test.each(RANGES)("%s at a skill of %i has %i criticals and %i fumbles", async (name, brawl, criticals, fumbles) => {
  const count = (level) => ({ name: level, on: "rolled", if: `level = ${level}`, do: "mp += 0" });
  const found = await odds(
    poking({ skills: { brawl } }, {}, { houseRules: [name, count("critical"), count("fumble")] }),
  );
  expect(100 * found["fired.critical"]).toBeCloseTo(criticals, 9);
  expect(100 * found["fired.fumble"]).toBeCloseTo(fumbles, 9);
});

const HAUNTED = { now: { indefinite: true, phobias: 1, manias: 1 } };
const idle = (top = {}, ada = {}) => round({ ...WAITS, hp: 60, ...ada }, { ...WAITS, hp: 60 }, top);
const pair = (cy = {}, top = {}) =>
  round(
    [
      { ...WAITS, hp: 13 },
      { name: "Cy", dex: 50, hp: 13, ...WAITS, ...cy },
    ],
    WAITS,
    top,
  );

// prettier-ignore
const SCENE = [
  ["burning room", idle({}, { armor: 5 }), "hpLost.Ada", 5.5],
  ["falling roof", idle(), "hpLost.Ada", 0.5 * 3.5],
  ["fall", idle(), "hpLost.Ada", 3.5],
  ["poison", idle(), "hpLost.Ada", 0.9 * 11 + 0.1 * 5.25],
  ["explosion", idle(), "hpLost.Ada", 22],
  ["group roll", pair(), "hpLost.Ada", 0.75 * 0.75 * 3.5],
  ["group luck", pair({ luck: 30 }), "hpLost.Ada", 0.7 * 3.5],
  ["drowning", idle({ maxRounds: 2 }), "hpLost.Ada", 0.75 * 3.5],
  ["phobia's object", idle({ goals: { party: { check: "listen" } } }, { ...HAUNTED, tactics: { plan: ["check"] } }), "win.party", 0.2 * 0.2 - 0.2],
  ["mania's object", poking(HAUNTED), "hpLost.Bo", "down"],
  ["darkness", poking(gun(), {}, { distance: 10 }), "hpLost.Bo", -0.25],
];

test.each(SCENE)("%s", (name, data, metric, change) =>
  expectMove(name, data, { ...data, sceneRules: [name] }, metric, change),
);

test("a blast does half to twice its radius, a quarter to three times, and nothing beyond", async () => {
  const at = async (yards) =>
    (await odds(idle({ sceneRules: [{ use: "explosion", params: { harm: 20, yards } }] })))["hpLost.Ada"];
  expect(await Promise.all([3, 4, 6, 7, 9, 10].map(at))).toEqual([20, 10, 10, 5, 5, 0]);
});

test("one failure gives a sneaking group away", async () => {
  const sneak = { use: "group roll", params: { test: "stealth", enough: "failures = 0", harm: 1 } };
  expect((await odds(pair({}, { sceneRules: [sneak] })))["hpLost.Ada"]).toBeCloseTo(1 - 0.2 * 0.2, 12);
});

test("a pushed roll takes no Luck, has its price, and is not pushed again", async () => {
  const listening = timeline([{ check: "listen" }], { skills: { listen: 50 }, luck: 99, tactics: { luckLimit: 99 } });
  const pushing = { use: "pushed rolls", params: { loss: 2 } };
  const found = await odds({ ...listening, rules: { luck: "core" }, houseRules: [pushing] }, 0);
  expect(found["checksFailed.Ada"]).toBeCloseTo(0.01 + 0.49 * 0.5, 12);
  expect(found["san.Ada"]).toBeCloseTo(50 - 2 * 0.49 * 0.5, 12);
});

test("a success that is not hard enough is pushed, and a fumble is not", async () => {
  const listening = timeline([{ check: "listen", difficulty: "hard" }], { skills: { listen: 60 } });
  const found = await odds({ ...listening, houseRules: ["pushed rolls"] }, 0);
  expect(found["checksFailed.Ada"]).toBeCloseTo(0.05 + 0.65 * 0.7, 12);
});

test("neither Sanity nor Luck is pushed, nor anything in a fight", async () => {
  for (const data of [timeline([{ day: 1, loss: "0/1" }, { check: "luck" }]), poking()])
    expect((await odds({ ...data, houseRules: ["pushed rolls"] }))["fired.pushed rolls"]).toBe(0);
});

test("a ready scene rule is refused anywhere else", () => {
  expect(refusalOf(() => load(idle({ houseRules: ["fall"] })))).toContain("under sceneRules");
});

test("every ready house rule and scene rule is tried above", () => {
  const tried = new Set([...HOUSE, ...RANGES, ...SCENE].map(([name]) => name));
  expect([...HOUSE_RULES, ...SCENE_RULES].filter(({ name }) => !tried.has(name))).toEqual([]);
});
