import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { cocsim, tempFolder } from "../../support/cocsim.js";

test.each([
  [[], "scenario.yaml"],
  [["fights/cellar.json"], "fights/cellar.json"],
])("init %j writes %s, which runs with no warning", async (args, file) => {
  const cwd = tempFolder();
  expect((await cocsim(["init", ...args], { cwd })).stderr).toContain(`cocsim run ${file}`);
  const { status, stdout, stderr } = await cocsim(["run", file, "--trials", 100], { cwd });
  expect({ status, stderr }).toEqual({ status: 0, stderr: "" });
  expect(stdout).toContain("A ghoul in the cellar");
});

test("init never overwrites", async () => {
  const cwd = tempFolder({ "scenario.yaml": "mine" });
  expect(await cocsim(["init"], { cwd })).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("already there"),
  });
  expect(readFileSync(join(cwd, "scenario.yaml"), "utf8")).toBe("mine");
});
