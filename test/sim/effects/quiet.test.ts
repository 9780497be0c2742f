// Effects in timelines, and in a story's rests and Sanity events.
import { describe, expect, test } from "vitest";
import { measure } from "../../../analysis/sampling/measure.js";
import { COURSE } from "../../../sim/sanity/timeline-score.js";
import { cocsim, tempFolder } from "../../support/cocsim.js";
import { inline } from "../../support/inline.js";
import { playScript, scenarioOf } from "../../support/scripted.js";
import { odds } from "../catalog/support.js";

const [ADA, BO] = [
  { name: "Ada", hp: 10 },
  { name: "Bo", hp: 10 },
];
const FALL = { use: "fall", params: { harm: 3 } };
const story = (scenes, more = {}) => ({ kind: "story", party: [ADA, BO], scenes, ...more });

test.each([{ loss: 1 }, { rest: "1 hour", firstAid: false }])(
  "a scene's rule reaches only its `who`: %o",
  async (scene) => {
    const lost = await odds(story([{ ...scene, who: "Ada", sceneRules: [FALL] }]));
    expect([lost["hpLost.Ada"], lost["hpLost.Bo"]]).toEqual([3, 0]);
  },
);

test("one who is elsewhere heals all the same, and is in the next scene", async () => {
  const alone = {
    events: [
      { day: 1, loss: 1, who: "Ada" },
      { day: 3, loss: 1, who: "Ada" },
    ],
  };
  const scenes = [{ loss: 1, sceneRules: [FALL] }, { ...alone, sceneRules: [FALL] }, { loss: 2 }];
  const after = await odds(story(scenes));
  expect([after["hpLost.Ada"], after["hpLost.Bo"], after["san.Bo"]]).toEqual([4, 1, 47]);
});

test("one who is left out of the first scene has her `now` laid over her `start` too", () => {
  const party = [ADA, BO].map((one) => ({ ...one, now: { hp: 5 } }));
  const file = story(
    [
      { loss: 1, who: "Bo" },
      { rest: 0, firstAid: false },
    ],
    { party, houseRules: ["tough heroes"] },
  );
  expect(
    playScript(file, [])
      .of("party")
      .at(-1)
      .party.map(({ hp }) => hp),
  ).toEqual([5, 5]);
});

test("one who is captured in a quiet scene is taken", async () => {
  const seize = { name: "seize", on: "start", do: { exit: "captured", who: "Ada" } };
  const after = await odds(story([{ loss: 0, sceneRules: [seize] }, { loss: 2 }]));
  expect([after["taken.Ada"], after["san.Ada"], after["san.Bo"]]).toEqual([1, 50, 48]);
});

test("two scenes' rules of one name have a limit each", async () => {
  const trap = (hurt) => ({
    loss: 0,
    sceneRules: [{ name: "trap", on: "start", limit: "1 per story", do: { hurt, who: "Ada" } }],
  });
  expect((await odds(story([trap(1), trap(3)])))["hpLost.Ada"]).toBe(4);
});

test.each([[["4 days"]], [["1 day", "1 day", "2 days"]]])(
  "a quick healer gains as much from rests of %j",
  async (rests) => {
    const party = [{ name: "Ada", hp: "2/12", powers: ["quick healer"] }];
    const scenes = rests.map((rest) => ({ rest, firstAid: false }));
    const { stdout } = await cocsim(["replay", "a.json"], { cwd: tempFolder({ "a.json": story(scenes, { party }) }) });
    expect(stdout).toContain("Ada has 10 hit points and SAN");
  },
);

describe("a timeline whose effects wound", () => {
  const events = [{ day: 1, loss: 1 }, { loss: 1 }, { day: 30, loss: "0/1d3" }, { day: 31, loss: 1 }];
  const ruled = (steps, limit) => ({
    houseRules: [{ name: "strain", on: "shock", do: steps, ...(limit && { limit }) }],
  });
  const timeline = (investigators, more) => ({ kind: "sanity", investigators, events, ...more });

  test.each([
    [[ADA], ruled({ hurt: "1d10" })],
    [[ADA, BO], ruled({ hurt: "1d10" })],
    [[ADA, BO], ruled({ exit: "fled" }, "1 per scene")],
    [[ADA], ruled({ exit: "captured" })],
  ])("ends as the same events do in a story: %#", async (party, rules) => {
    const [alone, told] = [await odds(timeline(party, rules)), await odds(story([{ events }], { party, ...rules }))];
    expect([alone["lost.Ada"], alone["san.Ada"]]).toEqual([told["lost.Ada"], told["san.Ada"]]);
  });

  test("has no First Aid from the permanently insane", async () => {
    const medic = { ...BO, pow: 1, skills: { "first aid": 99, medicine: 99 } };
    const fells = { houseRules: [{ name: "fells", on: "shock", if: "san > 40", do: [{ hurt: 6 }, { hurt: 6 }] }] };
    const shocks = [
      { day: 1, who: "Bo", loss: 5 },
      { who: "Ada", loss: 1 },
    ];
    expect((await odds(timeline([ADA, medic], { ...fells, events: shocks })))["lost.Ada"]).toBe(1);
  });

  test("is solved over a year's convalescence", async () => {
    const hurt = { ...ADA, now: { hp: 1, majorWound: true } };
    const year = [
      { day: 1, loss: 1 },
      { day: 365, loss: 1 },
    ];
    expect((await odds(timeline([hurt], { events: year }), 0))["san.Ada"]).toBeCloseTo(48, 9);
  });

  test("passes by one who is out, until she has come round", async () => {
    const after = await odds(timeline([ADA], ruled({ exit: "unconscious" }, "1 per scene")), 0);
    expect(after["san.Ada"]).toBeCloseTo(50 - 1 - (0.46 * 2 + 0.05 * 3) - 1, 9);
  });

  test("is solved for one, and refused where others could tend the dying", async () => {
    const rules = ruled({ hurt: "1d10" });
    const [exact, sampled] = [await odds(timeline([ADA], rules), 0), await odds(timeline([ADA], rules), 20_000)];
    expect(Math.abs(exact["lost.Ada"] - sampled["lost.Ada"])).toBeLessThan(0.014);
    await expect(odds(timeline([ADA, BO], rules), 0)).rejects.toThrow("can be left dying");
  });

  test("says in its answer how many are lost so", async () => {
    const cwd = tempFolder({ "a.json": timeline([ADA], ruled({ exit: "dead" })) });
    const { stdout } = await cocsim(["run", "a.json", "--exact"], { cwd });
    expect(stdout.replaceAll("\n", " ")).toMatch(/100% are dead or taken.* 0% playable/);
  });
});

describe.each([0, 300])("an event is to blame for the insanity that effects make of it, in %d trials", (trials) => {
  test.each([
    ["Ada", { on: "rolled", if: 'check = "sanity" and level > failure', do: { shock: 20 } }],
    ["Bo", { on: "shock", if: "loss = 1", do: { each: "allies", do: { shock: 20, who: "other" } } }],
  ])("of %s", async (who, rule) => {
    const investigators = [ADA, BO].map((one) => ({ ...one, pow: 60 }));
    const events = [{ day: 1, loss: "0/1", who: "Ada" }];
    const timeline = scenarioOf({ kind: "sanity", investigators, events, houseRules: [{ name: "omen", ...rule }] });
    const sampling = { seed: 1, trials, exact: trials === 0 };
    const { metrics, distributions } = await measure({ ...timeline, checkpoints: [0, 1] }, sampling, inline);
    expect(metrics[`indefinite.${who}`].value).toBeGreaterThan(0.2);
    expect(distributions[COURSE.cause("indefinite", who)]).toEqual([metrics[`indefinite.${who}`].value]);
  });
});
