import { execFileSync } from "node:child_process";
import fc from "fast-check";
import { expect, test } from "vitest";
import { commandLine, shellWord } from "../../reports/format/shell.js";
import { duel } from "../cli/batch/support.js";
import { BRIEF, CLI, cocsim, tempFolder } from "../support/cocsim.js";

const inSh = (line) =>
  execFileSync("sh", ["-c", `printf '%s\\0' ${line}`], { encoding: "utf8" })
    .split("\0")
    .slice(0, -1);

/** The words that a program gets from cmd.exe, by Microsoft's rules. Throws where cmd.exe would act on the line. */
function inCmd(line) {
  if (/[&|<>^]/.test(line.replace(/"[^"]*("|$)/g, "")) || /%\w+%/.test(line))
    throw new Error(`cmd.exe acts on ${line}`);
  const unquoted = (_, slashes) => "\\".repeat(slashes.length >> 1) + (slashes.length % 2 ? '"' : "");
  return line.match(/(?:\\"|"(?:\\"|[^"])*"|[^ "])+/g).map((word) => word.replace(/(\\*)"/g, unquoted));
}

const WORDS = [
  ["it's here/a.json", "anyDead.party<=10%", "Dr. Ali.str=3d6*5", "склеп & co (2).yaml", "a^b|c", "#1", "~x"],
  ["run!.yaml", "Run! Hide.yaml", "cost$5 a head.yaml", "%PATH%.yaml", String.raw`C:\My Games\a.yaml`],
  ['Ada.weapons=["small knife"]', "rules=house,pulp", ""],
].flat();

test("a printed command gives the same words in a POSIX shell and in cmd.exe", () => {
  expect(inSh(commandLine(WORDS))).toEqual(WORDS);
  expect(inCmd(commandLine(WORDS))).toEqual(WORDS);
});

test("any word stays text in a POSIX shell, and in cmd.exe unless it is in single quotes", () => {
  const word = fc.string({ unit: fc.constantFrom(...Array.from("ab1я $!%\"'`\\&<(){*-\n")), maxLength: 6 });
  const words = fc.sample(word, { seed: 1, numRuns: 3_000 });
  expect(inSh(commandLine(words))).toEqual(words);
  for (const one of words.filter((each) => !shellWord(each).startsWith("'")))
    expect(inCmd(shellWord(one))).toEqual([one]);
});

test("the commands printed for a file and a name that begin with a dash run as they stand", async () => {
  const cwd = tempFolder({ "-a b.json": duel(["win.party > 99%"], { name: "-Ada" }) });
  const printed = await Promise.all([
    cocsim(["batch", ".", "--out", "out", "--set=-Ada.hp=9"], { cwd }),
    cocsim(["run", "--set=-Ada.hp=9", "--format", "markdown", "--", "-a b.json"], { cwd }),
    cocsim(["init", "--", "-new.yaml"], { cwd }),
  ]);
  const commands = printed.map(({ stdout, stderr }) => /(?<=cocsim )(replay|run) .*/.exec(stdout + stderr)[0]);
  for (const command of commands)
    expect(() =>
      execFileSync(process.execPath, [...BRIEF, CLI, ...inCmd(command), "--trials", "9"], { cwd }),
    ).not.toThrow();
});
