import { compile } from "../../../sim/compile.js";
import { SAN, STATUS, TEMPORARY_HOURS } from "../../../sim/state/slots.js";
import { Status } from "../../../sim/state/values.js";
import { describe, expect, test } from "vitest";
import { Sampler } from "../../../sim/dice/sampler.js";
import { scenarioOf, slotsOf } from "../../support/scripted.js";
import { AMNESIA, FAIL, losing, play, timeline } from "./support.js";

test("an award is dice, and never passes maximum SAN", () => {
  expect(play([{ recover: "1d6" }], [4]).ada.san).toBe(64);
  expect(play([{ recover: "1d6" }], [4], { mythos: 37 }).ada.san).toBe(62);
});

describe("self-help", () => {
  test("gives 1d6 on a passed Sanity check", () => expect(play([{ selfHelp: true }], [60, 5]).ada.san).toBe(65));
  test("costs 1 on a failure, with no bout", () =>
    expect(play([losing(12), { selfHelp: true }], [FAIL, AMNESIA, FAIL]).ada).toMatchObject({ san: 47, bouts: 1 }));
  test.each([
    [false, true],
    [true, false],
  ])("a success with keyConnection %s leaves one insane: %s", (keyConnection, insane) =>
    expect(play([losing(12), { selfHelp: true, keyConnection }], [FAIL, AMNESIA, 10, 1]).mind.isInsane).toBe(insane),
  );
  test.each([
    [false, 0],
    [true, 1],
  ])("with keyConnection %s has %i bonus dice", (keyConnection, dice) =>
    expect(play([{ selfHelp: true, keyConnection }], [FAIL]).asked[0].dice).toBe(dice),
  );
});

describe("a month of care", () => {
  test.each([
    ["private", [95, 3], 63],
    ["private", [96, 6], 54],
    ["institution", [50, 3], 63],
    ["institution", [51], 60],
    ["institution", [95], 60],
    ["institution", [96, 6], 54],
  ])("%s, on %j, leaves SAN %i", (care, script, san) => expect(play([{ care }], script).ada.san).toBe(san));

  const stay = (script) => play([losing(12), { day: 31, care: "institution" }], [FAIL, AMNESIA, script]).mind;
  test("cures on a passed Sanity check after a gain", () => expect(stay([50, 2, 50]).isInsane).toBe(false));
  test("does not cure on a failed one", () => expect(stay([50, 2, 51]).isInsane).toBe(true));
  test("gives no such check without a gain", () => expect(stay([51]).isInsane).toBe(true));
  test("can end in permanent insanity", () =>
    expect(play([{ care: "private" }], [100, 6], { san: 4 }).ada.permanent).toBe(1));
  test("can be kept for the insane", () => expect(play([{ care: "private", onlyInsane: true }], []).asked).toEqual([]));
});

describe("a scene", () => {
  function staged() {
    const { scene } = compile(scenarioOf(timeline([losing(2)])), new Sampler(1));
    const [ada] = scene.characters;
    const playOut = () => {
      scene.events[0].visits[0].play();
      return ada.state[SAN];
    };
    return { ada, scene, playOut };
  }

  test("takes characters as it finds them", () => {
    const { playOut } = staged();
    expect([playOut(), playOut()]).toEqual([58, 56]);
  });
  test("skips the dead", () => {
    const { ada, playOut } = staged();
    ada.state[STATUS] = Status.Killed;
    expect(playOut()).toBe(60);
  });
  test("lets hours pass, and begins a new day at midnight", () => {
    const { ada, scene, playOut } = staged();
    playOut();
    ada.state[TEMPORARY_HOURS] = 5;
    scene.hoursPass(20, 3);
    expect(slotsOf(ada)).toMatchObject({ temporaryHours: 2, dayMargin: 10 });
    scene.hoursPass(23, 1);
    expect(slotsOf(ada)).toMatchObject({ temporaryHours: 1, dayMargin: 11 });
  });
});
