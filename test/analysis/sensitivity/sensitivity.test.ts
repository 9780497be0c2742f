import { expect, test } from "vitest";
import { betterWay } from "../../../analysis/sensitivity/better.js";
import { COLOURS } from "../../../reports/charts/theme.js";
import { SWITCH_NAMES, SWITCHES } from "../../../sim/scenario/switches.js";
import { answerRun } from "../../../src/api/run.js";
import { answerRunAsAsked } from "../../../src/api/run.js";
import { scenarioOf } from "../../support/scripted.js";
import { ask, TIE } from "../../support/variants.js";

const weigh = (settings) => ask(answerRunAsAsked, TIE, { sensitivity: true, ...settings });
const labels = (entries) => entries.map(({ label }) => label);

test("changes are ranked by size, every switch is tried, and the run's own figures stay as they were", async () => {
  const { sensitivity, ...run } = (await weigh({ trials: 300 })).result;
  expect(run).toEqual((await ask(answerRunAsAsked, TIE, { trials: 300 })).result);
  const sizes = sensitivity.changes.map(({ difference }) => Math.abs(difference["win.party"].value));
  expect(sizes).toEqual(sizes.toSorted((one, other) => other - one));
  expect(labels(sensitivity.changes)).toEqual(
    expect.arrayContaining(["+10 brawl", "+1 armor", "one more ally like Ada"]),
  );
  expect(labels(sensitivity.leftOut)).toEqual(expect.arrayContaining(["+10 dodge", "thrownBonus=half"]));
  const tried = labels([...sensitivity.changes, ...sensitivity.leftOut]).map((label) => label.split("=")[0]);
  const switches = SWITCH_NAMES.filter((name) => SWITCHES[name].affects.some((kind) => kind === "combat"));
  expect(tried).toEqual(expect.arrayContaining(switches));
});

test("each exact change is what --set would make of it", async () => {
  const set = { "Ada.hp": 4, "Bo.hp": 4, "Ada.weapons": ["rapier"] };
  const winWith = async (more) =>
    (await ask(answerRun, TIE, { exact: true, set: { ...set, ...more } })).result.metrics["win.party"].value;
  const { changes, leftOut } = (await weigh({ exact: true, set })).result.sensitivity;
  const gain = (name) => changes.find(({ label }) => label === name).difference["win.party"].value;
  const base = await winWith({});
  expect(gain("+10 sword")).toBeCloseTo((await winWith({ "Ada.skills.sword": 30 })) - base, 9);
  expect(gain("+1 armor")).toBeCloseTo((await winWith({ "Ada.armor": 1 })) - base, 9);
  expect(leftOut).toContainEqual({ label: "luck=core", group: "rules", reason: "cannot be solved exactly" });
  expect(leftOut).toContainEqual({
    label: "reckless (fight back, never flee)",
    group: "players",
    reason: "is so already",
  });
});

test("the CSV names each change in a column of its own, empty for the run itself", async () => {
  const [head, first, ...rest] = (await weigh({ trials: 50 })).rows;
  const at = head.indexOf("change");
  expect(first[at]).toBeNull();
  expect(rest.map((row) => row[at])).toContain("with +1 armor");
});

const BRAWL = {
  sides: { party: [{ use: "veteran" }, { use: "doctor" }], foes: [{ use: "thug", count: 3 }, { use: "dog" }] },
};

test("the players, the Keeper and the switches have a list each, and no switch leads the report", async () => {
  const { answer, sections, result } = await ask(answerRunAsAsked, BRAWL, { sensitivity: true, trials: 150 });
  const { changes, better } = result.sensitivity;
  const of = (wanted) => labels(changes.filter(({ group }) => group === wanted));
  expect(of("players")).toEqual(
    expect.arrayContaining(["sensible play", "gang up on the weakest", "go for Dog first"]),
  );
  expect(of("keeper")).toEqual(expect.arrayContaining(["one Thug fewer", "no Dog", "foes gang up on the weakest"]));
  expect(of("rules")).toEqual(labels(changes).filter((label) => label.includes("=")));
  expect(answer).toMatch(/Best for the players: [^=]* raises [^=]* The Keeper's strongest lever: [^=]*$/);
  expect(better).toEqual({ "win.party": "higher", "anyDead.party": "lower" });
  const colours = sections[1].blocks.slice(0, 2).map(({ chart }) => {
    const { value, colour } = chart.spec(760).data.values.find(({ words }) => words.startsWith("one Thug fewer"));
    return [Math.sign(value), colour];
  });
  expect(colours).toEqual([
    [1, COLOURS.blue],
    [-1, COLOURS.blue],
  ]);
});

test("a foe's death is good for the party", () => {
  const ways = ["dead.Thug 1", "win.foes", "dead.Doctor", "rounds"].map((name) => betterWay(name, scenarioOf(BRAWL)));
  expect(ways).toEqual(["higher", "lower", "lower", undefined]);
});

test("in a story, a change of tactics wins over a style's habits, and counts from a baseline that is given", async () => {
  const story = { kind: "story", style: "cautious", party: ["journalist"], scenes: [{ foes: "crocodile" }] };
  const { changes, baseline } = (await ask(answerRunAsAsked, story, { sensitivity: true, trials: 200 })).result
    .sensitivity;
  const { value } = changes.find(({ label }) => label === "reckless (fight back, never flee)").difference.allThrough;
  expect(value).toBeLessThan(-0.5);
  expect(baseline.allThrough.value + value).toBeGreaterThanOrEqual(0);
});

test("in the middle of a round, no other order of play is tried", async () => {
  const midway = { ...TIE, now: { round: 2, turn: "Ada" } };
  const { leftOut } = (await ask(answerRunAsAsked, midway, { sensitivity: true, trials: 50 })).result.sensitivity;
  expect(leftOut.find(({ label }) => label === "initiative=skill").reason).toContain("who has acted");
});
