import { readFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { advise } from "../../../analysis/advice/advise.js";
import { cardRules } from "../../../analysis/advice/card-rules.js";
import { HARDLY_MATTERS } from "../../../analysis/advice/card.js";
import { ruleOfThumb } from "../../../analysis/advice/rule-of-thumb.js";
import { measure } from "../../../analysis/sampling/measure.js";
import { ROOT } from "../../support/cocsim.js";
import { inline } from "../../support/inline.js";
import { scenarioOf } from "../../support/scripted.js";

const fixtures = JSON.parse(readFileSync(join(ROOT, "test/reference/fixtures/effects.json"), "utf8"));
const adviceOn = (written, request, trials = 400) =>
  advise(scenarioOf(structuredClone(written)), { who: "Ada", goal: "win", ...request }, { seed: 1, trials }, inline);

test.each(["hurt-already", "mid-round"])("advice on the reference case %s has its exact values", async (name) => {
  const { scenario, exact } = (fixtures.cases ?? fixtures).find((one) => one.name === name);
  const { method, policies } = await adviceOn(scenario, { extras: false });
  expect(method).toBe("exact");
  for (const [metric, known] of Object.entries(exact))
    expect(policies["fight-back"].metrics[metric].value, metric).toBeCloseTo(known, 7);
});

const skill = fc.integer({ min: 5, max: 95 });
const fighters = fc.record({
  hp: fc.integer({ min: 2, max: 3 }),
  dex: fc.constantFrom(40, 60),
  attacks: fc.constantFrom(1, 2),
  skills: fc.record({ brawl: skill, dodge: skill }),
  // A blow of 3 never leaves anyone 1 or 2 under full, so the duel alone does not reach those cells.
  weapons: fc.constantFrom("1d2", "1d4", "3").map((damage) => [{ name: "stick", skill: "brawl", damage }]),
});

function duelOf(ada, foe, cell) {
  const mine = cell && { hp: cell.hp, majorWound: cell.majorWound, defences: cell.outnumbered ? ada.attacks : 0 };
  return {
    maxRounds: 3,
    ...(cell && { now: { turn: "Foe" } }),
    sides: {
      party: [{ name: "Ada", int: 60, ...ada, ...(cell && { now: mine }) }],
      foes: [{ name: "Foe", ...foe, ...(cell && { now: { hp: cell.foeHp } }) }],
    },
  };
}

const cellsOf = ({ rows }) =>
  rows.flatMap(({ stakes, dodge, hardlyMatters, ...row }) =>
    stakes.map((stake, at) => ({
      ...row,
      foeHp: at + 1,
      stake,
      best: dodge.includes(at + 1) ? "dodge" : "fight-back",
      hardlyMatters: hardlyMatters.includes(at + 1),
    })),
  );

/** What the card's few words say for a cell. */
function saidAt({ habit, exceptions }, cell) {
  const within = (value, [least, most]) => value >= least && value <= most;
  const isException = exceptions.some(
    ({ hp, foeHp, majorWound = cell.majorWound, outnumbered = cell.outnumbered }) =>
      within(cell.hp, hp) &&
      within(cell.foeHp, foeHp) &&
      majorWound === cell.majorWound &&
      outnumbered === cell.outnumbered,
  );
  return isException === (habit === "dodge") ? "fight-back" : "dodge";
}

test("each cell of a card has the answer and the stake that advice gives from that position", async () => {
  const answers = new Set();
  const holds = fc.asyncProperty(fighters, fighters, fc.constantFrom("win", "alive"), async (ada, foe, goal) => {
    const { card } = await adviceOn(duelOf(ada, foe), { goal, extras: "card" });
    const [cells, rules] = [cellsOf(card), cardRules(card)];
    expect(cells).toHaveLength(4 * ada.hp * foe.hp);
    for (const cell of cells) {
      const { moment } = await adviceOn(duelOf(ada, foe, cell), { goal, extras: false });
      expect(Math.abs(moment.edge.value)).toBeCloseTo(cell.stake, 9);
      expect(moment.hardlyMatters).toBe(cell.hardlyMatters);
      if (cell.stake > 0) expect(moment.best).toBe(cell.best);
      if (cell.stake < HARDLY_MATTERS) continue;
      expect(saidAt(rules, cell)).toBe(cell.best);
      answers.add(cell.best);
    }
  });
  await fc.assert(holds, { seed: 1, numRuns: 6 });
  expect(answers.size).toBe(2);
});

test("a foe who would sooner run is priced as it strikes", async () => {
  const adviceWith = (tactics) =>
    adviceOn(duelOf({ hp: "1/4", tactics: { plan: "wait" } }, { hp: "1/4", dex: 70, skills: { brawl: 47 }, tactics }), {
      extras: "card",
    });
  const [{ moment, card }, stubborn] = [await adviceWith({ fleeAtHp: 1 }), await adviceWith({})];
  // Whoever survives that one attack wins, so it is best met by the defence that is least often hit.
  const [dodging, fighting] = stubborn.exchanges.filter(({ outnumbered }) => !outnumbered).map(({ hit }) => hit.value);
  expect(moment.edge.value).toBeCloseTo(fighting - dodging, 9);
  expect(card.rows.find(({ hp, outnumbered }) => hp === 1 && !outnumbered).stakes[0]).toBeCloseTo(
    Math.abs(moment.edge.value),
    9,
  );
});

test("a rolled foe gets a card, for its average", async () => {
  const foe = { con: "1d4*5", siz: 20, skills: { brawl: "40+1d3*5" } };
  const { card } = await adviceOn(duelOf({ hp: 3 }, foe), { extras: "card" });
  const usual = await adviceOn(duelOf({ hp: 3 }, { con: 13, siz: 20, skills: { brawl: 50 } }), { extras: "card" });
  expect(card).toEqual({ ...usual.card, typical: true });
});

test("flight is priced with its pursuit, as a run of one who flees is", async () => {
  const foe = { hp: 3, mov: 9, tactics: { pursues: true } };
  const { turn } = await adviceOn(duelOf({ hp: 3, dex: 90 }, foe), { goal: "alive", extras: "turn" });
  const fleeing = duelOf({ hp: 3, dex: 90, tactics: { defend: turn.defence, plan: ["flee"] } }, foe);
  const dead = (await measure(scenarioOf(fleeing), { exact: true }, inline)).metrics["dead.Ada"].value;
  expect(dead).toBeGreaterThan(0.01);
  expect(turn.ranked.find((deed) => deed.do === "flee").chance.value).toBeCloseTo(1 - dead, 9);
});

test("where dodging starts to pay is not read from cells that are too close to call", () => {
  const row = (fighting, ...verdicts) => ({
    fighting,
    hitBack: { value: 0.2 },
    edges: verdicts.map((verdict) => ({ verdict, value: 0.01 })),
  });
  const rows = [row(10, "lower", "higher", "higher"), row(30, "lower", "too close to call", "higher")];
  expect(ruleOfThumb({ dodges: [10, 50, 90], rows }, { value: 0.2 }).breakEven).toEqual([
    { fighting: 10, dodge: 50, tooCloseToCall: false },
    { fighting: 30, dodge: null, tooCloseToCall: true },
  ]);
});

test("one exchange is between the two as `start` leaves them, unhurt", async () => {
  const stoneskin = { name: "stoneskin", counters: { stone: "1d5" }, on: "start", do: "armor += stone" };
  const ada = { name: "Ada", hp: "4/10", skills: { brawl: 50 }, weapons: [{ damage: 3 }] };
  const bob = { name: "Bob", hp: 6, skills: { brawl: 50 }, weapons: [{ damage: 6 }], powers: [stoneskin] };
  const fight = { maxRounds: 2, houseRules: ["tough heroes"], sides: { party: [ada], foes: [bob] } };
  const { exchanges } = await adviceOn(fight, { extras: false });
  const { hit, damageTaken, majorWoundTaken, damageDealt } = exchanges.find(({ defence }) => defence === "fight-back");
  expect([majorWoundTaken.value, damageDealt.value]).toEqual([0, 0]);
  expect(damageTaken.value).toBeCloseTo(6 * hit.value, 9);
});

describe("advice is of the fight as it is played", () => {
  const club = { name: "club", damage: 2 };
  const fight = (ada, brute, friends = [], foes = []) => ({
    maxRounds: 2,
    sides: {
      party: [{ name: "Ada", hp: 4, dex: 60, skills: { brawl: 50, dodge: 40 }, ...ada }, ...friends],
      foes: [...foes, { name: "Brute", hp: 4, skills: { brawl: 50 }, weapons: [club], ...brute }],
    },
  });
  const adviceIn = (...parts) => adviceOn(fight(...parts), { extras: false });
  const exchangesIn = async (...parts) =>
    (await adviceIn(...parts)).exchanges.filter(({ outnumbered }) => !outnumbered);
  const stirred = (on, effect) => ({
    powers: [{ name: "own", counters: { stirred: 0 }, effects: [{ on, do: "stirred = 1" }, effect] }],
  });

  test("the next attack comes after the round's start", async () => {
    const nimble = { on: "roll", if: "dodging and stirred", do: "dice += 2" };
    const [late, early] = [await adviceIn(stirred("round start", nimble)), await adviceIn(stirred("start", nimble))];
    expect(late.moment.edge.value).toBeCloseTo(early.moment.edge.value, 9);
  });

  test.each(["round start", "turn"])("one exchange follows the foe's %s", async (on) => {
    const furious = stirred(on, { on: "deal damage", if: "stirred", do: "damage += 1" });
    expect(await exchangesIn({}, furious)).toEqual(await exchangesIn({}, { weapons: [{ ...club, damage: 3 }] }));
  });

  test("it is with the weapon that the foe would use", async () => {
    const weapons = [club, { name: "axe", damage: 5 }];
    for (const tactics of [{ weapon: "best" }, { plan: "attack with axe" }])
      expect((await exchangesIn({}, { weapons, tactics }))[0].weapon).toBe("axe");
  });

  test("nobody shields her in it, and the dead stay out of it", async () => {
    const pack = { powers: [{ name: "pack", on: "roll", if: "attacking and allies", do: "dice += 2" }] };
    const [guard, corpse] = [
      { name: "Cy", tactics: { shield: "Ada" } },
      { name: "Pal", now: { status: "dead" } },
    ];
    expect(await exchangesIn({}, pack, [guard], [corpse])).toEqual(await exchangesIn({}, {}));
  });

  test("she hits back even where the foe's blow lands too", async () => {
    const [, plain] = await exchangesIn({}, {});
    const [, both] = await exchangesIn({}, { powers: [{ name: "sure", on: "opposed", do: "lands = 1" }] });
    expect([both.hit.value, both.hitBack]).toEqual([1, plain.hitBack]);
  });

  test("two foes from one entry with different sheets are two kinds", async () => {
    const cultists = [
      { use: "cultist", name: "Cultist 1" },
      { use: "cultist", name: "Cultist 2", skills: { brawl: 90 } },
    ];
    const file = { maxRounds: 1, sides: { party: fight().sides.party, foes: cultists } };
    const { exchanges, card, otherCards } = await adviceOn(file, { extras: "card" });
    expect([...new Set(exchanges.map(({ foe }) => foe))]).toEqual(["Cultist 1", "Cultist 2"]);
    expect([card, ...otherCards].map(({ foe }) => foe)).toEqual(["Cultist 1", "Cultist 2"]);
  });
});
