import { describe, expect, test } from "vitest";
import { AMNESIA, FAIL, losing, maddened, MANIA, PASS, PHOBIA, play } from "./support.js";

describe("a Sanity check", () => {
  test("costs the first part on a success", () => expect(play([{ loss: "1/1d4" }], [60]).ada.san).toBe(59));
  test("costs the second on a failure", () => expect(play([{ loss: "1/1d4" }], [61, 3]).ada.san).toBe(57));
  test("costs the most on a fumble", () => expect(play([{ loss: "1/1d8+1" }], [100, FAIL]).ada.san).toBe(51));
  test("fumbles from 96 under SAN 50", () => expect(play([{ loss: "0/1d4" }], [96], { pow: 49 }).ada.san).toBe(45));
  test("is against current SAN", () =>
    expect(play([losing(3), losing(0)], [FAIL, FAIL]).asked[1]).toMatchObject({ skill: 57, dice: 0 }));
  test("is not made by the fearless", () => expect(play([losing(3)], [], { fearless: true }).ada.san).toBe(60));
});

describe("temporary insanity", () => {
  test("comes of passing INT after losing 5 or more", () =>
    expect(play([losing(6)], [FAIL, 35, 4, AMNESIA], { pow: 70 }).ada).toMatchObject({ temporary: 1, bouts: 1 }));
  test("does not come of failing it", () =>
    expect(play([losing(6)], [FAIL, 80], { pow: 70 }).ada).toMatchObject({ temporary: 0, bouts: 0 }));
  test("needs no INT check for 4", () => expect(play([losing(4)], [FAIL]).asked).toHaveLength(1));
  test("makes any further loss a bout, and is no longer for it", () => {
    const { ada, mind } = play([losing(5), losing(1, { hour: 3 })], [maddened(4), FAIL, AMNESIA]);
    expect([ada.bouts, mind.temporaryHours]).toEqual([2, 1]);
  });
  test("brings no bout for a loss of 0", () =>
    expect(play([losing(5), losing(0)], [maddened(4), FAIL]).ada.bouts).toBe(1));
  test("is over exactly that many hours later", () =>
    expect(play([losing(5), losing(1, { hour: 4 })], [maddened(4), FAIL]).ada.bouts).toBe(1));
  test("lasts past midnight and the end of a chapter", () => {
    const events = [losing(5, { hour: 23 }), { day: 2, endChapter: true }, losing(1, { hour: 2 })];
    expect(play(events, [maddened(4), FAIL, AMNESIA]).ada.bouts).toBe(2);
  });
});

describe("indefinite insanity", () => {
  const day = [4, 4, 3, 1].map((loss) => losing(loss));
  test("comes when the day's losses reach a fifth of SAN as it began", () => {
    expect(play(day.slice(0, 3), [FAIL, FAIL, FAIL]).ada.indefinite).toBe(0);
    expect(play(day, [FAIL, FAIL, FAIL, FAIL, AMNESIA]).ada).toMatchObject({ indefinite: 1, temporary: 0, bouts: 1 });
  });
  test("counts afresh from midnight", () => {
    const events = [losing(4, { hour: 23, repeat: 2 }), losing(4, { day: 2, hour: 0 })];
    expect(play(events, [FAIL, FAIL, FAIL]).ada.indefinite).toBe(0);
  });
  test("rounds the fifth down, unless the rules say exact", () => {
    expect(play([losing(4)], [FAIL, AMNESIA], { pow: 24 }).ada.indefinite).toBe(1);
    expect(play([losing(4)], [FAIL], { pow: 24 }, { rules: { indefiniteAt: "exact-fifth" } }).ada.indefinite).toBe(0);
  });
  test("lasts to the chapter's end", () => {
    const events = [losing(12), losing(1, { day: 90 }), { endChapter: true }, losing(1, { day: 91 })];
    expect(play(events, [FAIL, AMNESIA, FAIL, AMNESIA, FAIL]).ada.bouts).toBe(2);
  });
});

test("SAN 0 is permanent insanity, with no bout, no other kind, and nothing after it", () => {
  const events = [losing(70), losing(1), { recover: "1d6" }, { selfHelp: true }, { care: "private" }];
  expect(play(events, [FAIL]).ada).toMatchObject({ san: 0, permanent: 1, indefinite: 0, temporary: 0, bouts: 0 });
});

describe("a Mythos bout", () => {
  const mythos = { mythos: true };
  test("teaches 5 the first time, whatever is known, and then 1", () => {
    const events = [losing(5, mythos), losing(1, mythos), losing(1)];
    expect(play(events, [maddened(4), FAIL, AMNESIA, FAIL, AMNESIA], { mythos: 10 }).ada.mythos).toBe(16);
  });
  test("cuts SAN to the new maximum", () =>
    expect(play([losing(3, mythos)], [FAIL, AMNESIA], { san: 15, mythos: 84 }).ada.san).toBe(10));
  test("can cut it to 0, which is permanent insanity", () =>
    expect(play([losing(1, mythos)], [FAIL, AMNESIA], { san: 4, mythos: 95 }).ada.permanent).toBe(1));
});

test("one kind of creature never takes more than its worst, and another kind starts afresh", () => {
  const events = [{ creature: "ghoul", repeat: 3, every: "1 day" }, { creature: "deep one" }];
  const { of } = play(events, [FAIL, 4, FAIL, 4, FAIL, 4, FAIL, 4]);
  expect(of("sanity loss").map(({ loss }) => loss)).toEqual([4, 2, 0, 4]);
});

test("two bouts in ten leave a phobia or a mania", () => {
  const script = [maddened(4, PHOBIA), FAIL, MANIA, FAIL, PHOBIA, FAIL, 7];
  expect(play([losing(5), losing(1, { repeat: 3 })], script).ada).toMatchObject({ bouts: 4, phobias: 2, manias: 1 });
});

test("a Pulp hero halves the loss of a failed check for twice as much Luck, within the limit", () => {
  const hero = (luckLimit, script) => play([losing(7)], script, { tactics: { luckLimit } }, { rules: "pulp" });
  expect(hero(14, [FAIL]).mind).toMatchObject({ san: 57, luck: 36 });
  expect([hero(13, [FAIL, FAIL]).ada.san, hero(14, [PASS, FAIL]).ada.san]).toEqual([53, 53]);
});

test("each chapter's end takes 1 off what one has got used to in a creature", () => {
  const hag = { creature: "mire hag", loss: "3/3" };
  expect(play([hag, { day: 5, endChapter: true }, { day: 9, ...hag }], [PASS, PASS]).ada.san).toBe(56);
});
