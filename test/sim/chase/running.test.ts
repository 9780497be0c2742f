import { slotsOf } from "../../support/scripted.js";
import { describe, expect, test } from "vitest";
import { Outcome } from "../../../sim/chase/runner.js";
import { ada, bo, FAIL, PASS, run } from "./support.js";

const withHazard = (hazard, length = 6) => ({ length, hazards: [{ at: 3, skill: "jump", ...hazard }] });
const withBarrier = (barrier) => ({ length: 6, barriers: [{ at: 3, ...barrier }] });
const paces = ({ of }) => Object.fromEntries(of("pace").map(({ who, actions }) => [who, actions]));

describe("moving", () => {
  test("a quarry that reaches the end has escaped", () => {
    expect(run({}).metrics).toMatchObject({ "escape.Ada": 1, "caught.Ada": 0, rounds: 4 });
  });

  test("each point of MOV over the slowest runner's is one more action", () => {
    const played = run({ quarry: [ada({ mov: 9 })], pursuers: [bo({ mov: 10 }), bo({ name: "Cy", dex: 40, mov: 7 })] });
    expect(paces(played)).toEqual({ Ada: 3, Bo: 4, Cy: 1 });
  });

  test("a quarry is caught as a pursuer enters its segment", () => {
    const { metrics, at } = run({ pursuers: [bo({ mov: 9 })] });
    expect(metrics).toMatchObject({ "caught.Ada": 1, rounds: 2 });
    expect(at).toEqual({ Ada: 4, Bo: 4 });
  });

  test("a pursuer who has caught one runs on after the rest", () => {
    const { metrics } = run({ quarry: [ada(), ada({ name: "Di", dex: 70, mov: 9 })], pursuers: [bo({ mov: 11 })] });
    expect(metrics).toMatchObject({ "caught.Ada": 1, "caught.Di": 1, allCaught: 1, rounds: 1 });
  });

  test("one may escape where another is caught", () => {
    const { metrics } = run({ quarry: [ada(), ada({ name: "Di", dex: 70, mov: 9 })], pursuers: [bo({ mov: 9 })] });
    expect(metrics).toMatchObject({ "escape.Di": 1, "caught.Ada": 1, anyCaught: 1, allCaught: 0, allEscape: 0 });
  });

  test("one still running at maxRounds has neither escaped nor been caught", () => {
    expect(run({ maxRounds: 3 }).metrics).toMatchObject({ "escape.Ada": 0, "caught.Ada": 0, draw: 1, rounds: 3 });
  });
});

describe("turns", () => {
  const order = (more, script) => run(more, script).of("order")[0].names;

  test.each(["dex-int", "dex-skill", "skill", "rolled"])("go by DEX under %s, whatever is readied", (initiative) => {
    const gunman = bo({ readied: true, weapons: [".38 revolver"], skills: { brawl: 90, handgun: 90 } });
    expect(order({ rules: { initiative }, pursuers: [gunman] })).toEqual(["Ada", "Bo"]);
  });

  test("a tie goes to INT under dex-int, and to combat skill under dex-skill", () => {
    const sides = { quarry: [ada({ int: 70 })], pursuers: [bo({ dex: 60, skills: { brawl: 60 } })] };
    expect(order(sides)).toEqual(["Ada", "Bo"]);
    expect(order({ ...sides, rules: { initiative: "dex-skill" } })).toEqual(["Bo", "Ada"]);
  });

  test("a tie that remains is settled by lot", () => {
    expect(order({ pursuers: [bo({ dex: 60 })] }, [0])).toEqual(["Bo", "Ada"]);
  });
});

describe("the speed roll", () => {
  const rules = { speedRoll: true };

  test("is CON: an extreme success adds 1 MOV and a failure takes 1", () => {
    const played = run({ rules, quarry: [ada({ con: 70 })] }, [FAIL, 10]);
    expect(played.asked[0]).toMatchObject({ who: "Ada", skill: 70 });
    expect(paces(played)).toEqual({ Ada: 1, Bo: 3 });
  });

  test("lets a quarry faster than every pursuer escape in round 0", () => {
    expect(run({ rules }, [PASS, FAIL]).metrics).toMatchObject({ "escape.Ada": 1, rounds: 0 });
  });

  test("keeps in the chase a quarry that is only as fast as one pursuer", () => {
    const pursuers = [bo(), bo({ name: "Cy", dex: 40 })];
    const played = run({ rules, pursuers }, [PASS, FAIL, PASS]);
    expect([paces(played), played.metrics.rounds]).toEqual([{ Ada: 1, Cy: 1 }, 4]);
  });
});

describe("hazards", () => {
  test("caution buys a bonus die an action, over several turns", () => {
    const { next, of } = run({ lead: 2, track: withHazard({}), quarry: [ada({ tactics: { caution: 1 } })] });
    expect(next).toMatchObject({ who: "Ada", purpose: "jump", dice: 1 });
    expect(of("round")).toHaveLength(2);
  });

  test("are rolled at their difficulty", () => {
    expect(run({ track: withHazard({ difficulty: "hard" }) }).next).toMatchObject({ skill: 50, difficulty: 1 });
  });

  test("a failure gets one there, hurt in spite of armor, and costs 1d3 actions of later turns", () => {
    const { metrics, at, asked } = run({ track: withHazard({ damage: "1d6" }), quarry: [ada({ armor: 5 })] }, [
      FAIL,
      3,
      2,
      PASS,
    ]);
    expect(asked[2].roll).toBe("1d3");
    expect(metrics).toMatchObject({ "hpLost.Ada": 3, "caught.Ada": 1, rounds: 3 });
    expect(at.Ada).toBe(3);
  });

  test("lost actions come from this turn first", () => {
    const { at } = run({ maxRounds: 1, track: withHazard({}), quarry: [ada({ mov: 10 })] }, [FAIL, 1]);
    expect(at.Ada).toBe(4);
  });

  test("a quarry that falls unconscious is caught, even on the last segment", () => {
    const { metrics } = run({ track: withHazard({ damage: "1d6" }, 3) }, [FAIL, 5, FAIL]);
    expect(metrics).toMatchObject({ "caught.Ada": 1, "escape.Ada": 0, "down.Ada": 1, "majorWound.Ada": 1 });
  });

  test("a quarry whose pursuers are all out has escaped", () => {
    const { metrics } = run({ track: withHazard({ at: 1, damage: 11 }) }, [FAIL]);
    expect(metrics).toMatchObject({ "escape.Ada": 1, "dead.Bo": 1, "anyDead.pursuers": 1, rounds: 1 });
  });

  test("a pursuer catches even as the hazard fells it", () => {
    const { metrics } = run({ track: withHazard({ at: 2, damage: 11 }), pursuers: [bo({ dex: 70, mov: 9 })] }, [FAIL]);
    expect(metrics).toMatchObject({ "caught.Ada": 1, "dead.Bo": 1 });
  });

  test("the dying are tended by an ally who is still on the track, and else die", () => {
    const track = withHazard({ at: 1, damage: 10 }, 3);
    expect(run({ track, pursuers: [bo({ dex: 70 })] }, [FAIL]).metrics["dead.Bo"]).toBe(1);
    const pursuers = [bo({ dex: 70 }), bo({ name: "Cy" })];
    expect(run({ track, pursuers }, [FAIL, 20]).metrics).toMatchObject({ "down.Bo": 1, "dead.Bo": 0 });
  });

  test("Luck may buy the check", () => {
    const { of } = run({ rules: { luck: "core" }, track: withHazard({}, 3) }, [55]);
    expect(of("luck on a roll")).toMatchObject([{ spent: 5 }]);
    expect(of("tackled")).toMatchObject([{ how: "cleared" }]);
  });
});

describe("barriers", () => {
  test("a failure leaves one in place, to buy caution anew and try again", () => {
    const quarry = [ada({ mov: 11, tactics: { caution: 1 } })];
    const { asked, at } = run({ maxRounds: 1, track: withBarrier({ skill: "climb" }), quarry }, [FAIL, PASS]);
    expect(asked.map(({ dice }) => dice)).toEqual([1, 1]);
    expect(at.Ada).toBe(3);
  });

  test("one with hit points and no skill is battered down, and is then gone for all", () => {
    const { of, at } = run({ track: withBarrier({ hp: 4 }), quarry: [ada({ mov: 10 })], maxRounds: 2 }, [2, 2]);
    expect(of("battered").map(({ hp }) => hp)).toEqual([2, 0]);
    expect(at.Ada).toBe(6);
    const behind = run(
      {
        track: withBarrier({ hp: 2 }),
        quarry: [ada({ mov: 9 })],
        lead: 2,
        pursuers: [bo({ mov: 10 }), bo({ name: "Cy", dex: 5 })],
      },
      [2],
    );
    expect(behind.metrics).toMatchObject({ "caught.Ada": 1, rounds: 1 });
  });

  test("one with both is rolled for, unless the tactics say to break it", () => {
    const track = withBarrier({ skill: "climb", hp: 4 });
    expect(run({ track }).next.purpose).toBe("climb");
    expect(run({ track, quarry: [ada({ tactics: { breakBarriers: true } })] }).next.roll).toBe("1d3");
  });
});

test("a random track is drawn by the chances, on the free segments ahead of the quarry", () => {
  const track = {
    length: 7,
    hazards: [
      { at: 4, skill: "dex" },
      { chance: "30%", skill: "jump" },
    ],
    barriers: [{ chance: 10, skill: "climb" }],
  };
  const { of } = run({ track }, [29, 30, 39, 40]);
  const laid = of("chase begins")[0].obstacles.map(({ at, obstacle }) => `${at} ${obstacle.skill}`);
  expect(laid).toEqual(["3 jump", "4 dex", "5 climb", "6 climb"]);
});

test("a chase leaves out those who are not up, and takes the rest as it finds them", () => {
  const quarry = [ada({ now: { hp: 3 } }), ada({ name: "Di", dex: 70, mov: 5, now: { status: "unconscious" } })];
  const { game, metrics } = run({ quarry });
  expect(game.scene.quarry.map(({ outcome }) => outcome)).toEqual([Outcome.Escaped, Outcome.Caught]);
  expect([metrics.rounds, slotsOf(game.scene.characters[0]).hp]).toEqual([4, 3]);
});

test("under the speed roll, a pursuer slower than every quarry is left behind and sets nobody's pace", () => {
  const pursuers = [bo(), bo({ name: "Cy", mov: 5 })];
  const { of } = run({ rules: { speedRoll: true }, maxRounds: 1, pursuers }, [PASS, PASS, PASS, 0]);
  expect(of("outpaced").map(({ who }) => who)).toEqual(["Cy"]);
  expect(of("pace").map(({ actions }) => actions)).toEqual([1, 1]);
});
