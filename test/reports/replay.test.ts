import { expect, test } from "vitest";
import { outcomeWords } from "../../reports/replay/replay.js";

test("all who die in a trial share a sentence", () => {
  const outcome = { "win.party": 1, "dead.Ada": 0, "dead.Bo": 1, rounds: 1 };
  expect(outcomeWords(outcome)).toEqual(["The party wins.", "Bo dies."]);
  expect(outcomeWords({ ...outcome, "dead.Cy": 1, "dead.Di": 1 })).toEqual(["The party wins.", "Bo, Cy and Di die."]);
});
