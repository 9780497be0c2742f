import { describe, expect, test } from "vitest";
import type { Difference } from "../../../analysis/statistics/difference.js";
import { answerCompare } from "../../../src/api/compare.js";
import { ask, referenceCase, TIE } from "../../support/variants.js";

const compare = (vary, settings = {}, scenario = TIE) => ask(answerCompare, scenario, { vary, ...settings });
const width = ({ low, high }) => high - low;
const GAP = referenceCase("tie-to-skill").exact["win.party"] - referenceCase("tie-to-int").exact["win.party"];

test("pairing covers the exact difference, at least 1.8 times more narrowly than two runs", async () => {
  const { result } = await compare({ rules: "house,rulebook" }, { trials: 20_000 });
  const [house, rulebook] = result.variants;
  const paired = rulebook.difference["win.party"];
  expect(paired.low).toBeLessThan(GAP);
  expect(paired.high).toBeGreaterThan(GAP);
  expect(paired.verdict).toBe("lower");
  const apart = Math.hypot(width(house.metrics["win.party"]), width(rulebook.metrics["win.party"]));
  expect(apart / width(paired)).toBeGreaterThan(1.8);
  expect(house).not.toHaveProperty("difference");
});

test("an exact comparison gives the difference of the reference values", async () => {
  const { result, answer } = await compare({ "rules.initiative": "dex-int,dex-skill" }, { exact: true });
  const { value, low, high, exact } = result.variants[1].difference["win.party"];
  expect(value).toBeCloseTo(GAP, 7);
  expect([low, high, exact]).toEqual([value, value, true]);
  expect(answer).toBe("Against dex-int, dex-skill lowers the chance that the party wins by 2.72 points (exact).");
});

test("identical variants differ by exactly 0, and are warned of", async () => {
  const { result, warnings } = await compare({ "Ada.dex": "55,60,55" });
  const differences = Object.values<Difference>(result.variants[2].difference);
  expect(differences.length).toBe(Object.keys(result.variants[0].metrics).length);
  for (const one of differences) expect(one).toMatchObject({ value: 0, low: 0, high: 0, verdict: "no difference" });
  expect(warnings.filter((warning) => warning.includes('"55" changes nothing'))).toHaveLength(1);
});

test("variants that merely never disagreed keep an interval, and are too close to call", async () => {
  const { result, warnings, answer, sections } = await compare({ "rules.thrownBonus": "none,half" });
  expect(answer).toBe("Against none, half changed none of 500 trials.");
  expect(JSON.stringify(sections)).not.toContain("metric by metric");
  const { value, low, high, verdict } = result.variants[1].difference["win.party"];
  expect([value, verdict]).toEqual([0, "too close to call"]);
  expect(high * 500).toBeGreaterThan(2.5);
  expect(low).toBe(-high);
  expect(warnings).toEqual([expect.stringContaining('"half" changes nothing')]);
});

test("a metric that only some variants have has no difference", async () => {
  const crowd = { sides: { party: TIE.sides.party, foes: [{ use: "ghoul", count: 1 }] } };
  const { result, rows } = await compare({ "Ghoul.count": "1,2" }, { metric: ["DEAD.ghoul 2"], trials: 50 }, crowd);
  expect(result.headline).toEqual(["dead.Ghoul 2"]);
  expect(result.variants[1].metrics).toHaveProperty(["dead.Ghoul 2"]);
  expect(result.variants[1].difference).not.toHaveProperty(["dead.Ghoul 2"]);
  expect(new Set(rows.map((row) => row.length)).size).toBe(1);
});

test("several paths give every combination, and brackets keep their commas", async () => {
  const { result } = await compare({ "Ada.weapons": "[rapier, hatchet],[]", "Bo.armor": "0..1" }, { trials: 20 });
  expect(result.variants.map(({ label }) => label)).toEqual([
    "Ada.weapons=[rapier, hatchet], Bo.armor=0",
    "Ada.weapons=[rapier, hatchet], Bo.armor=1",
    "Ada.weapons=[], Bo.armor=0",
    "Ada.weapons=[], Bo.armor=1",
  ]);
});

test("a precision bounds the differences, not the chances", async () => {
  const { result } = await compare({ rules: "house,rulebook" }, { trials: undefined, precision: 0.0075 });
  const chances = Object.values<Difference>(result.variants[1].difference).filter(({ kind }) => kind === "chance");
  expect(Math.max(...chances.map(width))).toBeLessThanOrEqual(0.015);
  expect(width(result.variants[0].metrics["win.party"])).toBeGreaterThan(0.015);
});

test.each([
  [{}, /Say what to vary/],
  [{ "Ada.dex": "50" }, /two or more values/],
  [{ "Ada.dex": "50,,60" }, /stray comma/],
  [{ "Ada.dex": "1..9:0" }, /cannot read "1..9:0" as a range/],
  [{ "Ada.dex": "1..999999999" }, /limit of 10,000/],
  [{ "Ada.dex": "1..11", "Bo.dex": "1..10" }, /110 variants are past the limit of 100/],
  [{ "Ada.dex": "1,2", "ada.DEX": "3,4" }, /varied twice/],
  [{ "rules.initiative": "dex-int,roled" }, /Did you mean "rolled"/],
])("%j is refused", async (vary, message) => {
  await expect(compare(vary)).rejects.toThrow(message);
});

describe("why initiative matters", () => {
  const vary = { "rules.initiative": "dex-int,dex-skill" };

  test("a fixed tie goes to the better fighter every time, exactly", async () => {
    const { initiative } = (await compare(vary, { trials: 10 })).result.variants[1];
    expect(initiative).toMatchObject({
      method: "exact",
      dexTie: { value: 1 },
      reordered: { value: 1 },
      gains: { party: { value: 0 }, foes: { value: 1 } },
    });
  });

  test("a lot between allies leaves it exact, and a rolled order leaves the chance of a tie so", async () => {
    const pack = { sides: { party: TIE.sides.party, foes: [{ use: "dog", count: 2 }] } };
    const { variants } = (await compare({ "rules.initiative": "dex-int,skill,rolled" }, { trials: 50 }, pack)).result;
    expect(variants[1].initiative.method).toBe("exact");
    expect(variants[2].initiative).toMatchObject({ method: "sampled", dexTie: { value: 0, exact: true } });
  });

  test("rolled DEX ties as often as two 3d6 do, and only ties change the order", async () => {
    const set = { "Ada.dex": "3d6*5", "Bo.dex": "3d6*5" };
    const { initiative } = (await compare(vary, { trials: 4_000, set })).result.variants[1];
    const tie = 4332 / 46656;
    expect(Math.abs(initiative.dexTie.value - tie)).toBeLessThan(4 * Math.sqrt((tie * (1 - tie)) / 4_000));
    expect(initiative.reordered).toEqual(initiative.dexTie);
    expect(initiative.reorderedIfTied.value).toBe(1);
  });

  test("nothing is said of it where the rule stays the same", async () => {
    expect((await compare({ "Ada.dex": "50,60" }, { trials: 10 })).result.variants[1].initiative).toBeUndefined();
  });
});
