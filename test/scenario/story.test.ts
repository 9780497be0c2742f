import { describe, expect, test } from "vitest";
import { draftOf, readDraft } from "../../src/scenario/load/draft.js";

const PARTY = [{ name: "Ada", tactics: { fleeAtHp: 3 } }, { name: "Dr. Ali" }];
const load = (scenes, edits = {}, party = PARTY) =>
  draftOf({ kind: "story", party, scenes }).resolve(Object.entries(edits).map(([path, value]) => ({ path, value })));
const scenesOf = (...given) => load(...given).scenario.scenes;
const names = (members) => members.map(({ name }) => name);
const sidesOf = ({ sides }) => Object.fromEntries(sides.map(({ name, members }) => [name, names(members)]));
const track = { length: 8 };
const ghouls = (count) => [{ use: "ghoul", count }];

describe("forms of a scene", () => {
  test.each([
    [{ foes: "ghoul" }, { kind: "combat", sides: { foes: ["ghoul"] } }],
    [{ foes: "ghoul" }, { kind: "fight", sides: { party: [], foes: ["ghoul"] } }],
    [{ foes: "ghoul" }, { sides: { party: ["Ada", "dr. ali"], foes: ["ghoul"] } }],
    [{ foes: "ghoul", distance: 5 }, { combat: { foes: ["ghoul"], distance: 5 } }],
    [{ foes: "ghoul" }, { fight: ["ghoul"] }],
    [{ foes: "ghoul", allies: "cultist" }, { sides: { party: ["cultist"], foes: ["ghoul"] } }],
    [{ loss: "1/1d6" }, { kind: "sanity", events: [{ loss: "1/1d6" }] }],
    [{ loss: "1/1d6" }, { sanity: [{ day: 1, loss: "1/1d6" }] }],
    [
      { loss: "1/1d6", who: "Ada" },
      { who: "Ada", events: [{ loss: "1/1d6" }] },
    ],
    [
      { track, pursuers: "ghoul" },
      { kind: "chase", track, quarry: "party", pursuers: ["ghoul"] },
    ],
    [{ track, pursuers: "ghoul", who: "Ada" }, { chase: { track, quarry: [{ name: "Ada" }], pursuers: ["ghoul"] } }],
    [
      { track, quarry: "ghoul" },
      { track, quarry: ["ghoul"], pursuers: "party" },
    ],
    [{ rest: 7 }, { rest: "1 week" }],
    [{ rest: 7 }, { kind: "rest", days: 7 }],
    [{ rest: 7 }, { rest: { days: 7 } }],
    [{ rest: 7 }, { kind: "rest", for: "7 days" }],
    [
      { rest: 7, title: "Home" },
      { rest: 7, name: "Home" },
    ],
  ])("%j may be written %j", (short, long) => {
    expect(scenesOf([long])).toEqual(scenesOf([short]));
  });

  test("sides keep their names and order, with the party first unless it is placed", () => {
    expect(sidesOf(scenesOf([{ sides: { cult: "cultist", dead: "ghoul" } }])[0])).toEqual({
      party: ["Ada", "Dr. Ali"],
      cult: ["Cultist"],
      dead: ["Ghoul"],
    });
    expect(scenesOf([{ sides: { dead: "ghoul", investigators: [] } }])[0].ours).toBe(1);
  });

  test("names recur from scene to scene, and are numbered afresh", () => {
    expect(scenesOf([{ foes: ghouls(2) }, { foes: ghouls(1) }]).map((scene) => sidesOf(scene).foes)).toEqual([
      ["Ghoul 1", "Ghoul 2"],
      ["Ghoul 1"],
    ]);
  });

  test("pursuers who are written just as in the fight are those very foes, and others are new", () => {
    const carried = (pursuers) => scenesOf([{ foes: "ghoul" }, { track, pursuers }])[1].carried;
    expect([carried("ghoul"), carried({ use: "ghoul", mov: 12 })]).toEqual([["Ghoul"], []]);
  });
});

describe("time", () => {
  const times = (...scenes) =>
    scenesOf(scenes)
      .at(-1)
      .events.map(({ time }) => [Math.floor(time / 24), time % 24]);
  const [evening, loss] = [{ hour: 21, loss: "0/1" }, "0/1"];

  test("an event with no time happens when the story has reached", () => {
    expect(times(evening, { rest: 2 }, { events: [{ loss }, { loss }] })).toEqual([
      [3, 21],
      [3, 21],
    ]);
  });

  test("an hour that is past is the next day's", () => {
    expect(times(evening, { hour: 3, loss })).toEqual([[2, 3]]);
  });

  test("a day is the story's, unless it is past, when the scene's days count from today", () => {
    expect(times({ rest: 7 }, { day: 10, loss })).toEqual([[10, 0]]);
    expect(
      times(
        { rest: 7 },
        {
          events: [
            { day: 1, loss },
            { day: 3, loss },
          ],
        },
      ),
    ).toEqual([
      [8, 0],
      [10, 0],
    ]);
  });
});

describe("paths", () => {
  const scenes = [{ title: "The crypt", foes: ghouls(2) }, { track }, { rest: 1 }, { foes: ghouls(1) }];

  test("an investigator changes in every scene", () => {
    const [fight, chase] = scenesOf(scenes, { "Dr. Ali.skills.dodge": 70 });
    const dodges = [fight.sides[0].members, chase.quarry, chase.fight.sides[0].members].map(
      (all) => all[1].skills.dodge.flat,
    );
    expect(dodges).toEqual([70, 70, 70]);
  });

  test("a foe's name means it in every scene, and a scene's path in that one", () => {
    const counts = (edits) =>
      scenesOf(scenes, edits).flatMap((scene) => (scene.sides ? scene.sides[1].members.length : []));
    expect(counts({ "Ghoul.count": 3 })).toEqual([3, 3]);
    expect(counts({ "scenes.The crypt.foes.ghoul.count": 4 })).toEqual([4, 1]);
    expect(scenesOf(scenes, { "Ghoul.count": 3 })[1].pursuers).toHaveLength(3);
  });

  test("a scene's field is reached by its place or its title", () => {
    const edited = scenesOf(scenes, { "scenes[2].rest": "0", "scenes.1.lead": 4, "scenes.the crypt.distance": 9 });
    expect([edited[2].hours, edited[1].lead, edited[0].distance]).toEqual([0, 4, 9]);
  });
});

describe("faults", () => {
  test.each([
    [[], "there are no scenes"],
    [[{ title: "Nothing" }], "nothing happens in this scene"],
    [
      [{ foes: "ghoul", loss: "1/1d6" }],
      "scenes[0].loss: this goes with a scene of Sanity events, and this is a fight",
    ],
    [[{ kind: "combat" }], "there is nobody to fight"],
    [[{ track }], "list the pursuers"],
    [[{ pursuers: "ghoul" }], "a chase needs a track"],
    [[{ kind: "rest" }], "this rest needs a length"],
    [[{ rest: -1 }], "cannot be shorter"],
    [[{ rest: 1, days: 2 }], "its length twice"],
    [[{ rest: "999 years" }], "past the limit"],
    [[{ foes: "ghoul", who: "Adda" }], 'Did you mean "Ada"'],
    [[{ foes: "ghoul", who: "caught" }], "only a fight straight after a chase"],
    [[{ foes: [{ name: "ada", hp: 3 }] }], 'there is already someone called "ada"'],
    [[{ foes: "ghoul", tactics: { defend: "best" } }], 'a story cannot play "best"'],
    [[{ foes: "ghoul", tactics: { luckLimit: 3 } }], "holds for the whole story"],
    [
      [
        { hour: 21, loss: "0/1" },
        { day: 1, hour: 3, loss: "0/1" },
      ],
      "time runs backwards",
    ],
    [Array.from({ length: 101 }, () => ({ rest: 1 })), "limit of 100 scenes"],
  ])("are refused: %#", (scenes, message) => {
    expect(() => load(scenes)).toThrow(message);
  });

  test("are placed on their line", () => {
    const text = "kind: story\nparty: [{ name: Ada }]\nscenes:\n  - rest: 1\n  - loss: 1/1d6\n    every: 2 days\n";
    expect(() => readDraft(text, { file: "s.yaml" }).resolve()).toThrow(
      /^s.yaml:6:\d+ {2}scenes\[1\].every: this needs an end/,
    );
  });

  test("a chase that nobody would flee to is warned of", () => {
    expect(load([{ foes: "ghoul" }, { track }]).warnings).toEqual([]);
    expect(load([{ foes: "ghoul" }, { track }], {}, [{ name: "Ada" }]).warnings[0]).toContain('"who: everyone"');
  });

  test("a weapon is warned of only where no fight has a use for it", () => {
    const party = [{ name: "Ada", weapons: ["small knife", ".38 revolver"] }];
    expect(load([{ foes: "ghoul" }], {}, party).warnings[0]).toContain("never be used");
    expect(load([{ foes: "ghoul" }, { foes: "ghoul", distance: 20 }], {}, party).warnings).toEqual([]);
  });
});

test("a rest may be counted in weeks", () => {
  expect(scenesOf([{ rest: { weeks: 2, days: 1 } }])[0].hours).toBe(15 * 24);
});
