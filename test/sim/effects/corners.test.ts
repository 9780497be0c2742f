// Where effects meet the rest of the rules.
import { describe, expect, test } from "vitest";
import { positionAt, turnsOf } from "../../../analysis/replay/position.js";
import { replayTrial } from "../../../analysis/replay/replay.js";
import { draftOf } from "../../../src/scenario/load/draft.js";
import { scenarioOf, slotsOf } from "../../support/scripted.js";
import { fist, IDLE_DEFENDER, odds, power, round, WAITS } from "../catalog/support.js";
import { duel, HIT } from "../combat/fights.js";

const place = (on, steps, more = {}) => ({ name: `at ${on}`, on, do: steps, ...more });

describe("in the rounds for the dying", () => {
  const tended = (patient, ...sceneRules) => ({
    sceneRules: [place("round start", { win: "party" }), ...sceneRules],
    sides: {
      party: [
        { name: "Doc", skills: { "first aid": 60 } },
        { name: "Ali", con: 50, now: { status: "dying" }, ...patient },
      ],
      foes: [{ name: "Foe" }],
    },
  });

  test("First Aid is no harder for an effect's having asked for a hard check of it", async () => {
    const asks = place("start", { check: "first aid", who: "Doc", difficulty: "extreme", pass: "Doc.mp += 1" });
    expect((await odds(tended({}, asks)))["dead.Ali"]).toBeCloseTo((await odds(tended({})))["dead.Ali"], 9);
  });

  test.each([
    ["a limit starts afresh", { limit: "1 per round" }],
    ["the round is the last of the fight", { if: "round = 1" }],
  ])("%s", async (_, more) => {
    const fight = tended(power("rolled", "level = regular", more));
    expect([(await odds(fight))["dead.Ali"], (await odds(fight, 200))["dead.Ali"]]).toEqual([0, 0]);
  });
});

describe("one more action on a hit", () => {
  const followsUp = (more) => power("hit", "actions += 1", { limit: "1 per round", ...more });
  const twice = 0.99 + 0.99 * 0.99;

  test("is one more shot, and the first has taken its action before it is rolled", async () => {
    const gun = { weapons: [{ name: "gun", skill: 200, damage: 1, range: 15, impale: false }] };
    const fight = round({ ...gun, ...followsUp({ if: "actions = 0" }) }, WAITS, { distance: 10 });
    expect((await odds(fight))["hpLost.Bo"]).toBeCloseTo(twice, 9);
  });

  test("is one more blow after a charge", async () => {
    const fight = round({ ...fist(1), ...followsUp() }, WAITS, { distance: 30 });
    expect((await odds(fight))["hpLost.Bo"]).toBeCloseTo(twice, 9);
    expect((await odds(fight, 200))["hpLost.Bo"]).toBeGreaterThan(1.8);
  });

  test("is one more blow in a chase", async () => {
    const sides = {
      quarry: [{ name: "Nell", dex: 10, mov: 8, ...IDLE_DEFENDER }],
      pursuers: [{ name: "Foe", dex: 40, mov: 9, ...fist(1), ...followsUp() }],
    };
    const chase = { kind: "chase", lead: 1, onCatch: "fight", maxRounds: 1, track: { length: 8 }, ...sides };
    expect((await odds(chase))["hpLost.Nell"]).toBeGreaterThan(1.8);
  });
});

describe("in a story", () => {
  const fight = (...sceneRules) => ({ foes: [{ name: "Foe", ...WAITS }], maxRounds: 1, sceneRules });

  test("a scratch at the start does not fell one whose raised hit points are half gone", async () => {
    const story = {
      kind: "story",
      houseRules: [{ name: "doubled", on: "start", if: "hero", do: "maxHp *= 2" }],
      party: [{ name: "Ada", hp: 12, now: { hp: 10 }, ...WAITS }],
      scenes: [{ rest: 0 }, fight(place("start", { hurt: 1, who: "Ada" }))],
    };
    expect(await odds(story, 20)).toMatchObject({ "taken.Ada": 0, "hpLost.Ada": 1 });
  });

  test("she can be healed at the start, before they are raised again", async () => {
    const party = [{ name: "Ada", hp: 12, now: { hp: 16 }, ...WAITS, ...power("start", "maxHp *= 2") }];
    const scenes = [fight(), fight(place("start", { heal: 3, who: "Ada" }))];
    const told = replayTrial(scenarioOf({ kind: "story", party, scenes }), 1, 1).events;
    expect(told.filter(({ type }) => type === "regains")).toMatchObject([{ who: "Ada", hp: 19 }]);
  });

  test("hit points that one scene has raised are the sheet's again in the next", async () => {
    const blessing = { rest: 0, sceneRules: [place("start", "Ada.maxHp += 10")] };
    const scenes = [blessing, fight(place("round end", { hurt: 12, who: "Ada" }))];
    expect((await odds({ kind: "story", party: [{ name: "Ada", hp: 10, ...WAITS }], scenes }, 20))["dead.Ada"]).toBe(1);
  });

  test("one who begins it unconscious comes round after the first scene, of whatever kind", async () => {
    const party = [{ name: "Ada", pow: 50, now: { hp: 5, status: "unconscious" } }, { name: "Bob" }];
    const scenes = [{ loss: 1, who: ["Bob"] }, { loss: 3 }];
    expect((await odds({ kind: "story", party, scenes }, 20))["san.Ada"]).toBe(47);
  });
});

describe("a position", () => {
  test("leaves alone the SAN and hit points that it says nothing of", async () => {
    const investigators = [{ name: "Ada", san: 40, now: { luck: 40 } }];
    const sceneRules = [place("start", { shock: 4, who: "Ada" })];
    expect((await odds({ kind: "sanity", investigators, sceneRules, events: [{ loss: 4 }] }))["indefinite.Ada"]).toBe(
      1,
    );
    const trap = { sceneRules: [place("start", { hurt: 3, who: "Ada" })] };
    expect((await odds(round({ ...WAITS, now: { luck: 40 } }, WAITS, trap)))["hpLost.Ada"]).toBe(3);
  });

  test("has no condition whose source is out", async () => {
    const conditions = { gripped: { endsWithSource: true, effects: [{ on: "turn", do: { hurt: 1 } }] } };
    const troll = { name: "Troll", now: { status: "dead" }, ...power("hit", "other.gripped = 1", { conditions }) };
    const ada = { name: "Ada", ...WAITS, now: { conditions: { gripped: { turns: 3, source: "Troll" } } } };
    const fight = { maxRounds: 2, sides: { foes: [troll, { name: "Foe", ...WAITS }], party: [ada] } };
    expect((await odds(fight))["hpLost.Ada"]).toBe(0);
  });

  test("is refused where one holds two, or a goal is already met", () => {
    const held = ["Ada", "Cy"].map((name) => ({ name, now: { heldBy: "Bo" } }));
    expect(() => scenarioOf(round(held))).toThrow("Bo already holds Ada");
    for (const goal of [{ holdOut: 3 }, { clock: 3 }])
      expect(() => scenarioOf(round({}, {}, { maxRounds: 9, now: { round: 4 }, goals: { foes: goal } }))).toThrow(
        "this is over by round 4",
      );
  });

  const verses = place("round end", ["verses += 1", { if: "verses = 5", do: { win: "foes" } }], {
    counters: { verses: 0 },
  });

  test.each([
    ["a clock", { goals: { foes: { clock: 5 } } }, {}],
    ["the scene's counters", { sceneRules: [verses] }, { counters: { verses: 3 } }],
  ])("takes %s up where it stands", async (_, top, now) => {
    expect((await odds(round(WAITS, WAITS, { maxRounds: 20, now: { round: 4, ...now }, ...top }))).rounds).toBe(5);
  });

  test("may be past the end of a clock that has stopped", async () => {
    const foes = [WAITS, { name: "Priest", now: { status: "dead" } }];
    const top = { maxRounds: 9, now: { round: 5 }, goals: { foes: { clock: 3, while: "Priest" } } };
    expect((await odds(round(WAITS, foes, top), 20)).draw).toBe(1);
  });

  test("from a replay has the scene's counters, and none of a goal's", async () => {
    const file = round(WAITS, WAITS, { maxRounds: 20, sceneRules: [verses], goals: { party: { fell: "Bo" } } });
    const scenario = scenarioOf(file);
    const told = replayTrial(scenario, 1, 1);
    const { edits } = positionAt(scenario, told, turnsOf(scenario, told).find((turn) => turn.round === 4).event);
    const written = edits.map(({ path, value }) => ({ path, value: JSON.stringify(value) }));
    expect(draftOf(file).resolve(written).scenario.now).toEqual({ round: 4, turn: "Ada", counters: { verses: 3 } });
  });

  test("from a replay leaves out the counters that are derived, whatever their entry is called", () => {
    const tally = { name: "rolled attacks", counters: { kept: 2, spare: { first: 3, derived: true } } };
    const top = { maxRounds: 3, houseRules: ["initiative die each round"] };
    const scenario = scenarioOf(round({ ...WAITS, powers: [tally] }, { ...WAITS, attacks: "1d4" }, top));
    const told = replayTrial(scenario, 1, 1);
    const { now } = positionAt(scenario, told, turnsOf(scenario, told).at(-1).event);
    expect([now.Ada.counters, now.Bo.counters]).toEqual([{ kept: 2 }, undefined]);
  });
});

test("a bout of mania is a bout", async () => {
  const raving = { ...WAITS, ...power("round end", { hurt: 1 }, { if: "bout" }) };
  const now = { temporary: 5, bout: { kind: "mania", rounds: 2 } };
  expect((await odds(round({ ...raving, now }, WAITS, { maxRounds: 4 })))["hpLost.Ada"]).toBe(2);
});

test("an entry and its condition of the same name have a limit each", async () => {
  const limit = "1 per round";
  const conditions = { own: [{ on: "round end", limit, do: { hurt: 1 } }] };
  const bleeds = { ...WAITS, ...power("round start", "own = 2", { limit, conditions }) };
  expect((await odds(round(bleeds, WAITS)))["hpLost.Ada"]).toBe(1);
});

test.each([
  ["none", "dodge"],
  ["dodge", "none"],
])("an effect that turns a defence of %s into %s does so against a throw", async (from, to) => {
  const rock = { weapons: [{ name: "rock", skill: 60, damage: 1, thrown: true, range: 20 }] };
  const lost = async (defend, more) =>
    (await odds(round(rock, { tactics: { defend, plan: "wait" }, ...more }, { distance: 5 })))["hpLost.Bo"];
  expect(await lost(from, power("targeted", `defence = "${to}"`))).toBeCloseTo(await lost(to), 9);
});

test("one who is healed no longer pays Luck to stay up", async () => {
  const steps = [
    { hurt: 2, who: "Ada" },
    { heal: 10, who: "Ada" },
  ];
  const top = { rules: { luck: "core" }, maxRounds: 8, sceneRules: [place("round start", steps, { if: "round = 1" })] };
  expect((await odds(round({ ...WAITS, hp: "2/10" }, WAITS, top), 20))["down.Ada"]).toBe(0);
});

test("a spell's contest of wills has no tag", async () => {
  const caster = { spells: [{ name: "zap", helplessRounds: 1 }], tactics: { plan: "cast zap" } };
  const fired = async (word) =>
    (await odds(round({ ...WAITS, ...power("roll", "dice += 1", { if: word }) }, caster)))["fired.own"];
  expect([await fired("magic"), await fired("spell")]).toEqual([0, 1]);
});

test("a check may be of sanity", async () => {
  const nerve = power("turn", { check: "sanity", pass: { win: "party" } });
  expect((await odds(round({ ...WAITS, san: 30, ...nerve }, WAITS)))["win.party"]).toBeCloseTo(0.3, 9);
});

test("what `start` did before `now` is no part of the hit points lost", async () => {
  const houseRules = [place("start", { hurt: 3 })];
  expect((await odds(round(WAITS, WAITS, { houseRules, now: { round: 1 } })))["hpLost.Bo"]).toBe(0);
  expect((await odds(round(WAITS, WAITS, { houseRules })))["hpLost.Bo"]).toBe(3);
});

test("every firing of a long timeline is counted", async () => {
  const investigators = [{ name: "Ada", count: 3 }];
  const events = [{ loss: 1, repeat: 1_000, every: "1 day" }];
  const houseRules = [place("shock", "loss = 0")];
  expect((await odds({ kind: "sanity", investigators, events, houseRules }, 2))["fired.at shock"]).toBe(3_000);
});

test("a rule about an attacker's very roll is solved exactly", async () => {
  const houseRules = [place("opposed", ["lands = roll <= defenceSkill - 20", "repelled = 0"])];
  const found = await odds(round(fist(1), { tactics: { defend: "dodge", plan: ["wait"] } }, { houseRules }));
  expect(found["hpLost.Bo"]).toBeCloseTo(0.3, 12);
});

test("a story's replay opens with the party as its `now` has it", () => {
  const story = { kind: "story", party: [{ name: "Ada", hp: "4/12", now: { san: 30 } }], scenes: [{ loss: 1 }] };
  const opening = replayTrial(scenarioOf(story), 1, 1).events.find(({ type }) => type === "party");
  expect(opening.party).toMatchObject([{ hp: 4, san: 30 }]);
});

test("a condition is never under 0, so nobody banks a cure", async () => {
  const cure = place("start", ["bleeding -= 2", "bleeding += 1"], {
    conditions: { bleeding: [{ on: "turn", do: { hurt: 1 } }] },
  });
  expect((await odds(round({ ...WAITS, powers: [cure] }, WAITS)))["hpLost.Ada"]).toBe(1);
});

test("one who has hit points by `now` was not felled by `start`", async () => {
  const blast = { sceneRules: [place("start", { hurt: 30, who: "Ada" })], now: { round: 1 } };
  const after = await odds(round({ ...WAITS, hp: "8/12" }, WAITS, blast));
  expect([after["dead.Ada"], after["down.Ada"]]).toEqual([0, 0]);
});

test("a `now` that says nothing of hit points raises nobody whom `start` has killed", async () => {
  const blast = { sceneRules: [place("start", { hurt: 30, who: "Ada" })] };
  expect((await odds(round({ now: { prone: true } }, WAITS, blast)))["killed.Ada"]).toBe(1);
});

test("one who has fallen has still made this round's defences", async () => {
  const finish = { sceneRules: [place("down", { exit: "dead", who: "other" }, { if: "other.defences > 0" })] };
  const after = await odds(round(fist(1), { hp: "1/12", tactics: { defend: "dodge", plan: "wait" } }, finish));
  expect(after["dead.Bo"]).toBeGreaterThan(0);
  expect(after["dead.Bo"]).toBe(after["down.Bo"]);
});

test("a level is never raised past critical, so that later rules know it for one", async () => {
  const rules = [place("rolled", "level += 5"), place("rolled", "mp += 1", { name: "sees", if: "level = critical" })];
  expect((await odds(round({ ...fist(1), powers: rules }, WAITS)))["fired.sees"]).toBe(1);
});

test("one who has struck its foe out of reach does not run after it in the same turn", () => {
  const ada = { attacks: 2, powers: [{ name: "hurls", on: "hit", do: "other.distance = 20" }] };
  const { events } = duel(ada, { tactics: { defend: "none" } }, [HIT, 1]);
  expect(events.find(({ type }) => type === "charges").who).toBe("Bo");
});

describe("a latecomer", () => {
  const arriving = (steps, bo = {}) =>
    duel(WAITS, { ...WAITS, arrives: 2, ...bo }, [], { maxRounds: 2, sceneRules: [place("start", steps)] });
  const slots = (played) => slotsOf(played.game.scene.characters[1]);

  test.each([
    ["Bo.maxHp += 10", {}, 22],
    ["Bo.maxHp -= 10", {}, 2],
    ["Bo.maxHp += 10", power("start", "maxHp *= 2"), 44],
  ])("keeps the hit points of the scene's %s, beside its own %j", (step, bo, hp) => {
    expect(slots(arriving(step, bo))).toMatchObject({ hp, maxHp: hp });
  });

  test.each(["Bo.position = 30", "Bo.distance = 30"])("comes in where %s has put it", (step) => {
    expect(slots(arriving(step)).position).toBe(30);
  });

  test("is out of harm's way, and no part of everyone", () => {
    const steps = [
      { hurt: 3, who: "Bo" },
      { exit: "dead", who: "Bo" },
      { each: "everyone", do: "other.maxHp += 1" },
    ];
    expect(slots(arriving(steps))).toMatchObject({ hp: 12, maxHp: 12 });
  });
});
