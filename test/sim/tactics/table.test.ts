import { describe, expect, test } from "vitest";
import { fightSetting } from "../../../reports/assumptions/combat.js";
import { leaderAmong } from "../../../sim/tactics/roles.js";
import { solve } from "../../support/agreement.js";
import { scenarioOf } from "../../support/scripted.js";
import { eventsOf, sensibly, TRIALS } from "./support.js";

describe("a gang's leader", () => {
  const thugs = { use: "thug", count: 3 };

  test.each([
    [[thugs, "dog"], undefined],
    [[thugs, "dog", "sorcerer"], "Sorcerer"],
    [[thugs, { use: "dog", leader: true }], "Dog"],
    [["thug", "dog"], undefined],
    [[thugs, "mook"], undefined],
    [[{ use: "mook", count: 3 }, "thug"], "Thug"],
  ])("of %j is %s", (foes, name) => {
    expect(leaderAmong(scenarioOf(sensibly(["detective"], foes)).sides[1].members)?.name).toBe(name);
  });

  test("is named in the report, where it matters to anyone", () => {
    const settingOf = (followers) => {
      const scenario = scenarioOf(sensibly(["detective"], [followers, "sorcerer"]));
      return fightSetting(scenario, scenario.rules);
    };
    expect(settingOf(thugs)).toContain("Sorcerer leads the foes.");
    expect(settingOf({ use: "cultist", count: 3 }).join()).not.toContain("leads");
  });

  test.each([
    [{ now: { status: "fled" } }, true],
    [{ arrives: 5 }, false],
  ])("who is away, with %j, leaves it leaderless: %s", (away, breaks) => {
    const file = sensibly(["professor"], [thugs, { use: "beat cop", leader: true, ...away }], { maxRounds: 1 });
    expect(eventsOf(file, "loses heart").some(({ why }) => why === "leaderless")).toBe(breaks);
  });
});

test("nobody fires a gun that does nothing, with a knife that hurts", () => {
  const knife = { name: "holy knife", damage: "1d4", tags: ["magic"] };
  const wraith = { name: "Wraith", skills: { brawl: 60 }, weapons: [{ damage: "2d6" }], powers: ["resists"] };
  const file = sensibly([{ use: "detective", count: 3, weapons: [".38 revolver", knife] }], [wraith]);
  expect(eventsOf(file, "shot")).toEqual([]);
  expect(eventsOf(file, "attack").map(({ weapon }) => weapon)).toContain("holy knife");
});

test.each([{}, { weapons: [".32 revolver"], skills: { handgun: 25 } }])(
  "the best medic wakes an unconscious friend, with %j",
  (arms) => {
    const party = [
      { use: "doctor", ...arms },
      { use: "veteran", now: { status: "unconscious", hp: 6 } },
    ];
    const file = sensibly(party, ["cultist"], { distance: 100, maxRounds: 1 });
    expect(eventsOf(file, "first aid")).toHaveLength(TRIALS);
  },
);

test("one who keeps back does not knife a venomous snake", () => {
  const file = sensibly(["detective", "doctor"], [{ use: "thug", count: 3 }, "venomous snake"], { maxRounds: 1 });
  const attacks = eventsOf(file, "attack").filter(({ who }) => who === "Doctor");
  expect(attacks.map(({ target }) => target)).not.toContain("Venomous Snake");
});

test("help that is on its way keeps a party there only if it brings hope", () => {
  const retreats = (foe, count) => {
    const party = ["doctor", "professor", { use: "veteran", count, arrives: 3 }];
    return eventsOf(sensibly(party, [foe], { distance: 200, maxRounds: 2 }), "retreat").length;
  };
  expect(retreats("dark young", 1)).toBe(TRIALS);
  expect(retreats({ use: "ghoul", count: 3 }, 5)).toBe(0);
});

test.each([
  [2, 0],
  [6, TRIALS],
])("with help due in round %i, the cautious leave in %i trials", (arrives, retreats) => {
  const party = ["doctor", { use: "veteran", count: 4, arrives }];
  const file = sensibly(party, [{ use: "zombie", count: 3 }], { style: "cautious", distance: 200, maxRounds: 1 });
  expect(eventsOf(file, "retreat")).toHaveLength(retreats);
});

test("nobody walks into a fight that is all but lost, even from a foe who is faster", () => {
  const party = [{ use: "journalist", count: 2, armor: 1 }, "professor"];
  const file = sensibly(party, ["mummy"], { distance: 40, maxRounds: 1 });
  expect(eventsOf(file, "flees")).toHaveLength(3 * TRIALS);
});

test.each([
  ["mook", false],
  ["thug", true],
])("a thug who has lost a %s runs: %s", (use, runs) => {
  const foes = ["thug", { use, name: "Friend", now: { status: "unconscious" } }];
  const file = sensibly([{ use: "professor", count: 3 }], foes, { distance: 200, maxRounds: 1 });
  expect(eventsOf(file, "loses heart").length > 0).toBe(runs);
});

test("a poor medic leaves the dying to the doctor", () => {
  const poor = { use: "journalist", skills: { "first aid": 5 } };
  const party = ["veteran", "doctor", poor, { use: "detective", now: { status: "dying" } }];
  const tries = eventsOf(sensibly(party, [{ use: "zombie", count: 3 }], { distance: 200, maxRounds: 1 }), "first aid");
  expect(tries[0].who).toBe("Doctor");
});

describe.each([
  ["as written", (foes) => foes],
  ["the other way round", (foes) => foes.toReversed()],
])("with the foes listed %s", (_, listed) => {
  const attacksOf = (one, foes) =>
    eventsOf(
      sensibly([{ name: "Ada", dex: 99, tactics: { retreat: "never" }, ...one }], listed(foes), { maxRounds: 1 }),
    )
      .filter(({ type, who }) => who === "Ada" && (type === "attack" || type === "shot"))
      .map(({ target, weapon }) => [target, weapon].join(" "));

  test("of two with equal hit points, the mightier is attacked", () => {
    expect(new Set(attacksOf({ weapons: ["machete"] }, ["zombie", "mummy"]))).toEqual(new Set(["Mummy machete"]));
  });

  test("the weapon is chosen for the one who will be attacked", () => {
    const gunman = { skills: { handgun: 70, brawl: 50 }, weapons: [".38 revolver", "machete"] };
    const foes = [
      { name: "Ghost", hp: 30, powers: [{ name: "hide", on: "take damage", if: "shot", do: "damage = 0" }] },
      { name: "Man", hp: 20 },
    ];
    expect(new Set(attacksOf(gunman, foes))).toEqual(new Set(["Man .38 revolver"]));
  });
});

describe("one who flees", () => {
  const quick = { use: "professor", dex: 99 };
  const runner = { ...quick, tactics: { plan: ["flee"] } };
  const leaving = (exit) => ({ ...quick, powers: [{ name: "bolts", on: "turn", do: { exit } }] });
  const horrors = [{ use: "hunting horror", count: 2 }];

  test("has the start that it has of the nearest pursuer, not of the nearest foe", () => {
    const far = { use: "hunting horror", distance: 500 };
    expect(eventsOf(sensibly([runner], [far, "venomous snake"]), "pursuit")).toEqual([]);
    const races = eventsOf(sensibly([runner], [far, "zombie"]), "pursuit");
    expect(races.map(({ pursuers }) => pursuers)).toEqual(Array.from({ length: TRIALS }, () => ["Zombie"]));
  });

  test("gains nothing by a friend who has yet to arrive, and that friend still comes", () => {
    const file = sensibly([runner, { use: "veteran", arrives: 10 }], horrors);
    const races = eventsOf(file, "pursuit").filter(({ quarry }) => quarry[0].name === "Professor");
    expect(races.map(({ quarry }) => quarry[0].segment)).toEqual(Array.from({ length: TRIALS }, () => 2));
    expect(eventsOf(file, "arrives")).toHaveLength(TRIALS);
  });

  test("by an effect is pursued once, unless it has vanished", () => {
    expect(eventsOf(sensibly([leaving("fled")], horrors), "pursuit")).toHaveLength(TRIALS);
    expect(eventsOf(sensibly([leaving("vanished")], horrors), "pursuit")).toEqual([]);
    expect(eventsOf(sensibly([leaving("vanished")], horrors), "flees")).toHaveLength(TRIALS);
  });
});

describe("a race for one who has fled", () => {
  const waits = { hp: 12, tactics: { plan: ["wait"] } };
  const ada = (more) => ({ name: "Ada", ...waits, mov: 4, dex: 90, ...more });
  const brute = (more, tactics) => ({
    name: "Brute",
    ...waits,
    mov: 12,
    ...more,
    tactics: { ...waits.tactics, pursues: true, ...tactics },
  });
  const flees = { tactics: { plan: ["flee"] } };
  const power = (on, steps) => ({ powers: [{ name: on, on, do: steps }] });
  const race = (party, foes, more) => ({ escape: { length: 10 }, maxRounds: 1, sides: { party, foes }, ...more });
  const thorns = (at) => ({ escape: { length: 10, hazards: [{ at, skill: "climb", damage: "1" }] }, maxRounds: 2 });
  const clumsy = { skills: { climb: 0 } };

  test.each(["start", "round start", "round end"])(
    "at %s neither skips nor repeats the round's effects",
    async (on) => {
      const powers = ["round start", "round end"].map((name, at) => ({ name, on: name, do: { hurt: at + 1 } }));
      const sceneRules = [{ name: "smoke", on: "round end", do: { hurt: 4, who: "Brute" } }];
      const file = race([ada(power(on, { exit: "fled" }))], [brute({ hp: 30, powers })], { sceneRules });
      const { metrics } = await solve(file);
      expect([metrics["escaped.party"].value, metrics["hpLost.Brute"].value]).toEqual([0, 7]);
    },
  );

  test("that begins as a round closes does not close it again", () => {
    const party = [
      ada(power("ally dies", { exit: "fled" })),
      { name: "Bob", con: 1, hp: 10, now: { status: "dying" } },
    ];
    const file = race(party, [brute()], {
      sceneRules: [{ name: "tick", on: "round end", do: { heal: 1, who: "Brute" } }],
    });
    expect(eventsOf(file, "cornered").length).toBeGreaterThan(TRIALS / 2);
    expect(eventsOf(file, "effect").filter(({ name }) => name === "tick")).toHaveLength(TRIALS);
  });

  test.each(["start", "round start"])("at %s costs the pursuer no turn, whoever is to come", (on) => {
    const file = race([ada(power(on, { exit: "fled" })), { name: "Cy", arrives: 9 }], [brute({}, { plan: [] })]);
    expect(eventsOf(file, "attack")).toHaveLength(TRIALS);
  });

  test("at the start is over before the first round is announced", () => {
    const file = race([ada(power("start", { exit: "fled" }))], [brute()]);
    const types = eventsOf(file).map(({ type }) => type);
    expect(types.indexOf("round")).toBeGreaterThan(types.indexOf("cornered"));
  });

  test("is no race for a pursuer who is far off, though one who cannot run is near", () => {
    const foes = [brute({ name: "Near", mov: 0 }), brute({}, { distance: 500 })];
    expect(eventsOf(race([ada(flees)], foes), "pursuit")).toEqual([]);
  });

  test("waits while two other sides fight, whoever is to come", () => {
    const file = race([ada(flees), { name: "Cy", arrives: 9 }], [brute()]);
    expect(eventsOf(file, "pursuit")).toHaveLength(TRIALS);
    expect(eventsOf({ ...file, sides: { ...file.sides, more: [brute({ name: "Bo" })] } }, "pursuit")).toEqual([]);
  });

  test("does not catch a runner whom an effect takes out of it", () => {
    const file = race([ada({ ...flees, ...clumsy, mov: 12, powers: ["scatters"] })], [brute()], thorns(3));
    expect(eventsOf(file, "wound").length).toBeGreaterThan(0);
    expect(eventsOf(file, "cornered")).toEqual([]);
  });

  test("does not bring back a pursuer who has vanished", () => {
    const wisp = brute({ name: "Wisp", dex: 60, ...clumsy, ...power("hurt", { exit: "vanished" }) }, { plan: [] });
    const file = race([ada(flees)], [wisp, brute({ skills: { climb: 99 } })], thorns(1));
    expect(eventsOf(file, "cornered").length).toBeGreaterThan(0);
    const gone = eventsOf(file, "flees").filter(({ who }) => who === "Wisp").length;
    const attacks = eventsOf(file, "attack").filter(({ who }) => who === "Wisp").length;
    expect(gone).toBeGreaterThan(TRIALS / 2);
    expect(attacks).toBeLessThanOrEqual(2 * (TRIALS - gone));
  });

  test.each([
    ["fled", TRIALS],
    ["vanished", 0],
  ])("in a story, one who has %s is chased in %i trials", (exit, chases) => {
    const count = { name: "Count", dex: 99, ...power("turn", { exit }) };
    const scenes = [{ foes: [count] }, { pursuers: "party", track: { length: 6 } }];
    expect(eventsOf({ kind: "story", party: [ada()], scenes }, "chase begins")).toHaveLength(chases);
  });
});
