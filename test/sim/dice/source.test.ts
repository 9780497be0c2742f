import { xoroshiro128plusFromState } from "pure-rand/generator/xoroshiro128plus";
import { sampleCorrelation } from "simple-statistics";
import { expect, test } from "vitest";
import { Stream } from "../../../sim/dice/chance.js";
import { die } from "../../../sim/dice/rollable.js";
import { PairedSampler, Sampler } from "../../../sim/dice/sampler.js";
import { Source, SPARES } from "../../../sim/dice/source.js";

const COUNT = 20_000;

function firstDraw(seed, trial, name = "") {
  const source = new Source(seed, name);
  source.begin(trial);
  return source.below(100);
}

const series = (draw) => Array.from({ length: COUNT }, (_, at) => draw(at));

test.each([
  ["trials", (at) => firstDraw(1, at), (at) => firstDraw(1, at + 1)],
  ["seeds", (at) => firstDraw(at, 1), (at) => firstDraw(at + 1, 1)],
  ["seeds, a trial apart", (at) => firstDraw(1, at + 1), (at) => firstDraw(2, at)],
  ["streams", (at) => firstDraw(1, at, "Ghoul 1"), (at) => firstDraw(1, at, "Ghoul 2")],
])("the first rolls of neighbouring %s are even and unrelated", (_, one, other) => {
  const rolls = series(one);
  const counts = Array.from({ length: 100 }, () => 0);
  for (const roll of rolls) counts[roll]++;
  const chiSquare = counts.reduce((sum, count) => sum + (count - COUNT / 100) ** 2 / (COUNT / 100), 0);
  // One in 10,000 for 99 degrees of freedom, and four standard errors.
  expect(chiSquare).toBeLessThan(160);
  expect(Math.abs(sampleCorrelation(rolls, series(other)))).toBeLessThan(4 / Math.sqrt(COUNT));
});

test("in a paired trial, one stream's dice do not depend on how many another has used", () => {
  const play = (extra) => {
    const sampler = new PairedSampler(3);
    const [ada, bo] = [new Stream("Ada", "attack"), new Stream("Bo", "attack")];
    sampler.begin(9);
    for (let die = 0; die < extra; die++) sampler.lot(bo, 100);
    return [1, 2, 3].map(() => sampler.lot(ada, 1000));
  };
  expect(play(5)).toEqual(play(0));
});

/** One whose generator gives these words, and then fails. */
function samplerOf(...words) {
  const sampler = new Sampler(1);
  sampler.source.generator.next = () => words.shift() ?? expect.fail("out of words");
  return sampler;
}

const ADA = new Stream("Ada", "attack");

test.each([
  [3, 1],
  [6, 2],
  [6, 4],
])(
  "what a check leaves of its word rolls each way of d%i x %i equally often, or asks for a new word",
  (faces, count) => {
    const dice = die(faces, count);
    const counts = new Map();
    for (let spare = 0; spare < SPARES - (SPARES % dice.ways); spare++) {
      const sampler = samplerOf((777_777 * SPARES + spare) | 0);
      expect(sampler.drawOne(ADA)).toBe(7777);
      const total = sampler.roll(ADA, dice);
      counts.set(total, (counts.get(total) ?? 0) + 1);
    }
    for (const [total, times] of counts)
      expect(times).toBe(Math.floor(SPARES / dice.ways) * dice.totals.filter((one) => one === total).length);
    const past = samplerOf(SPARES - (SPARES % dice.ways));
    past.drawOne(ADA);
    expect(() => past.roll(ADA, dice)).toThrow("out of words");
  },
);

test("it rolls one set of dice only, and none in the next trial", () => {
  for (const spend of [(sampler) => sampler.roll(ADA, die(6)), (sampler) => sampler.begin(2)]) {
    const sampler = samplerOf(5);
    sampler.drawOne(ADA);
    spend(sampler);
    expect(() => sampler.roll(ADA, die(6))).toThrow("out of words");
  }
});

test("a word that would favour some outcome is passed over", () => {
  expect(samplerOf((1_000_000 * SPARES) | 0, 100 * SPARES).drawOne(ADA)).toBe(1);
  expect(samplerOf(0, -1).lot(ADA, 3)).toBe(2);
  expect(samplerOf(1, -1).lot(ADA, 3)).toBe(0);
});

// This only detects change. If it must change, so must ENGINE_VERSION.
test("a generator that is seeded in place rolls as a new one of pure-rand's does", () => {
  const source = new Source(7, "Ada");
  source.begin(1);
  source.below(100);
  source.begin(2);
  const fresh = xoroshiro128plusFromState(source.generator.getState());
  const again = new Source(7, "Ada");
  again.begin(2);
  const five = (generator) => Array.from({ length: 5 }, () => generator.next());
  const dice = five(source.generator);
  expect([five(fresh), five(again.generator)]).toEqual([dice, dice]);
  expect(dice).not.toEqual(five(xoroshiro128plusFromState([1, 2, 3, 4])));
});

test("a seed rolls what it has always rolled", () => {
  expect([1, 2, 3, 2_000_000_000].map((trial) => firstDraw(1, trial))).toMatchInlineSnapshot(`
    [
      0,
      38,
      29,
      82,
    ]
  `);
});
