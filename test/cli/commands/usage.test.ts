import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { Refusal } from "../../../sim/refusal.js";
import { COMMANDS } from "../../../src/cli/commands/all.js";
import { runCommandLine } from "../../../src/cli/commands/shared/parse.js";
import { cocsim, ROOT } from "../../support/cocsim.js";

/** What a command would be run with. */
async function parsed(line) {
  let seen;
  const run = async (values, quoted) => void (seen = { values, quoted });
  const spies = Object.entries(COMMANDS).map(([name, load]) => [name, async () => ({ ...(await load()), run })]);
  await runCommandLine(Array.isArray(line) ? line : line.split(" "), Object.fromEntries(spies), "1.0.0");
  return seen;
}

test.each(["1000000", "1e6", "1_000_000", "1,000,000", "0.1E7"])("--trials %s is a million", async (text) => {
  expect((await parsed(`run a.yaml --trials ${text}`)).values.trials).toBe(1_000_000);
});

test("flags are read as typed, before the file or after it", async () => {
  const { values } = await parsed("run --set Ada.dex=3d6*5 --exact 007 --seed=0 --precision 0.07% --set title=a=b");
  expect(values).toMatchObject({ file: "007", exact: true, seed: 0, precision: 0.0007 });
  expect(values.set).toEqual([
    { path: "Ada.dex", value: "3d6*5" },
    { path: "title", value: "a=b" },
  ]);
});

test.each([
  ["run a --seed abc", '--seed must be a whole number from 0 to 9,007,199,254,740,991, not "abc"'],
  ["run a --seed -1", "--seed must be a whole number"],
  ["run a --seed 0x10", "--seed must be a whole number"],
  ["run a --seed=", "--seed must be a whole number"],
  ["run a --seed", "--seed needs a value"],
  ["run a --seed --trials 5", "--seed needs a value"],
  ["run a --seed 1 --seed 1", "--seed is given 2 times"],
  ["run a --trials 0", "--trials must be a whole number from 1"],
  ["run a --trials 1.5", "--trials must be a whole number"],
  ["run a --trials 1,5", "--trials must be a whole number"],
  ["run a --trials 3e9", "to 2,000,000,000"],
  ["run a --workers 0", "--workers must be a whole number from 1"],
  ["run a --trials 5 --precision 1%", "either --trials or --precision"],
  ["run a --precision 0.1", "with its sign, such as 0.1%"],
  ["run a --precision 0%", "from 0.0025% to 50%"],
  ["run a --format jsno", 'Did you mean "json"?'],
  ["run a --rules rulbook", 'Did you mean "rulebook"?'],
  ["run a --set Ada.dex", "PATH=VALUE"],
  ["run a --out=", "--out needs a value"],
  ["run a --exact=no", "--exact takes no value"],
  ["run a --trails 5", 'no option --trails. Did you mean "--trials"?'],
  ["run a --file b", "no option --file"],
  ["run a --constructor 5", "no option --constructor"],
  ["run a -seed 5", 'Did you mean "--seed"?'],
  ["run a b", 'no use for "b"'],
  ["run a -- b", 'no use for "b"'],
  ["run", "FILE is missing"],
  ["rnu a", 'Did you mean "run"?'],
  ["crypt.yaml", 'Did you mean "cocsim run crypt.yaml"?'],
  ["--seed 1 run a", "The command comes first"],
  ["replay a --trial 1 --where draw", "either --trial or --where"],
  ["replay a --trial 0", "--trial must be a whole number from 1"],
  ["odds fifty", "SKILL must be a whole number"],
  ["odds -5", "SKILL must be a whole number"],
  ["list wepons", 'Did you mean "weapons"?'],
])("cocsim %s is refused", async (line, message) => {
  const error = await parsed(line).catch((refusal) => refusal);
  expect(error).toBeInstanceOf(Refusal);
  expect(error.message).toContain(message);
});

test("a report quotes the command for a shell, without what differs between machines", async () => {
  const file = join(process.cwd(), "my fights/crypt.yaml");
  const flags = ["--workers", "2", "--set", "O'Hara.dex=3d6*5", "--out", "x", "--format", "csv", "--exact"];
  expect((await parsed(["run", file, ...flags])).quoted).toBe(
    `cocsim run "my fights/crypt.yaml" --exact --set "O'Hara.dex=3d6*5"`,
  );
  expect((await parsed(["run", join(process.cwd(), "../elsewhere/a.yaml")])).quoted).toBe("cocsim run a.yaml");
});

test("bad usage ends with status 2 and a message on standard error alone", async () => {
  const { status, stdout, stderr } = await cocsim(["odds", "50", "--bonsu", "1"]);
  expect({ status, stdout }).toEqual({ status: 2, stdout: "" });
  expect(stderr).toMatch(/^odds has no option --bonsu\. Did you mean "--bonus"\?\n.*--help\.\n$/);
});

test("--version is the package's", async () => {
  const { version } = JSON.parse(readFileSync(join(ROOT, "package.json"), "utf8"));
  expect(await cocsim(["--version"])).toEqual({ status: 0, stdout: `${version}\n`, stderr: "" });
});

test("help lists every command, and a command's help has its options and examples", async () => {
  const [all, one] = await Promise.all([cocsim([]), cocsim(["run", "--help"])]);
  for (const load of Object.values(COMMANDS)) expect(all.stdout).toContain(`cocsim ${(await load()).usage}`);
  expect(one.stdout).toMatch(/--precision[^]*Examples:[^]*cocsim run /);
  expect([all.status, one.status]).toEqual([0, 0]);
});
