import { describe, expect, test } from "vitest";
import { ada, bo, FAIL, PASS, run } from "./support.js";

const GUN = { name: "gun", skill: 50, damage: "1d6", range: 15, shots: 3 };
const dodger = ada({ tactics: { defend: "dodge" } });
/** Bo acts first, and is level with Ada after two of its actions. */
const fight = (more, mov = 10) => ({
  onCatch: "fight",
  quarry: [dodger],
  pursuers: [bo({ dex: 70, mov, skills: { brawl: 50 }, ...more })],
});

describe("onCatch: fight", () => {
  test("being overtaken does not end the chase, an attack costs an action, and defence is free", () => {
    const { at, metrics, of } = run({ ...fight({}), maxRounds: 1 }, [PASS, FAIL, 2]);
    expect(of("attack")).toHaveLength(1);
    expect(at).toEqual({ Ada: 3, Bo: 2 });
    expect(metrics).toMatchObject({ "overtaken.Ada": 1, "caught.Ada": 0, "hpLost.Ada": 2 });
  });

  test("a pursuer with no action left makes no attack", () => {
    expect(run({ ...fight({}, 9), maxRounds: 1 }).of("attack")).toEqual([]);
  });

  test("a pursuer makes no more attacks than it has, and never passes the quarry", () => {
    const { of, at } = run({ ...fight({ attacks: 2 }, 14), maxRounds: 1 }, [FAIL, FAIL, FAIL, FAIL]);
    expect(of("attack")).toHaveLength(2);
    expect(at.Bo).toBe(2);
  });

  test("a quarry that is struck down is caught", () => {
    const { metrics } = run(fight({ weapons: [{ name: "club", damage: 5 }] }), [PASS, FAIL, FAIL]);
    expect(metrics).toMatchObject({ "caught.Ada": 1, "down.Ada": 1, rounds: 1 });
  });

  test("a maneuver that lands costs its target 1d3 actions", () => {
    const played = run({ ...fight({ tactics: { maneuver: "knock-down" } }), maxRounds: 1 }, [PASS, FAIL, 2]);
    expect(played.asked.at(-1)).toMatchObject({ who: "Ada", roll: "1d3" });
    expect(played.of("makes up")).toMatchObject([{ who: "Ada", actions: 1, left: 1 }]);
    expect(played.at.Ada).toBe(2);
  });

  test("so does one made in answer, out of the attacker's own turn", () => {
    const quarry = [ada({ skills: { brawl: 50 }, tactics: { counter: "knock-down" } })];
    const { of } = run({ ...fight({ attacks: 2 }, 11), quarry, maxRounds: 1 }, [FAIL, PASS, 1]);
    expect(of("attack")).toHaveLength(1);
  });

  test("one who is held cannot run, and is caught after three failed breaks", () => {
    const misses = [FAIL, FAIL];
    const { metrics, at } = run(fight({ tactics: { maneuver: "hold" } }), [PASS, FAIL, 1, misses, misses, misses]);
    expect(metrics).toMatchObject({ "caught.Ada": 1, "down.Ada": 0, rounds: 4 });
    expect(at.Ada).toBe(2);
  });
});

describe("on the way", () => {
  const gunman = (tactics, mov = 8) => bo({ dex: 70, mov, weapons: [GUN], tactics });

  test("nobody shoots unless the tactics say so", () => {
    expect(run({ pursuers: [gunman({})] }).asked).toEqual([]);
  });

  test("a shot goes any number of segments, at the difficulty of its range", () => {
    const pursuers = [gunman({ plan: ["attack"] })];
    expect(run({ pursuers }).next).toMatchObject({ who: "Bo", difficulty: 1 });
    expect(run({ pursuers, track: { length: 6, yards: 5 } }).next.difficulty).toBe(0);
    expect(run({ pursuers, track: { length: 6, yards: 50 } }).asked).toEqual([]);
  });

  test("a turn's shots cost one action, and the rest are for running", () => {
    const { of, at } = run({ maxRounds: 1, pursuers: [gunman({ plan: ["attack"], shots: 2 }, 9)] }, [FAIL, FAIL]);
    expect(of("shot")).toHaveLength(2);
    expect(at.Bo).toBe(1);
  });

  test("diving for cover costs the next turn's attacks, and none of its running", () => {
    const quarry = [ada({ weapons: [GUN], tactics: { dive: true, plan: ["attack"] } })];
    const played = run({ maxRounds: 1, quarry, pursuers: [gunman({ plan: ["attack"] })] }, [FAIL, FAIL]);
    expect([played.at.Ada, played.of("shot").map(({ who }) => who)]).toEqual([3, ["Bo"]]);
  });

  test("a spell costs one action in each round of its casting", () => {
    const spells = [{ name: "hex", magicPoints: 10, rounds: 2, damage: 3 }];
    const caster = bo({ dex: 70, mov: 9, spells, tactics: { plan: ["cast hex"] } });
    const { metrics, at } = run({ maxRounds: 2, pursuers: [caster] }, [PASS, FAIL]);
    expect(metrics["hpLost.Ada"]).toBe(3);
    expect(at.Bo).toBe(2);
  });

  test("one whom a spell leaves helpless stands still until it wears off", () => {
    const spells = [{ name: "bind", magicPoints: 1, rounds: 1, helplessRounds: 1 }];
    const caster = bo({ dex: 70, spells, tactics: { plan: [{ when: "round = 1", do: "cast bind" }] } });
    expect(run({ maxRounds: 2, pursuers: [caster] }, [PASS, FAIL]).at).toEqual({ Ada: 3, Bo: 1 });
  });

  test("a getaway check costs an action, and one who passes it has escaped", () => {
    const quarry = [ada({ tactics: { plan: ["check"] } })];
    const { metrics, at } = run({ getaway: "stealth", quarry }, [FAIL, 15]);
    expect(metrics).toMatchObject({ "escape.Ada": 1, rounds: 2 });
    expect(at.Ada).toBe(2);
  });

  test("a pursuer gives up at fleeAtHp", () => {
    const track = { length: 6, hazards: [{ at: 1, skill: "jump", damage: 2 }] };
    const { metrics } = run({ track, pursuers: [bo({ mov: 9, tactics: { fleeAtHp: 8 } })] }, [FAIL, 1]);
    expect(metrics).toMatchObject({ "escape.Ada": 1, rounds: 2 });
  });
});

describe("vehicles", () => {
  const driving = { skills: { "drive auto": 50 } };
  const cars = (more = {}, passengers = []) => ({
    quarry: [ada(driving), ...passengers],
    pursuers: [bo({ dex: 70, ...driving })],
    vehicles: [
      { use: "standard car", driver: "Ada", passengers: passengers.map(({ name }) => name) },
      { use: "truck", mov: 16, driver: "Bo" },
    ],
    onCatch: "fight",
    ...more,
  });
  const builds = ({ game }) => game.scene.rides.map(({ build }) => build);
  const di = (more) => ({ name: "Di", dex: 10, ...more });
  const bends = (damage) => ({ length: 30, hazards: [21, 22].map((at) => ({ at, skill: "drive auto", damage })) });

  test("move by their own MOV, and the speed roll is Drive Auto", () => {
    const { asked, of } = run(cars({ rules: { speedRoll: true }, quarry: [ada({ skills: { "drive auto": 45 } })] }), [
      PASS,
      PASS,
    ]);
    expect(asked[0]).toMatchObject({ who: "Ada", skill: 45 });
    expect(of("pace").map(({ mov }) => mov)).toEqual([14, 16]);
  });

  test("a ram deals 1d10 a point of Build and costs the rammer half; each full 10 removes 1 Build", () => {
    const played = run(cars({ maxRounds: 1 }), [PASS, FAIL, 39]);
    expect(played.asked.at(-1).roll).toBe("7d10");
    expect(builds(played)).toEqual([2, 6]);
  });

  test("a ram is dodged on equal levels", () => {
    expect(builds(run(cars({ maxRounds: 1 }), [PASS, PASS]))).toEqual([5, 7]);
  });

  test("a ram wounds one on foot, who meets it with Dodge", () => {
    const vehicles = [{ use: "motorcycle", driver: "Bo" }];
    const { asked, metrics } = run(cars({ vehicles, maxRounds: 1 }), [PASS, FAIL, 4]);
    expect(asked[1]).toMatchObject({ who: "Ada", skill: 30 });
    expect(metrics["hpLost.Ada"]).toBe(4);
  });

  test("take a hazard's damage, and at half Build driving takes a penalty die", () => {
    const after = (damage) => run(cars({ lead: 20, track: bends(damage) }), [FAIL, 1]);
    expect(after(29).next).toMatchObject({ who: "Ada", dice: 0 });
    expect(after(30).next).toMatchObject({ who: "Ada", dice: -1 });
    expect(after(30).of("wound")).toEqual([]);
  });

  test("a wreck hurts all aboard, who are caught, and tend each other", () => {
    const { metrics } = run(cars({}, [di()]), [0, PASS, FAIL, 50, 2, 10, 20]);
    expect(metrics).toMatchObject({ "wrecked.Ada": 1, allCaught: 1, "hpLost.Ada": 2, "down.Di": 1, "dead.Di": 0 });
  });

  test("break a barrier with a ram, for half of what it lost", () => {
    const played = run(cars({ lead: 20, maxRounds: 1, track: { length: 30, barriers: [{ at: 21, hp: 25 }] } }), [45]);
    expect(played.asked[0].roll).toBe("5d10");
    expect(builds(played)[0]).toBe(4);
  });

  test("a ram costs no more Build than its target had", () => {
    const vehicles = [
      { use: "motorcycle", driver: "Ada" },
      { use: "truck", mov: 16, driver: "Bo" },
    ];
    expect(builds(run(cars({ vehicles, maxRounds: 1 }), [PASS, FAIL, 70, 1]))).toEqual([0, 6]);
  });

  test("one that rams a barrier and fails to break it is wrecked", () => {
    const { metrics } = run(cars({ lead: 20, track: { length: 30, barriers: [{ at: 21, hp: 25 }] } }), [24, 1]);
    expect(metrics).toMatchObject({ "wrecked.Ada": 1, "caught.Ada": 1 });
  });

  test("a car gives those inside 2 armor, and a fast one a penalty die to hit them", () => {
    const pursuers = [
      { name: "Bo", dex: 10, weapons: [{ ...GUN, damage: 3, range: 500 }], tactics: { plan: ["attack"] } },
    ];
    const { metrics, asked } = run(cars({ lead: 20, track: { length: 40 }, maxRounds: 1, pursuers }), [PASS]);
    expect([metrics["hpLost.Ada"], asked[0].dice]).toEqual([1, -1]);
  });

  test("a passenger does not count as the slowest, shoots once a round, and escapes with the driver", () => {
    const gunner = di({ mov: 1, weapons: [{ ...GUN, range: 500 }], tactics: { plan: ["attack"] } });
    const { metrics, of } = run(cars({ lead: 20, track: { length: 22 } }, [gunner]), [FAIL]);
    expect(of("pace").map(({ actions }) => actions)).toEqual([1, 3]);
    expect(metrics).toMatchObject({ allEscape: 1, rounds: 2 });
  });

  test("a passenger takes over from a driver who is out, and carries it away", () => {
    const sniper = { name: "Bo", dex: 70, weapons: [{ ...GUN, damage: 7, range: 500 }] };
    const pursuers = [{ ...sniper, tactics: { target: "first", plan: [{ when: "round = 1", do: "attack" }] } }];
    const { metrics } = run(cars({ lead: 20, track: { length: 22 }, pursuers }, [di()]), [PASS, FAIL]);
    expect(metrics).toMatchObject({ "down.Ada": 1, "escape.Ada": 1, "escape.Di": 1, rounds: 3 });
  });
});
