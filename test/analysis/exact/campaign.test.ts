// Exact values of small timelines, each worked out by hand.
import { expect, test } from "vitest";
import { runScenario } from "../../../analysis/run/run.js";
import { timeline } from "../../sim/sanity/support.js";
import { inline } from "../../support/inline.js";
import { scenarioOf } from "../../support/scripted.js";

const solve = (...written) =>
  runScenario(scenarioOf(timeline(...written)), { seed: 1, trials: 0, exact: true }, inline);

async function expectValues(solving, values) {
  const { metrics } = await solving;
  for (const [name, value] of Object.entries(values)) expect(metrics[name].value, name).toBeCloseTo(value, 10);
}

test("a loss of 1d10 at SAN 8", () =>
  // 8 to 10 take it all. Any less is a fifth of 8. What is left is 7, 6 … 1.
  expectValues(solve([{ loss: "1d10" }], { san: 8 }), { "permanent.Ada": 0.3, "indefinite.Ada": 0.7, "san.Ada": 2.8 }));

test("learning 1d6 at SAN 96", () =>
  // The maximum is 98, 97, 96, 95, 94 or 93.
  expectValues(solve([{ learn: "1d6" }], { san: 96 }), { "san.Ada": 95, "mythos.Ada": 3.5, "bouts.Ada": 0 }));

test("the Necronomicon at Latin 40, SAN 60 and INT 60", () => {
  // Of 100 throws of 2d10, 45 are 12 or more, a fifth; 49 are 5 to 11, which call for INT.
  const [indefinite, temporary] = [0.4 * 0.45, 0.4 * 0.49 * 0.6];
  return expectValues(solve([{ tome: "Necronomicon" }], { skills: { "language (latin)": 40 } }), {
    "indefinite.Ada": indefinite,
    "temporary.Ada": temporary,
    "san.Ada": 60 - 0.4 * 11,
    "mythos.Ada": 0.4 * 5 + 5 * (indefinite + temporary),
  });
});

test("a reading at even odds, then a study", () => {
  const tome = { name: "Diary", loss: "1d4", initial: 2, full: 5, language: 50 };
  // Half read and study. A quarter read in place of the study. The rest never read.
  return expectValues(solve([{ tome }, { day: 9, tome, study: true }]), {
    "san.Ada": 60 - 0.5 * 5 - 0.25 * 2.5,
    "mythos.Ada": 0.5 * 7 + 0.25 * 2,
  });
});

test("a spell that can be paid for twice in three tries", () =>
  // 12 magic points and 10 hit points pay 8, then 4 and 4; 8 more would be the last.
  expectValues(solve([{ cast: { magicPoints: 8, sanityCost: "1d3" }, repeat: 3 }], { hp: 12 }), { "san.Ada": 56 }));

test("two players who each lose a character at even odds, three times over", async () => {
  const investigators = [{ name: "Ada", pow: 50, count: 2 }];
  const solving = solve([{ loss: "0/50", repeat: 3 }], {}, { investigators, replace: true });
  await expectValues(solving, {
    "lost.Ada 1": 1.5,
    "permanent.Ada 2": 7 / 8,
    "san.Ada 1": 25,
    lost: 3,
    anyLost: 63 / 64,
  });
  const { distributions } = await solving;
  expect(distributions["lost.Ada 1"]).toEqual([1, 3, 3, 1].map((ways) => ways / 8));
  expect(distributions.lost).toEqual([1, 6, 15, 20, 15, 6, 1].map((ways) => ways / 64));
  expect(distributions.firstLost).toEqual([3 / 4, 3 / 16, 3 / 64]);
});
