import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { Refusal } from "../../../sim/refusal.js";
import { checkWritable, writeFolder } from "../../../src/cli/files/write.js";
import { tempFolder } from "../../support/cocsim.js";

const read = (...path) => readFileSync(join(...path), "utf8");

test("a folder's files are replaced, its subfolders made and its other files left alone", async () => {
  const folder = tempFolder({ "a.txt": "old", "notes.txt": "mine" });
  await writeFolder(folder, new Map(Object.entries({ "a.txt": "new", "charts/b.svg": "b" })));
  expect(readdirSync(folder).sort()).toEqual(["a.txt", "charts", "notes.txt"]);
  expect(["a.txt", "charts/b.svg", "notes.txt"].map((name) => read(folder, name))).toEqual(["new", "b", "mine"]);
});

test("when one file cannot be written, none is", async () => {
  const folder = tempFolder({ "a.txt": "old", "b.txt/inside": "" });
  const files = new Map(Object.entries({ "a.txt": "new", "b.txt": "new" }));
  await expect(writeFolder(folder, files)).rejects.toThrow(/b\.txt is a folder/);
  expect(readdirSync(folder).sort()).toEqual(["a.txt", "b.txt"]);
  expect(read(folder, "a.txt")).toBe("old");
});

test("checking a folder that is yet to be made leaves nothing behind", () => {
  const folder = tempFolder();
  checkWritable(join(folder, "deep/down"));
  expect(readdirSync(folder)).toEqual([]);
});

test.each(["file", "file/below"])("%s is refused as a folder", (path) => {
  expect(() => checkWritable(join(tempFolder({ file: "" }), path))).toThrow(Refusal);
});
