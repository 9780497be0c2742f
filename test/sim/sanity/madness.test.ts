import { describe, expect, test } from "vitest";
import { AMNESIA, FAIL, losing, maddened, MANIA, PASS, PHOBIA, play } from "./support.js";

/** Leaves Ada temporarily insane for four hours, with a phobia and a mania. */
const SCARRING = [losing(5), losing(1)];
const SCARS = [maddened(4, PHOBIA), FAIL, MANIA];
const scarred = (events, script) => play([...SCARRING, ...events], [SCARS, script]);

describe("a phobia or mania", () => {
  test.each([
    ["listen", undefined, 0],
    ["listen", "phobia", -1],
    ["listen", "mania", -1],
    ["listen", "both", -2],
    ["brawl", "phobia", 0],
    ["climb", "phobia", 0],
    ["brawl", "mania", -1],
  ])("on %s, with the object of %s present, gives %i dice", (check, trigger, dice) =>
    expect(scarred([{ check, trigger }], FAIL).asked.at(-1).dice).toBe(dice),
  );
  test("has no hold on the sane", () =>
    expect(scarred([{ check: "listen", trigger: "both", hour: 4 }], FAIL).asked.at(-1).dice).toBe(0));
  test("has none on one who has neither", () =>
    expect(play([losing(5), { check: "listen", trigger: "both" }], [maddened(4), FAIL]).asked.at(-1).dice).toBe(0));
});

test("failed skill checks are counted, at their difficulty", () => {
  const events = [{ check: "listen", difficulty: "hard", repeat: 2 }];
  expect(play(events, [25, 26], { skills: { listen: 50 } }).ada.checksFailed).toBe(1);
});

describe("a reality check", () => {
  const check = { realityCheck: true };
  test("is not made by the sane", () => expect(play([check], []).asked).toEqual([]));
  test("costs nothing if passed", () => expect(scarred([check], PASS).ada).toMatchObject({ san: 54, bouts: 2 }));
  test("costs 1 and a bout if failed", () =>
    expect(scarred([check], [FAIL, AMNESIA]).ada).toMatchObject({ san: 53, bouts: 3 }));
});

describe("Psychoanalysis", () => {
  const session = { psychoanalysis: 60 };
  const trials = [{ realityCheck: true }, { check: "listen", trigger: "both" }];
  test("if passed, ends hallucinations and lifts phobias and manias", () =>
    expect(scarred([session, ...trials], [60, FAIL]).asked.at(-1)).toMatchObject({ purpose: "listen", dice: 0 }));
  test("if failed, does nothing", () =>
    expect(scarred([session, ...trials], [61, PASS, FAIL]).asked.at(-1).dice).toBe(-2));
  test("lasts until the next bout", () =>
    expect(scarred([session, losing(1), ...trials], [60, FAIL, AMNESIA, PASS, FAIL]).asked.at(-1).dice).toBe(-2));
  test("is not tried on the sane or the indefinitely insane", () =>
    expect(play([session, losing(12), session], [FAIL, AMNESIA]).of("soothed")).toEqual([]));

  const investigators = [
    { name: "Ada", pow: 60 },
    { name: "Bo", pow: 60, skills: { psychoanalysis: 70 } },
  ];
  const byBo = { psychoanalysis: "Bo", trigger: "phobia" };
  test("by a companion is rolled on that one's skill, under that one's phobia", () => {
    const { asked } = play([losing(5), byBo], [maddened(4), maddened(4, PHOBIA), FAIL], {}, { investigators });
    expect(asked.at(-1)).toMatchObject({ who: "Bo", skill: 70, dice: -1 });
  });
  test("is not given by the permanently insane", () => {
    const events = [losing(5, { who: "Ada" }), losing(60, { who: "Bo" }), byBo];
    expect(play(events, [maddened(4), FAIL], {}, { investigators }).mind.soothed).toBe(0);
  });
});
