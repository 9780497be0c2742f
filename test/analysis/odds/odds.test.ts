import { describe, expect, test } from "vitest";
import { checkOdds, type OddsQuestion } from "../../../analysis/odds/odds.js";
import { Refusal } from "../../../sim/refusal.js";

const DICE = [{ penalty: 2 }, { penalty: 1 }, {}, { bonus: 1 }, { bonus: 2 }];

function points(question: OddsQuestion, metric: string) {
  return 100 * checkOdds(question).metrics[metric]!.value;
}

describe("one check", () => {
  test.each([
    [10, [0.1, 1, 10, 19, 27.1]],
    [25, [1.75, 6.5, 25, 43.5, 57.25]],
    [50, [12.5, 25, 50, 75, 87.5]],
    [75, [42.75, 56.5, 75, 93.5, 98.25]],
  ])("skill %i succeeds as enumeration says, from two penalty dice to two bonus dice", (skill, known) => {
    DICE.forEach((dice, at) => expect(points({ skill, ...dice }, "success")).toBeCloseTo(known[at]!, 9));
  });

  test("a skill of 50 fumbles only on a roll of 100", () => {
    [2.71, 1.9, 1, 0.1, 0.01].forEach((known, at) =>
      expect(points({ skill: 50, ...DICE[at] }, "level.fumble")).toBeCloseTo(known, 9),
    );
  });

  test("Hard needs half the skill and Extreme a fifth, rounded down", () => {
    expect(points({ skill: 57 }, "success.hard")).toBeCloseTo(28, 9);
    expect(points({ skill: 57 }, "success.extreme")).toBeCloseTo(11, 9);
  });

  test("a 1 succeeds at skill 0, and 100 fails at skill 120", () => {
    expect(points({ skill: 0 }, "success")).toBeCloseTo(1, 9);
    expect(points({ skill: 120 }, "success")).toBeCloseTo(99, 9);
  });

  test("bonus and penalty dice cancel before they are held to two", () => {
    expect(checkOdds({ skill: 50, bonus: 5, penalty: 4 })).toEqual(checkOdds({ skill: 50, bonus: 1 }));
    expect(checkOdds({ skill: 50, penalty: 3 }).dice).toBe(-2);
  });

  test.each([{ skill: -1 }, { skill: 1.5 }, { skill: NaN }, { skill: 50, bonus: -1 }, { skill: 50, against: 1e9 }])(
    "%o is refused",
    (question) => expect(() => checkOdds(question)).toThrow(Refusal),
  );
});

describe("one exchange", () => {
  test.each([
    [{ skill: 25, against: 25 }, [20.7, 23.05, 20.7]],
    [{ skill: 50, against: 50 }, [32.84, 42.16, 32.84]],
    [{ skill: 50, against: 70 }, [25.98, 39.06, 45.94]],
    [{ skill: 70, against: 40 }, [50.75, 61.19, 20.81]],
    [{ skill: 50, against: 50, bonus: 1 }, [51.396, 64.504, 22.996]],
    [{ skill: 50, against: 50, penalty: 1 }, [14.284, 19.816, 42.684]],
    [{ skill: 50, against: 50, penalty: 2 }, [6.7034, 9.6466, 46.6034]],
  ])("%o goes as enumeration says", (question, known) => {
    ["lands.dodge", "lands.fight-back", "hitBack.fight-back"].forEach((metric, at) =>
      expect(points(question, metric)).toBeCloseTo(known[at]!, 9),
    );
  });

  test("a dodger never hits back, and the figure is marked exact", () => {
    const { metrics } = checkOdds({ skill: 30, against: 90 });
    expect(metrics["hitBack.dodge"]).toEqual({ value: 0, low: 0, high: 0, exact: true, kind: "chance" });
  });
});
