import { expect, test } from "vitest";
import { maneuvers } from "../../../src/index.js";

const { odds } = maneuvers({ brawl: 50, against: 50 }).result;
const at = (build, defence, preset = "house") =>
  odds.find((one) => one.preset === preset && one.build === build && one.defence === defence);

test.each([
  [3, 32.84, 42.16, 32.84],
  [0, 32.84, 42.16, 32.84],
  [-1, 14.284, 19.816, 42.684],
  [-2, 6.7034, 9.6466, 46.6034],
])("at a Build difference of %i a maneuver has its known odds in every preset", (build, ...known) => {
  for (const preset of ["house", "rulebook", "pulp"]) {
    const { lands, backfires } = at(build, "fight-back", preset);
    const found = [at(build, "dodge", preset).lands, lands, backfires];
    found.forEach(({ value }, place) => expect(100 * value).toBeCloseTo(known[place], 8));
  }
});

test("only the house rule wounds, and only where a fight-back is beaten by a level", () => {
  expect(at(0, "fight-back").wounds.value).toBe(0.3284);
  const wounding = odds.filter(({ wounds }) => wounds?.value > 0);
  expect(new Set(wounding.map(({ preset, defence }) => `${preset} ${defence}`))).toEqual(new Set(["house fight-back"]));
});

test("a counter-maneuver is under the same limits of Build", () => {
  expect(at(1, "counter").backfires.value).toBe(0.14284);
  const impossible = odds.filter(({ preset, possible }) => preset === "house" && !possible);
  expect(impossible.map(({ build, defence }) => `${build} ${defence}`)).toEqual([
    "-3 dodge",
    "-3 fight-back",
    "-3 counter",
    "3 counter",
  ]);
});
