import { expect, test } from "vitest";
import { playScript } from "../../support/scripted.js";
import { AMNESIA, FAIL, PHOBIA, play, timeline } from "./support.js";

const REPLACED = { replace: true };
const doom = { loss: 99 };

test("the lost are followed by a fresh sheet before the next event, and counted", () => {
  const { ada } = play([doom, doom, { loss: 1 }], [], REPLACED);
  expect(ada).toMatchObject({ lost: 2, san: 59, permanent: 1 });
});

test("one who is lost at the last event is counted, and not followed", () => {
  expect(play([doom], [], REPLACED).ada).toMatchObject({ lost: 1, san: 0 });
});

test("the scenario's replace holds for all but those who say otherwise", () => {
  const investigators = [{ name: "Ada" }, { name: "Bo", replace: false }];
  const { metrics } = playScript(timeline([doom, doom], {}, { investigators, ...REPLACED }), []);
  expect(metrics).toMatchObject({ "lost.Ada": 2, "lost.Bo": 1, lost: 3, anyLost: 1 });
});

test("the newcomer has none of the madness, Mythos or phobias, which are still counted", () => {
  const { ada, mind } = play([{ loss: 12, mythos: true }, doom, { learn: 0 }], [PHOBIA], REPLACED);
  expect(mind).toMatchObject({ isInsane: false, phobias: 0, hadMythosBout: 0, dayMargin: 12 });
  expect(ada).toMatchObject({ mythos: 0, indefinite: 1, bouts: 1, phobias: 1 });
});

test("the newcomer is used to no creature, and has read no tome", () => {
  const both = [{ creature: "rat", loss: "0/4" }, { tome: { name: "Diary", loss: 1, initial: 2 } }];
  expect(play([...both, doom, ...both], [FAIL, FAIL], REPLACED).ada).toMatchObject({ san: 55, mythos: 2 });
});

test("the newcomer is rolled afresh, and has no now", () => {
  const { ada } = play([doom, { loss: 1 }], [40, 70], { pow: "3d6*5", now: { san: 9 }, ...REPLACED });
  expect(ada.san).toBe(69);
});

test("the newcomer has its own counters and start", () => {
  const charm = {
    name: "charm",
    counters: { charges: 1 },
    on: "shock",
    if: "charges",
    do: ["charges = 0", "loss = 0"],
  };
  const { ada } = play([doom, doom, doom, { loss: 12 }], [AMNESIA], { powers: [charm], ...REPLACED });
  expect(ada).toMatchObject({ lost: 1, san: 48 });
});
