import { describe, expect, test } from "vitest";
import { draftOf } from "../../src/scenario/load/draft.js";
import { ada, bo, chase } from "../sim/chase/support.js";
import { refusalOf } from "./support.js";

const load = (more, edits = []) => draftOf(chase(more)).resolve(edits);
const track = (more) => ({ track: { length: 6, ...more } });
const car = (more) => ({ vehicles: [{ use: "standard car", driver: "Ada", ...more }] });
const doing = (tactics) => ({ quarry: [ada({ tactics })] });

test("a chase has a lead of 2, and stops at a catch, unless it says otherwise", () => {
  const { scenario, warnings } = load({});
  expect(scenario).toMatchObject({ lead: 2, onCatch: "stop", maxRounds: 100, track: { length: 6, yards: 10 } });
  expect(warnings).toEqual([]);
});

test("an obstacle may roll a skill of one's own, which others then have at 1", () => {
  const quarry = [ada({ skills: { parkour: 60 } })];
  const { scenario } = load({ quarry, ...track({ hazards: { at: 3, skill: "Parkour" } }) });
  expect(scenario.track.obstacles).toMatchObject([{ kind: "hazard", skill: "parkour" }]);
});

test("fields beside a catalogue vehicle win", () => {
  expect(load(car({ mov: 15, driver: "ada" })).scenario.vehicles).toEqual([
    { name: "standard car", mov: 15, build: 5, armor: 2, skill: "drive auto", crew: ["Ada"] },
  ]);
});

test("paths reach runners, whole sides, the track and vehicles", () => {
  const paths = { "Ada.mov": "9", "pursuers.mov": "7", "track.hazards.0.at": "4", "vehicles.0.build": "2", lead: "1" };
  const edits = Object.entries(paths).map(([path, value]) => ({ path, value }));
  expect(load({ ...car({}), ...track({ hazards: [{ at: 3, skill: "jump" }] }) }, edits).scenario).toMatchObject({
    quarry: [{ mov: 9 }],
    pursuers: [{ mov: 7 }],
    track: { obstacles: [{ at: 4 }] },
    vehicles: [{ build: 2 }],
    lead: 1,
  });
});

describe("what makes no sense is refused", () => {
  test.each([
    [track({ hazards: [{ at: 7, skill: "jump" }] }), "track.hazards[0].at: segment 7 is off the track"],
    [track({ hazards: [{ at: 0, skill: "jump" }] }), "nobody enters segment 0"],
    [track({ hazards: [{ at: 3, skill: "jump" }], barriers: [{ at: 3, hp: 5 }] }), "segment 3 already has a hazard"],
    [track({ hazards: [{ skill: "jump" }] }), 'either "at"'],
    [track({ hazards: [{ at: 3, chance: 5, skill: "jump" }] }), 'either "at"'],
    [track({ hazards: [60, 50].map((chance) => ({ chance, skill: "jump" })) }), "come to 110%"],
    [track({ hazards: [{ at: 3, skill: "jmup" }] }), 'Did you mean "jump"?'],
    [track({ barriers: [{ at: 3 }] }), "nobody could get past this"],
    [track({ length: 1001 }), "past the limit of 1,000"],
    [{ lead: 6 }, "has already escaped"],
    [{ lead: 0 }, "from 1"],
    [{ pursuers: [] }, "has nobody in it"],
    [car({ driver: "Adda" }), 'Did you mean "Ada"?'],
    [car({ passengers: ["Bo"] }), "not on the driver's side"],
    [car({ passengers: ["Ada"] }), "already has a seat"],
    [{ vehicles: [{ driver: "Ada", mov: 12 }] }, 'needs "mov" and "build"'],
    [doing({ caution: 3 }), "past the limit of 2"],
    [doing({ defend: "best" }), 'cannot play "best"'],
    [doing({ waitFor: "Bo" }), "nobody delays"],
    [doing({ plan: ["check"] }), "no check to make"],
  ])("%j", (more, words) => {
    expect(refusalOf(() => load(more))).toContain(words);
  });
});

describe("what is probably a slip is warned of", () => {
  test.each([
    [doing({ caution: 1 }), "nothing to roll for"],
    [doing({ breakBarriers: true }), "no barrier has hit points"],
    [{ pursuers: [bo({ tactics: { maneuver: "hold" } })] }, "onCatch: fight"],
    [{ pursuers: [bo({ weapons: [".38 revolver"], tactics: { weapon: ".38 revolver" } })] }, "never be fired"],
    [{ getaway: "stealth" }, "tries the getaway"],
    [track({ hazards: [{ at: 3, skill: "drive auto" }] }), "Ada is on foot"],
    [car({}), "its own MOV of 14"],
    [car({ use: "truck", skill: "pilot" }), 'Ada has no value for "pilot"'],
  ])("%j", (more, words) => {
    expect(load(more).warnings.join("\n")).toContain(words);
  });
});
