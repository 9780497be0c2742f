import { join } from "node:path";
import { expect, test } from "vitest";
import { importCharacters, loadScenario, run } from "../../../src/index.js";
import { cocsim, cocsimJson, startCocsim, tempFolder } from "../../support/cocsim.js";
import { BLOCKS, encoded, PARTY } from "../../import/support.js";

test("what import prints, pasted into a side, fights as from: does", async () => {
  const { child, ended } = startCocsim(["import", "-"]);
  child.stdin.end(BLOCKS.fan);
  const { status, stdout, stderr } = await ended;
  expect(status).toBe(0);
  expect(stderr).toMatch(/^Warning: \d+ notes on what was derived or not needed\. --notes shows all\.\n$/);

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

test("--notes shows every note, and --now and asItStands keep a sheet's wounds", async () => {
  const side = (more) => `sides:\n  party: [{ from: ivan.txt${more} }]\n  foes: [{ use: ghoul }]\n`;
  const cwd = tempFolder({
    "ivan.txt": BLOCKS.fan.replace("ЗД – 13", "ЗД – 2/13"),
    "fresh.yaml": side(""),
    "hurt.yaml": side(", asItStands: true"),
    "typed.yaml": side(", now: { hp: 2 }"),
  });
  const { stdout, stderr } = await cocsim(["import", "ivan.txt", "--now", "--notes"], { cwd });
  expect(stdout).toContain("now: { hp: 2 }");
  expect(stderr).toContain(`Warning: Иван Петров: "Наган" is taken to be like`);
  const [fresh, hurt, typed] = await Promise.all(
    ["fresh", "hurt", "typed"].map(async (name) =>
      run(loadScenario(join(cwd, `${name}.yaml`)), { trials: 300, workers: 1 }),
    ),
  );
  expect(fresh.warnings.join()).toContain("it fights fresh");
  expect(hurt.warnings.join()).not.toContain("it fights fresh");
  expect(hurt.result.metrics).toEqual(typed.result.metrics);
});

test("a scenario in an older encoding says which it was read as", async () => {
  const cwd = tempFolder({
    "a.yaml": encoded("sides:\n  party: [{ name: Иван Петров }]\n  foes: [ghoul]\n", "windows-1251"),
  });
  const { stdout, stderr } = await cocsim(["run", "a.yaml", "--trials", 10], { cwd });
  expect(stdout).toContain("Иван Петров");
  expect(stderr).toContain("a.yaml: it is read as windows-1251.");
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
