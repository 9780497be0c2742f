import { expect, test } from "vitest";
import { toText } from "../../../reports/format/text.js";
import { answerRun, answerRunAsAsked } from "../../../src/api/run.js";
import { ask } from "../../support/variants.js";

const FIGHT = { sides: { party: [{ use: "veteran" }, { use: "doctor" }], foes: [{ use: "cultist", count: 3 }] } };

test("each style's odds are those of a run with the party in that style, and the metrics stay the file's", async () => {
  const report = await ask(answerRunAsAsked, FIGHT, { trials: 200 });
  const { styles, ...rest } = report.result;
  expect(rest).toEqual((await ask(answerRun, FIGHT, { trials: 200 })).result);
  expect(styles.odds.map(({ style }) => style)).toEqual(["plain", "reckless", "sensible", "cautious"]);
  for (const { style, metrics } of styles.odds) {
    const { result } = await ask(answerRun, FIGHT, { trials: 200, set: { "party.tactics.style": style } });
    expect(result.metrics).toMatchObject(metrics);
  }
  expect(styles.written).toBe("plain");
  expect(toText(report, { width: 200 })).toMatch(/with no style, \d+% reckless, \d+% sensible/);
});

test("the sample does not grow with the run, and knows the file's own style", async () => {
  const { styles } = (await ask(answerRunAsAsked, { ...FIGHT, style: "cautious" }, { trials: 1500 })).result;
  expect(styles).toMatchObject({ trials: 1000, written: "cautious" });
});

test("a story's styles are set side by side by the characters lost", async () => {
  const story = { kind: "story", party: [{ name: "Ada" }], scenes: [{ foes: ["ghoul"] }] };
  const report = await ask(answerRunAsAsked, story, { trials: 200 });
  const plain = report.result.styles.odds[0].metrics.lost.value;
  expect(plain).toBe(report.result.metrics.lost.value);
  expect(JSON.stringify(report.sections)).toContain(`characters lost is ${plain.toFixed(1)} with no style`);
});
