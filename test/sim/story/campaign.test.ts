import { describe, expect, test } from "vitest";
import { findCauses } from "../../../analysis/why/why.js";
import { BOUTS } from "../../../sim/scenario/position.js";
import { inline } from "../../support/inline.js";
import { scenarioOf } from "../../support/scripted.js";
import { ada, bo, FAIL, HIT, MISS, PASS, story, tell, thug } from "../../support/stories.js";

const REPLACED = { replace: true };
const slain = { foes: [thug(13)] };
const doom = { loss: 99 };

describe("replacement", () => {
  test("follows the dead, the taken and the mad, and counts each", () => {
    const taken = { foes: [thug(5, { attacks: 3 })] };
    const { metrics, who } = tell([ada()], [slain, taken, doom, { rest: 1 }], [HIT, HIT, HIT, HIT], REPLACED);
    expect(metrics).toMatchObject({ "lost.Ada": 3, "lostTo.death": 1, "lostTo.capture": 1, "lostTo.madness": 1 });
    expect(metrics).toMatchObject({ "scene2.lost": 1, "dead.Ada": 1, "permanent.Ada": 1, "through.Ada": 0 });
    expect(who("Ada")).toMatchObject({ hp: 12, san: 50, status: 0 });
  });

  test("comes between the events of a scene, whose costs are those of all its characters", () => {
    const { metrics } = tell([ada()], [{ events: [doom, doom, { loss: 1 }] }], [], REPLACED);
    expect(metrics).toMatchObject({ "lost.Ada": 2, "scene1.lost": 2, "scene1.sanLost": 101, "san.Ada": 49 });
  });

  test("brings a loaded gun", () => {
    const gun = { name: "gun", skill: 50, damage: 1, range: 10, capacity: 1, spare: 0 };
    const shot = { foes: [thug(0, { dex: 10 })] };
    const { of } = tell([ada({ weapons: [gun] })], [shot, doom, shot], [HIT, HIT], REPLACED);
    expect(of("wound").map((wound) => wound.with)).toEqual(["gun", "gun"]);
  });

  test("puts nobody into the chase after the fight", () => {
    const { metrics } = tell([ada()], [slain, { track: { length: 5 } }], [HIT], REPLACED);
    expect(metrics).toMatchObject({ "scene2.played": 0, "lost.Ada": 1 });
  });

  test("is for those who ask alone", () => {
    const { metrics } = tell([ada(REPLACED), bo()], [doom, doom], []);
    expect(metrics).toMatchObject({ "lost.Ada": 2, "lost.Bo": 1, lost: 3 });
  });

  test("leaves why with each player's first death", async () => {
    const scenes = ["Axeman", "Bowman"].map((name) => ({ foes: [thug(13, { name, hp: 999 })] }));
    const scenario = scenarioOf(story([ada()], scenes, REPLACED));
    const { deaths, metrics } = await findCauses(scenario, { seed: 1, trials: 50 }, inline);
    expect([metrics["lost.Ada"].value, deaths]).toMatchObject([2, [{ who: "Ada", by: "Axeman", value: 1 }]]);
  });
});

describe("what lasts", () => {
  const brawl = { foes: [thug(0, { dex: 10 })] };
  const maddened = [{ loss: 10 }, BOUTS.indexOf("mania")];

  test.each([
    ["a fight with its object", [{ ...brawl, trigger: "mania" }], -1],
    [
      "a chase with its object",
      [
        {
          pursuers: [thug(0, { dex: 10 })],
          track: { length: 5, hazards: [{ at: 3, skill: "jump" }] },
          trigger: "both",
        },
      ],
      -1,
    ],
    ["a fight without it", [brawl], 0],
    ["a fight after the chapter's end", [{ endChapter: true }, { ...brawl, trigger: "mania" }], 0],
  ])("a mania gained earlier, in %s", (_, later, dice) => {
    expect(tell([ada()], [maddened[0], ...later], [maddened[1]]).next).toMatchObject({ who: "Ada", dice });
  });

  test("a tome that was read in one scene is studied in another", () => {
    const tome = { name: "Diary", loss: 1, initial: 2, full: 5 };
    expect(tell([ada()], [{ tome }, { rest: 7 }, { tome, study: true }], []).metrics["mythos.Ada"]).toBe(7);
  });

  test("what a spell took is missing in the next fight", () => {
    const { who, metrics } = tell([ada()], [{ cast: { magicPoints: 13 } }, brawl], []);
    expect([who("Ada").mp, who("Ada").hp, metrics["scene1.hpLost"]]).toEqual([0, 9, 3]);
  });

  test.each([
    ["story", [], 2, -1],
    ["scene", [], 0, 0],
    ["story", [doom], 0, 0],
  ])("a counter and a condition that last the %s, with %j between", (lasts, between, kills, dice) => {
    const curse = {
      name: "curse",
      counters: { kills: { lasts } },
      conditions: { cursed: { lasts, effects: [{ on: "roll", do: "dice -= 1" }] } },
      on: "foe down",
      do: ["kills += 2", "cursed = 3"],
    };
    const played = tell([ada({ powers: [curse] })], [brawl, ...between, brawl], [HIT], REPLACED);
    expect([played.who("Ada")["counter kills"], played.next.dice]).toEqual([kills, dice]);
  });
});

describe("the stabilised", () => {
  const party = [ada({ now: { status: "dying" } }), bo()];
  const fought = { foes: [thug(0, { dex: 10 })] };
  /** Bo fells the thug, Ada holds on, and First Aid works. */
  const saved = [HIT, PASS, 1];

  test("roll CON each hour after Medicine fails, and may die of it, which is a shock to a friend", () => {
    const script = [saved, MISS, PASS, MISS, FAIL, MISS, FAIL, FAIL, 3];
    const { metrics } = tell(party, [fought, { rest: 1 }], script, { houseRules: ["a friend's death"] });
    expect(metrics).toMatchObject({ "dead.Ada": 1, "scene2.lost": 1, "san.Bo": 47 });
  });

  test("roll nothing with a doctor at hand", () => {
    expect(tell(party, [fought, { rest: "1 hour", doctor: true }], [saved, 2]).who("Ada")).toMatchObject({
      hp: 2,
      status: 0,
    });
  });
});
