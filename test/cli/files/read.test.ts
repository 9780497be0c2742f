import { join } from "node:path";
import { expect, test } from "vitest";
import { readText } from "../../../src/cli/files/read.js";
import { tempFolder } from "../../support/cocsim.js";

test("a file may fill the limit, but not pass it", () => {
  const folder = tempFolder({ full: "x".repeat(1e6), over: "x".repeat(1e6 + 1) });
  expect(readText(join(folder, "full"), 1e6)).toHaveLength(1e6);
  expect(() => readText(join(folder, "over"), 1e6)).toThrow("limit of 1 MB");
});

test.each(["crpyt.yaml", "crypt", "Crypt.yml"])("%s is met with the name of the file beside it", (typed) => {
  const folder = tempFolder({ "crypt.yaml": "", "attic.yaml": "" });
  expect(() => readText(join(folder, typed), 100)).toThrow('no such file or folder. Did you mean "crypt.yaml"?');
});

test("a folder is not a file", () => expect(() => readText(tempFolder(), 100)).toThrow("it is a folder"));
