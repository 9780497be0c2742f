import { join } from "node:path";
import { expect, test } from "vitest";
import { advise, balance, batch, compare, loadScenario, Refusal, run, sweep } from "../../src/index.js";
import { cocsim, CRYPT, tempFolder } from "../support/cocsim.js";

const crypt = loadScenario(CRYPT);
const FUNCTIONS = { advise, balance, compare, sweep };

test.each([
  ["advise", { rounds: 0 }, /rounds.*from 1 to 1,?000/],
  ["advise", { goal: "alvie" }, /Did you mean "alive"/],
  ["advise", { precision: 0.9 }, /precision.* to (0\.5|50%)/],
  ["advise", { precision: 0.1, trials: 5 }, /either (--)?trials or (--)?precision/],
  ["advise", { metric: "draw" }, /no (such )?option/],
  ["compare", {}, /vary/],
  ["sweep", {}, /vary/],
  ["balance", {}, /vary/],
])("%s with %j is refused alike by the command, the library and a study", async (command, options, why) => {
  const typed = { ...options, ...(options.precision && { precision: `${100 * options.precision}%` }) };
  const flags = Object.entries(typed).flatMap(([name, value]) => [`--${name}`, value]);
  expect(await cocsim([command, CRYPT, ...flags])).toMatchObject({ status: 2, stderr: expect.stringMatching(why) });
  await expect(FUNCTIONS[command](crypt, options)).rejects.toThrow(why);
  const folder = tempFolder({ "study.json": { kind: "study", command, scenario: CRYPT, ...typed } });
  expect(() => loadScenario(join(folder, "study.json"))).toThrow(why);
});

test.each([
  [() => run(crypt, { set: ["Ghoul.count=3"] }), "set takes the values for each path"],
  [() => compare(crypt, { vary: "Ghoul.count=1,2" }), "vary takes the values for each path"],
  [() => advise(crypt, { for: 5 }), "for takes text"],
  [() => batch(CRYPT), "out is missing"],
  [() => batch(CRYPT, { out: tempFolder(), failOnChange: 2 }), "failOnChange must be a fraction"],
])("a value of the wrong type is a refusal (%#)", async (ask, message) => {
  await expect(ask()).rejects.toThrow(Refusal);
  await expect(ask()).rejects.toThrow(message);
});

test("the library takes null as left out, and rules as a map", async () => {
  const { result } = await run(crypt, { trials: 5, set: null, rules: { preset: "pulp", initiative: "rolled" } });
  expect(result.rules).toMatchObject({ luck: "pulp", initiative: "rolled" });
});
