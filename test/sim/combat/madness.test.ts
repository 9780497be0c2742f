import { describe, expect, test } from "vitest";
import { BOUTS } from "../../../sim/scenario/position.js";
import { playScript } from "../../support/scripted.js";
import { attackDice, club, duel, EXTREME, fight, HIT, MISS, NOTHING, person } from "./fights.js";

const WAITS = { tactics: { plan: ["wait"] } };
const MANIAC = { now: { temporary: 3, manias: 1 } };
const OBJECT = { sceneRules: ["mania's object"] };
const inBout = (kind, rounds = 3) => ({ now: { temporary: 3, bout: { kind, rounds } } });

/** Cy acts first, then Ada. The foe only waits. */
const withFriend = (plan, ada, script, scenario = {}, cy = {}) =>
  fight(
    [
      person("Cy", 70, { ...cy, skills: { psychoanalysis: 50 }, tactics: { plan: [plan, "wait"] } }),
      person("Ada", 60, ada),
    ],
    [person("Bo", 40, WAITS)],
    script,
    scenario,
  );

describe("a friend's death", () => {
  const slayer = person("Bo", 90, { weapons: [{ name: "axe", damage: 13 }], tactics: { target: "first" } });
  const party = [person("Cy", 70), person("Ada", 60), person("Di", 50, { now: { status: "unconscious" } })];
  const rule = { houseRules: ["a friend's death"] };

  test("costs 0/1d6 to those who are there to see it", () => {
    const played = fight(party, [slayer], [HIT, MISS, MISS, 4, 0], rule);
    expect(played.of("sanity loss")).toMatchObject([{ who: "Ada", loss: 4 }]);
  });

  test("is a shock when the friend bleeds to death afterwards, too", () => {
    const dying = [person("Cy", 70, { now: { status: "dying" } }), person("Ada", 60)];
    const played = fight(dying, [person("Bo", 40, { hp: 1 })], [HIT, MISS, 1, MISS, MISS, 2, 0], rule);
    expect(played.metrics).toMatchObject({ "dead.Cy": 1, "san.Ada": 48 });
  });
});

describe("a mania from before", () => {
  test.each([
    ["the insane, with its object present", MANIAC, OBJECT, -1],
    ["nobody, with its object absent", MANIAC, { sceneRules: ["phobia's object"] }, 0],
    ["no sane one", { now: { manias: 1 } }, OBJECT, 0],
    ["none who has only a phobia", { now: { temporary: 3, phobias: 1 } }, OBJECT, 0],
  ])("hampers %s", (_, ada, scenario, dice) => expect(attackDice(duel(ada, {}, [], scenario))).toEqual([dice]));

  test("takes hold of one who goes insane in the fight", () => {
    const script = [MISS, 5, HIT, 3, 0, BOUTS.indexOf("phobia"), 1];
    expect(attackDice(duel({ now: { manias: 1 } }, { sanityLoss: "0/1d6" }, script, OBJECT))).toEqual([-1]);
  });

  test("is indulged for one turn, and then lets go", () => {
    const played = duel({ ...MANIAC, tactics: { plan: ["indulge"] } }, WAITS, [], OBJECT);
    expect([played.of("round").length, played.of("indulges").length, attackDice(played)]).toEqual([2, 1, [0]]);
  });

  test.each([
    ["mania", "flee", -1],
    ["phobia", "flee", 0],
    ["phobia", "check", -1],
  ])("in a chase, a %s gives the order to %s %i dice", (kind, order, dice) => {
    const quarry = {
      name: "Ada",
      dex: 60,
      now: { indefinite: true, manias: 1, phobias: 1 },
      tactics: { plan: [order] },
    };
    const track = { length: 9, hazards: [{ at: 3, skill: "jump" }] };
    const { next } = playScript(
      { kind: "chase", quarry, pursuers: { name: "Bo" }, track, getaway: "stealth", sceneRules: [`${kind}'s object`] },
      [],
    );
    expect(next).toMatchObject({ who: "Ada", dice });
  });
});

describe("Psychoanalysis in a fight", () => {
  test("takes the turn, and lifts a mania if it is passed", () => {
    expect(attackDice(withFriend("psychoanalysis", MANIAC, [HIT], OBJECT))).toEqual([0]);
    expect(attackDice(withFriend("psychoanalysis", MANIAC, [MISS], OBJECT))).toEqual([-1]);
  });

  test("is not tried on the indefinitely insane", () => {
    const played = withFriend("psychoanalysis", { now: { indefinite: true, manias: 1 } }, [], OBJECT);
    expect([played.of("analyses"), attackDice(played)]).toEqual([[], [-1]]);
  });

  test("does not end a bout, but for the house rule", () => {
    const hysterical = { now: { ...inBout("hysterics").now, san: 40 } };
    const plain = withFriend("psychoanalysis", hysterical, [HIT], { maxRounds: 2 });
    expect([plain.ended, plain.of("soothed").length]).toEqual([true, 1]);
    const healed = withFriend("psychoanalysis", hysterical, [HIT, 2], { houseRules: ["healing psychoanalysis"] });
    expect([healed.of("round").length, healed.next.purpose, healed.of("sanity gain")[0].san]).toEqual([
      1,
      "attack",
      42,
    ]);
  });

  test("under the house rule wakes one who has fainted", () => {
    const played = withFriend("psychoanalysis", inBout("faint"), [HIT, 1], { houseRules: ["healing psychoanalysis"] });
    expect(played.next).toMatchObject({ who: "Ada", purpose: "attack" });
  });
});

describe("holding back a friend", () => {
  const armed = { weapons: [club] };

  test("is a hold that never wounds, nor does fending off the struggle", () => {
    const played = withFriend("hold back", inBout("violence"), [EXTREME, HIT, MISS, HIT], { maxRounds: 1 }, armed);
    expect(played.of("maneuver").map(({ who, goal }) => [who, goal])).toEqual([
      ["Cy", "hold"],
      ["Ada", "break free"],
    ]);
    expect([played.ended, played.of("wound")]).toEqual([true, []]);
  });

  test("may be fought off", () => {
    expect(withFriend("hold back", inBout("violence"), [MISS, HIT, 2]).of("wound")).toMatchObject([{ who: "Cy" }]);
  });

  test("keeps one who panics from fleeing, and ends with the bout", () => {
    const played = withFriend("hold back", inBout("panic", 1), [HIT, MISS, NOTHING]);
    expect([played.of("flees"), played.of("lets go").length, played.next.purpose]).toEqual([[], 1, "attack"]);
  });

  test("is not tried on one who only cowers", () => {
    expect(withFriend("hold back", inBout("hysterics"), [], { maxRounds: 1 }).of("maneuver")).toEqual([]);
  });
});

test("under one loss a species, a passed first check is the last that counts", () => {
  const events = [{ day: 1, creature: "ghoul", repeat: 2 }];
  const data = { kind: "sanity", investigators: [{ name: "Ada" }], events, houseRules: ["one loss a species"] };
  expect(playScript(data, [HIT, MISS, 6]).metrics["san.Ada"]).toBe(50);
});
