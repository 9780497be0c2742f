import { expect, test } from "vitest";
import { lettersWithNoFont, toPng } from "../../../src/cli/files/png.js";

const picture = (name) =>
  toPng(`<svg xmlns="http://www.w3.org/2000/svg" width="40" height="30"><text y="20">${name}</text></svg>`);

test("a letter is said to have no font just where it is drawn as any missing letter is", async () => {
  // The last is too rare for any usual font, so one side of this is tried on every machine.
  const letters = ["霧", "の", "\u{323AF}"];
  const box = await picture("\u{323AE}");
  const pictures = await Promise.all(letters.map(picture));
  const boxes = letters.filter((_, place) => Buffer.compare(pictures[place], box) === 0);
  expect(lettersWithNoFont(`Ада ${letters.join(" ")}`)).toEqual(boxes);
  expect(boxes).toContain("\u{323AF}");
});
