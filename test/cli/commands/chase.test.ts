import { expect, test } from "vitest";
import { ada, bo, chase } from "../../sim/chase/support.js";
import { cocsim, cocsimJson, tempFolder } from "../../support/cocsim.js";
import { expectSameOnThreads } from "../../support/threads.js";

const CARS = "examples/car-chase.yaml";

test("a chase gives the same bytes on any number of workers", () => expectSameOnThreads(CARS, 12_000));

test.each([
  [chase({ track: { length: 9, hazards: [{ chance: 20, skill: "jump" }] } }), "its track is drawn afresh"],
  [chase({ onCatch: "fight", track: { length: 30 }, pursuers: [bo({ count: 3 })] }), "it is too large (4 runners"],
])("a chase that cannot be solved is refused with the reason", async (file, reason) => {
  const { status, stderr } = await cocsim(["run", "c.json", "--exact"], { cwd: tempFolder({ "c.json": file }) });
  expect(status).toBe(2);
  expect(stderr).toContain(reason);
});

test("advise solves a small chase, and finds the caution that can be afforded", async () => {
  // A failure fells Ada. Bo reaches her in round 3, so she can afford one die and not two.
  const track = { length: 4, hazards: [{ at: 4, skill: "jump", damage: 11 }] };
  const cwd = tempFolder({ "c.json": chase({ lead: 3, track, quarry: [ada()], pursuers: [bo({ dex: 70 })] }) });
  const { best, method, policies } = await cocsimJson(["advise", "c.json"], { cwd });
  expect([best, method]).toEqual([1, "exact"]);
  expect([0, 1, 2].map((caution) => policies[caution].metrics["escape.Ada"].value)).toEqual([0.5, 0.75, 0]);
  expect(policies[0].difference).toMatchObject({ value: -0.25, verdict: "lower" });
});

test("advise pairs trials on a chase that cannot be solved, and sets each caution against the best", async () => {
  const track = { length: 4, hazards: [{ chance: 100, skill: "jump", damage: 11 }] };
  const cwd = tempFolder({ "c.json": chase({ lead: 3, track, pursuers: [bo({ dex: 70 })] }) });
  const { best, method, policies } = await cocsimJson(["advise", "c.json", "--trials", 4_000], { cwd });
  expect([best, method]).toEqual([1, "sampled"]);
  expect(policies[1].difference.value).toBe(0);
  expect(policies[0].difference.value).toBeCloseTo(-0.25, 1);
});

test("advise sends a passenger to the driver", async () => {
  const { status, stderr } = await cocsim(["advise", CARS, "--for", "Marguerite"]);
  expect(status).toBe(2);
  expect(stderr).toContain("Ask for Otto");
});
