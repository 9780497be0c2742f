import { expect, test } from "vitest";
import { importCharacters } from "../../../src/index.js";
import { cocsim, cocsimJson, startCocsim, tempFolder } from "../../support/cocsim.js";
import { BLOCKS, PARTY } from "../../import/support.js";

test("what import prints, pasted into a side, fights as from: does", async () => {
  const { child, ended } = startCocsim(["import", "-"]);
  child.stdin.end(BLOCKS.fan);
  const { status, stdout, stderr } = await ended;
  expect(status).toBe(0);
  expect(stderr).toContain(`Warning: Иван Петров: "Наган" is taken to be like`);

  const scenario = (party) => `sides:\n  party:\n${party.replace(/^(?=.)/gm, "    ")}\n  foes: [{ use: mook }]\n`;
  const cwd = tempFolder({
    "ivan.txt": BLOCKS.fan,
    "pasted.yaml": scenario(stdout),
    "from.yaml": scenario("- from: ivan.txt"),
  });
  const [pasted, from] = await Promise.all(
    ["pasted.yaml", "from.yaml"].map((file) => cocsimJson(["run", file, "--trials", 500], { cwd })),
  );
  expect(pasted.metrics["win.party"].value).toBeGreaterThan(0.5);
  expect(from.metrics).toEqual(pasted.metrics);
});

test("its JSON is the library's result", async () => {
  const printed = await cocsimJson(["import", "party.csv"], { cwd: tempFolder({ "party.csv": PARTY }) });
  expect(printed.combatants[0]).toMatchObject({ name: "Ada", hp: 12, db: "0", weapons: [{ skill: 45 }] });
  expect(printed.combatants).toEqual(importCharacters(PARTY).result.combatants);
});

test("a file with no character is refused with the reason", async () => {
  const ending = await cocsim(["import", "diary.txt"], { cwd: tempFolder({ "diary.txt": "It rained all day." }) });
  expect(ending).toMatchObject({
    status: 2,
    stdout: "",
    stderr: expect.stringContaining("diary.txt: no character found"),
  });
});
