import { describe, expect, test } from "vitest";
import { formatSanityLoss } from "../../sim/dice/parse-dice.js";
import { draftOf } from "../../src/scenario/load/draft.js";
import { refusalOf } from "./support.js";

const investigators = [{ name: "Ada" }, { name: "Student", count: 2 }];
const read = (events, edits = []) => draftOf({ kind: "sanity", investigators, events }).resolve(edits);
const first = (event) => read([event]).scenario.happenings[0];
/** Each event as "day:hour", with a letter for the written event. */
const times = (events, edits = []) =>
  read(events, edits)
    .scenario.events.map(({ time, happening }) => `${"abcd"[happening]}${Math.floor(time / 24)}:${time % 24}`)
    .join(" ");
const loss = "0/1";

describe("time", () => {
  test("the day is as the one before, and so is the hour on that day", () =>
    expect(times([{ loss, day: 2, hour: 9 }, { loss }, { loss, day: 2 }, { loss, day: 3 }])).toBe(
      "a2:9 b2:9 c2:9 d3:0",
    ));
  test("a lone event needs no day", () => expect(times([{ loss }])).toBe("a1:0"));
  test.each(["21:00", "9pm", "9 PM", "21"])("%s is hour 21", (hour) => expect(times([{ loss, hour }])).toBe("a1:21"));
  test.each([
    [{ repeat: 2 }, "a1:0 a1:0"],
    [{ repeat: 2, every: "3 days" }, "a1:0 a4:0"],
    [{ repeat: 2, every: "Two Weeks" }, "a1:0 a15:0"],
    [{ repeat: 2, every: "30hours" }, "a1:0 a2:6"],
    [{ every: "week", for: "3 weeks" }, "a1:0 a8:0 a15:0"],
    [{ repeat: "twice a week", for: "2 weeks" }, "a1:0 a4:0 a8:0 a11:0"],
    [{ repeat: "3 times per day", for: "a day" }, "a1:0 a1:8 a1:16"],
  ])("%j", (repeats, expected) => expect(times([{ loss, ...repeats }])).toBe(expected));
  test("two shocks a week for six months are 52", () =>
    expect(read([{ loss, repeat: "twice a week", for: "6 months" }]).scenario.events).toHaveLength(52));
  test("care repeats monthly", () => expect(times([{ care: "private", repeat: 2 }])).toBe("a1:0 a31:0"));
  test("repeats are merged with later events in time order", () =>
    expect(
      times([
        { loss, day: 1, repeat: 3, every: "2 days" },
        { loss, day: 3 },
      ]),
    ).toBe("a1:0 a3:0 b3:0 a5:0"));
  test("an event with no day follows the last repeat of the one before, with a warning if it repeats too", () => {
    const twice = { loss, repeat: 2, every: "2 days" };
    expect(times([{ ...twice, day: 1 }, { loss }])).toBe("a1:0 a3:0 b3:0");
    expect(read([{ ...twice, day: 1 }, twice]).warnings.join()).toContain("this starts on day 3");
  });
  test("a group repeats as one, counting days from its own", () => {
    const events = [
      { loss, day: 1, hour: 20 },
      { endChapter: true, day: 3 },
    ];
    expect(times([{ day: 11, repeat: 2, every: "10 days", events }])).toBe("a11:20 b13:0 a21:20 b23:0");
  });
  test("a path reaches an event by its name, and can switch it off", () => {
    const events = [{ loss, day: 4, name: "rats" }, { loss }];
    expect(times(events, [{ path: "events.rats.repeat", value: "0" }])).toBe("b4:0");
  });
});

describe("an event", () => {
  test.each([
    [{ creature: "Deep-One" }, "0/1d6", true],
    [{ creature: "zombie" }, "0/1d8", true],
    [{ creature: "zombie", mythos: false }, "0/1d8", false],
    [{ creature: "ghoul", loss: "1/1d8", mythos: false }, "1/1d8", false],
    [{ creature: "cthulhu" }, "1d10/1d100", true],
    [{ loss: "Mutilated Corpse" }, "1/1d4+1", false],
  ])("%j costs %s", (event, dice, mythos) =>
    expect([formatSanityLoss(first(event).loss), first(event).mythos]).toEqual([dice, mythos]),
  );
  test("befalls everyone, or those named, a counted entry meaning all of it", () => {
    expect(first({ loss }).who).toHaveLength(3);
    expect(first({ loss, who: "student" }).who).toEqual(["Student 1", "Student 2"]);
    expect(first({ who: "Ada", events: [{ loss }] }).who).toEqual(["Ada"]);
  });
});

test.each([
  [[], "there are no events here"],
  [[{ loss }, { loss }], "events[0]: the first of several events needs a day"],
  [
    [
      { loss, day: 2 },
      { loss, day: 1 },
    ],
    "events[1]: time runs backwards",
  ],
  [
    [
      { loss, day: 1, hour: 23 },
      { loss, hour: 2 },
    ],
    'write "day: 2"',
  ],
  [[{ loss, repeat: 10_001 }], "limit of 10,000 events"],
  [[{ repeat: 10_000, events: [{ repeat: 10_000, events: [{ loss, repeat: 10_000 }] }] }], "limit of 10,000 events"],
  [[{ loss, repeat: 9_000, every: "1 year" }], "limit of 100,000 days"],
  [[{ loss, repeat: 0 }], "needs at least one"],
  [[{ loss, repeat: 2, every: 3 }], 'as in "3 days"'],
  [[{ loss, every: "3 days" }], "this needs an end"],
  [[{ loss, for: "3 days" }], "how often"],
  [[{ loss, repeat: "often" }], "twice a week"],
  [
    [
      {
        repeat: 2,
        events: [
          { loss, day: 1 },
          { loss, day: 2 },
        ],
      },
    ],
    "the time between its starts",
  ],
  [[{ loss, events: [{ loss }] }], "a group does not take this"],
  [[{ day: 1 }], "nothing happens here"],
  [[{ loss, recover: 1 }], "Write two events"],
  [[{ recover: 1, mythos: true }], "this goes with loss"],
  [[{ loss: "1d6-2" }], "under 0"],
  [[{ tome: "Necronomicom" }], 'Did you mean "Necronomicon"?'],
  [[{ tome: { name: "Diary", loss: 1, initial: 1 }, study: true }], "needs its figures"],
  [[{ tome: "Necronomicon", learn: 2 }], "Write two events"],
  [[{ loss, study: true }], "this goes with tome"],
  [[{ cast: "Wrak" }], 'Did you mean "Wrack"?'],
  [[{ cast: "Shrivelling" }], "Say how many"],
  [[{ cast: { name: "Rite" } }], "costs nothing"],
  [[{ loss: "corspe" }], 'Did you mean "corpse"?'],
  [[{ creature: "goul" }], 'Did you mean "ghoul"?'],
  [[{ loss, who: "Adda" }], 'Did you mean "Ada"?'],
  [[{ psychoanalysis: "Ada", who: "Ada" }], "their own analyst"],
  [[{ check: "lisen" }], 'Did you mean "listen"?'],
])("%j is refused: %s", (events, message) => expect(refusalOf(() => read(events))).toContain(message));
