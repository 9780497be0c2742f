import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { CHOICES, FACTS, OWN_WORDS, SCENE_WORDS, TAGS, TRIGGERS } from "../sim/scenario/effect-words.js";
import { cocsim, ROOT, tempFolder } from "./support/cocsim.js";

const page = readFileSync(join(ROOT, "docs/effects.md"), "utf8");
const blocks = (language) =>
  [...page.matchAll(new RegExp(`^\`\`\`${language}\n([^\`]+)`, "gm"))].map(([, text]) => text);

/** A block that begins with its name is a file. The rest are to be added to the first. */
const files = Object.fromEntries(
  blocks("yaml").flatMap(
    (text) =>
      /^# (\S+)\n/
        .exec(text)
        ?.slice(1)
        .map((name) => [name, text]) ?? [],
  ),
);
const additions = blocks("yaml").filter((text) => !text.startsWith("#"));
const wordsOf = (line) => [...line.matchAll(/"([^"]*)"|(\S+)/g)].slice(1).map(([, quoted, bare]) => quoted ?? bare);

test.each([...Object.values(files), ...additions.map((text) => files["cellar.yaml"] + text)])(
  "example %# plays, and all of its effects fire",
  async (text) => {
    const ended = await cocsim(["run", "x.yaml", "--trials", 500, "--workers", 1], {
      cwd: tempFolder({ "x.yaml": text }),
    });
    expect(ended).toMatchObject({ status: 0, stderr: "" });
  },
);

test.each(blocks("console"))("a command prints what is shown (%#)", async (text) => {
  const [command, ...shown] = text.slice(2).split("\n");
  const { stdout } = await cocsim(wordsOf(command), { cwd: tempFolder(files) });
  expect(shown.length).toBeGreaterThan(1);
  for (const part of shown.join("\n").split("…\n")) expect(stdout).toContain(part);
});

test.each(blocks("sh").flatMap((text) => text.trim().split("\n")))("%s", async (line) => {
  const cwd = tempFolder({
    "cellar.yaml": files["cellar.yaml"] + additions.find((text) => text.includes("second wind")),
  });
  expect(await cocsim([...wordsOf(line), "--trials", 500, "--workers", 1], { cwd })).toMatchObject({
    status: 0,
    stderr: "",
  });
});

test("the reference has every word of the language", () => {
  const pending = Object.values(TRIGGERS).flatMap(({ changes, reads }) => [...changes, ...reads]);
  const names = Object.values(CHOICES).flatMap((choices) => choices.map((name) => `"${name}"`));
  const words = [
    ...Object.keys({ ...OWN_WORDS, ...TRIGGERS }),
    ...SCENE_WORDS,
    ...FACTS,
    ...TAGS,
    ...pending,
    ...names,
  ];
  expect(words.filter((word) => !page.includes(`\`${word}\``))).toEqual([]);
});
