import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { ROOT, startCocsim, tempFolder } from "./support/cocsim.js";

const read = (path) => readFileSync(join(ROOT, path), "utf8");
const manual = readdirSync(join(ROOT, "docs")).filter((name) => name.endsWith(".md"));

const anchorOf = (heading) =>
  heading
    .toLowerCase()
    .replaceAll(/[^\w -]/g, "")
    .replaceAll(" ", "-");

function leadsSomewhere(page, link) {
  const [file, anchor] = link.split("#");
  const path = file ? join(dirname(page), file) : page;
  if (!existsSync(join(ROOT, path))) return false;
  return !anchor || [...read(path).matchAll(/^#+ (.+)$/gm)].some(([, heading]) => anchorOf(heading) === anchor);
}

test.each(["README.md", ...manual.map((name) => `docs/${name}`)])("the links of %s lead somewhere", (page) => {
  const links = [...read(page).matchAll(/]\((?!https?:)([^)]+)\)/g)].map(([, link]) => link);
  expect(links.filter((link) => !leadsSomewhere(page, link))).toEqual([]);
});

const readme = read("README.md");

test.each([...readme.matchAll(/^\$ cocsim (.+)\n…\n([^`]+)/gm)].map(([, command, shown]) => [command, shown]))(
  "the README shows what `cocsim %s` prints and draws",
  async (command, shown) => {
    const [rule, name] = /^# (\S+\.yaml)\n[^`]+/m.exec(readme)!;
    const cwd = tempFolder({ [name]: rule, "examples/crypt.yaml": read("examples/crypt.yaml") });
    const draws = command.startsWith("run");
    // The figures are the same on any number of threads, and each thread compiles the engine for itself.
    const args = [...command.split(" "), "--workers", 1, ...(draws ? ["--out", "out"] : [])];
    const { stdout } = await startCocsim(args, { cwd, flags: [] }).ended;
    expect(stdout).toContain(shown);
    if (draws) expect(readFileSync(join(cwd, "out/fates.svg"), "utf8")).toBe(read("docs/charts/crypt-fates.svg"));
  },
);
