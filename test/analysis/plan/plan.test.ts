import { parse } from "yaml";
import { beforeAll, describe, expect, test } from "vitest";
import { gistOf } from "../../../analysis/plan/label.js";
import { answerPlan } from "../../../src/api/plan.js";
import { answerRun } from "../../../src/api/run.js";
import { inline } from "../../support/inline.js";
import { draftOf } from "../../../src/scenario/load/draft.js";
import { ask } from "../../support/variants.js";

const SWORD = { name: "sword", skill: 80, damage: "1d8+4" };
/** The idol must fall first: it is frail, and deadly, and never the weakest. */
const FOES = [
  { name: "Post", count: 2, hp: 6, dex: 1, tactics: { defend: "none", plan: ["wait"] } },
  {
    name: "Idol",
    hp: 7,
    dex: 10,
    noDodge: true,
    tactics: { defend: "none" },
    weapons: [{ name: "ray", skill: 90, damage: "20" }],
  },
];
const fightWith = (party) => ({ rules: "rulebook", sides: { party, foes: FOES } });
const FIGHT = fightWith([{ name: "Guard", count: 2, weapons: [SWORD], tactics: { target: "weakest", distance: 0 } }]);
const score = ({ metrics }) => metrics["win.party"].value - metrics["anyDead.party"].value;

describe("a fight with one right answer", () => {
  let report;
  beforeAll(async () => void (report = await ask(answerPlan, FIGHT, { trials: 400 })));

  test("has it found, and said", () => {
    const { plans, written } = report.result;
    expect(plans[0].orders.Guard).toMatchObject({ singleOut: ["Idol"], distance: 0 });
    expect(plans[0].label).toMatch(/^Best balance: .*Idol first/);
    expect(report.sections[1].blocks[0].list[0]).toMatch(/^Guard 1–2: .*go for Idol first/);
    expect(score(plans[0])).toBeGreaterThan(score(written) + 0.5);
    expect(plans.map(score)).toEqual(plans.map(score).toSorted((one, other) => other - one));
  });

  test("each plan's YAML, pasted into the file, gives a run its very metrics", async () => {
    for (const [at, { metrics }] of report.result.plans.entries()) {
      const { tactics } = parse(report.sections[at + 1].blocks.at(-1).code);
      const pasted = fightWith([{ ...FIGHT.sides.party[0], tactics }]);
      expect((await ask(answerRun, pasted, { trials: 400 })).result.metrics).toEqual(metrics);
    }
  });

  test("does not depend on how many threads there are", async () => {
    const context = { executor: { ...inline, width: 3 }, command: "", warn() {} };
    expect((await answerPlan(draftOf(FIGHT), { trials: 400 }, context)).result).toEqual(report.result);
  });
});

test("one who only wants to live runs from what cannot be beaten, and pays for the flight", async () => {
  const doomed = {
    distance: 30,
    sides: { party: [{ name: "Ada", mov: 9 }], foes: [{ use: "bear", mov: 8, pursues: true }] },
  };
  const [best] = (await ask(answerPlan, doomed, { trials: 160, goal: "alive" })).result.plans;
  expect(best.orders.Ada.style).toBeDefined();
  expect(best.metrics["escaped.party"].value).toBeGreaterThan(0.8);
});

test("where knock-outs are best, the best plan without them is given too, and no two plans have one name", async () => {
  const brawl = {
    sides: {
      party: [{ name: "Ada", skills: { brawl: 70 }, tactics: { plan: ["knock-out"] } }],
      foes: [{ name: "Ox", hp: 25, weapons: ["small club"] }],
    },
  };
  const { plans } = (await ask(answerPlan, brawl, { trials: 800 })).result;
  const knocksOut = ({ orders }) => JSON.stringify(orders).includes("knock-out");
  expect(knocksOut(plans[0])).toBe(true);
  expect(knocksOut(plans.find(({ aim }) => aim === "no knock-outs"))).toBe(false);
  expect(new Set(plans.map(({ aim }) => aim)).size).toBe(plans.length);
});

test("only a fight has a plan", () =>
  expect(ask(answerPlan, { kind: "story", party: [{ name: "Ada" }], scenes: [{ foes: "ghoul" }] })).rejects.toThrow(
    "A plan is for one fight",
  ));

test.each(["balanced", "alive", "win"])("toward %s, no plan is named for what another does better", async (goal) => {
  const foes = [{ use: "cultist", count: 3 }];
  const file = { distance: 20, sides: { party: ["journalist", { use: "beat cop", arrives: 3 }], foes } };
  const { plans } = (await ask(answerPlan, file, { trials: 240, goal })).result;
  const all = (metric) => plans.map(({ metrics }) => metrics[metric].value);
  expect(plans.length).toBeGreaterThan(1);
  for (const { aim, metrics } of plans) {
    if (aim === "win") expect(metrics["win.party"].value).toBe(Math.max(...all("win.party")));
    if (aim === "alive") expect(metrics["anyDead.party"].value).toBe(Math.min(...all("anyDead.party")));
  }
});

test("orders that are pasted over a catalogue entry's own give the odds that were stated", async () => {
  const fight = (tactics) => ({
    sides: { party: [{ use: "sorcerer", hero: true, tactics }], foes: [{ use: "thug", count: 2 }] },
  });
  const { plans } = (await ask(answerPlan, fight({}), { trials: 200 })).result;
  for (const { orders, metrics } of plans) {
    const { result } = await ask(answerRun, fight(orders.Sorcerer), { trials: 200 });
    expect(result.metrics["win.party"].value).toBe(metrics["win.party"].value);
  }
});

test("one who is told to use a knife closes in, though he has a gun", () => {
  const ada = { name: "Ada", weapons: [".38 revolver", "medium knife"], tactics: { weapon: "medium knife" } };
  expect(gistOf(draftOf({ distance: 20, sides: { party: [ada], foes: ["thug"] } }).resolve().scenario)).toMatch(
    /^close in/,
  );
});
