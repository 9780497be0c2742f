import { describe, expect, test } from "vitest";
import { AMNESIA, FAIL, PASS, play } from "./support.js";

const latin = { skills: { "language (latin)": 40 } };
const diary = { name: "Diary", loss: "1d4", initial: 2, full: 5, rating: 10 };

describe("a loss with no slash", () => {
  test("is rolled with no check", () => {
    const { asked, ada } = play([{ loss: "1d10" }], [4]);
    expect(asked).toMatchObject([{ roll: "1d10" }]);
    expect(ada.san).toBe(56);
  });

  test("follows the usual steps", () => {
    expect(play([{ loss: 5, mythos: true }], [PASS, 3, AMNESIA]).ada).toMatchObject({
      san: 55,
      temporary: 1,
      mythos: 5,
    });
    expect(play([{ loss: 12 }], [AMNESIA]).ada).toMatchObject({ indefinite: 1, mythos: 0 });
  });
});

describe("learning", () => {
  test("lowers maximum SAN at once, and the cut is no part of the day's loss", () => {
    expect(play([{ learn: 60 }, { loss: 1 }], []).ada).toMatchObject({ mythos: 60, san: 38, bouts: 0 });
  });

  test("comes after the loss beside it", () => {
    expect(play([{ loss: 2, learn: "1d6" }], [6], { pow: 95 }).ada).toMatchObject({ mythos: 6, san: 93 });
  });

  test("can take the last point of SAN", () => {
    const { ada, of } = play([{ learn: 10 }], [], { mythos: 90 });
    expect(ada).toMatchObject({ mythos: 99, permanent: 1, bouts: 0 });
    expect(of("insanity")).toMatchObject([{ kind: "permanent" }]);
  });
});

describe("a tome", () => {
  test("takes a language roll, then its loss with no check, and gives its first gain", () => {
    const { asked, ada } = play([{ tome: "necronomicon" }], [40, 4], latin);
    expect(asked).toMatchObject([{ skill: 40 }, { roll: "2d10" }]);
    expect(ada).toMatchObject({ san: 56, mythos: 5 });
  });

  test("costs nothing on a failed roll, may be tried again, and is not read twice", () => {
    const { ada } = play([{ tome: "Necronomicon", repeat: 3, every: "1 day" }], [41, 40, 4], latin);
    expect(ada).toMatchObject({ san: 56, mythos: 5 });
  });

  test("is rolled at the event's difficulty, under either name of its language", () => {
    const { ada } = play([{ tome: "Necronomicon", difficulty: "hard" }], [21], { skills: { latin: 40 } });
    expect(ada).toMatchObject({ san: 60, mythos: 0 });
  });

  test("needs no roll where no sheet has its language", () => {
    expect(play([{ tome: "Necronomicon" }], [4]).ada.mythos).toBe(5);
  });

  test("is a Mythos cause", () => {
    expect(play([{ tome: "Necronomicon" }], [12, AMNESIA]).ada).toMatchObject({ indefinite: 1, mythos: 10 });
  });

  test("costs its loss again at a full study, for the full gain, and from its rating on for the first", () => {
    const study = { tome: diary, study: true, day: 30, repeat: 3, every: "30 days" };
    expect(play([{ tome: diary }, study], [1, 2, 3, 4]).ada).toMatchObject({ san: 50, mythos: 2 + 5 + 5 + 2 });
  });

  test("is read in place of the study by one who had failed to", () => {
    const { ada, told } = play(
      [{ tome: "Necronomicon" }, { tome: "Necronomicon", study: true }],
      [FAIL, PASS, 4],
      latin,
    );
    expect(ada).toMatchObject({ san: 56, mythos: 5 });
    expect(told.join()).not.toContain("Studying");
  });

  test("was read beforehand, where the scenario has only its study", () => {
    expect(play([{ tome: "Necronomicon", study: true }], [4], latin).ada).toMatchObject({ san: 56, mythos: 11 });
  });
});

describe("casting", () => {
  const rite = { name: "Rite", magicPoints: 15, sanityCost: 1 };

  test("costs magic points, and SAN with no check", () => {
    expect(play([{ cast: "mindblast" }], [3]).mind).toMatchObject({ mp: 2, san: 57 });
    expect(play([{ cast: { use: "Shrivelling", points: 6 } }], []).mind).toMatchObject({ mp: 6, san: 57 });
  });

  test("takes the cost on the caster's sheet before the catalogue's", () => {
    expect(play([{ cast: "Wrack" }], [], { spells: [{ use: "Wrack", magicPoints: 7 }] }).mind.mp).toBe(5);
  });

  test("takes a shortfall off hit points, but never the last", () => {
    const { mind, of } = play([{ cast: rite, repeat: 2 }], []);
    expect(mind).toMatchObject({ mp: 0, hp: 7, san: 59 });
    expect(of("cannot cast")).toHaveLength(1);
  });

  test.each([
    [1, { mp: 5, hp: 7 }],
    [20, { mp: 12, hp: 8 }],
  ])("finds a magic point back for each hour, and a hit point for each day: at %i:00", (hour, left) => {
    expect(
      play(
        [
          { cast: rite, hour: 20 },
          { day: 2, hour, learn: 0 },
        ],
        [],
      ).mind,
    ).toMatchObject(left);
  });

  test("is a Mythos cause", () => {
    expect(play([{ cast: { sanityCost: 12 } }], [AMNESIA]).ada.mythos).toBe(5);
  });
});
