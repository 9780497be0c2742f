import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { cocsim, cocsimJson, CRYPT, ROOT, tempFolder } from "../support/cocsim.js";
import {
  BLANK,
  button,
  describePage,
  downloaded,
  drop,
  eventually,
  linkTo,
  list,
  NIGHT,
  refusal,
  settled,
} from "./support.js";

const editor = (page: Page) => page.locator("textarea");
const withTrials = (text: string, trials: number) => `${text.replace(/^trials:.*\n/m, "")}trials: ${trials}\n`;

describePage("Any scenario", (open) => {
  test.each(["bad-night.yaml", "rooftop-chase.yaml", "mill-at-harrow-fen.yaml"])(
    "%s runs to its full report, with the command's result",
    async (file) => {
      const page = await open("#editor", BLANK);
      await list(page, "Start from an example").selectOption(file);
      await button(page, "Open").click();
      const example = readFileSync(join(ROOT, "examples", file), "utf8");
      expect(await editor(page).inputValue()).toBe(example);
      const text = withTrials(example, 1_500);
      await editor(page).fill(text);
      const result = await cocsimJson(["run", file], { cwd: tempFolder({ [file]: text }) });
      await settled(page);
      expect(await page.locator(".report svg:visible").count()).toBeGreaterThan(0);
      expect(JSON.parse(await downloaded(page, "Download JSON"))).toEqual(result);
      expect(await downloaded(page, "Download the report")).toMatch(/^<!doctype html>[^]*<svg/);
    },
  );

  test("opened from disk and offline, its workers give the command's JSON byte for byte", async () => {
    const text = `${withTrials(readFileSync(CRYPT, "utf8"), 60_000)}seed: 1926\n`;
    const cwd = tempFolder({ "crypt.yaml": text });
    await cocsim(["web", "--out", "my site"], { cwd });
    const from = pathToFileURL(join(cwd, "my site/index.html")).href;
    const page = await open(linkTo({ view: "editor", editor: { file: "crypt.yaml", text } }), { from, offline: true });
    await settled(page);
    expect(page.workers().length).toBeGreaterThan(1);
    const { stdout } = await cocsim(["run", "crypt.yaml", "--format", "json"], { cwd });
    expect(await downloaded(page, "Download JSON")).toBe(stdout);
  });

  test("a slip gets the command's own message, and a way to its line", async () => {
    const page = await open("#editor");
    const text = NIGHT.text.replace("pow:", "pwo:");
    await editor(page).fill(text);
    const { stderr } = await cocsim(["run", NIGHT.file], { cwd: tempFolder({ [NIGHT.file]: text }) });
    expect(await refusal(page)).toBe(stderr.trim());
    await button(page, "Go to line 5").click();
    expect(await page.evaluate(() => String(getSelection()))).toBe("  - { name: Ada, pwo: 55 }");
  });

  test("long lines wrap, unless told not to", async () => {
    const page = await open("#editor", { stored: { editor: { ...NIGHT, text: `# ${"a b ".repeat(50)}` } } });
    const scrolls = () => editor(page).evaluate((area) => area.scrollWidth > area.clientWidth);
    expect(await scrolls()).toBe(false);
    await page.getByLabel("Wrap lines").uncheck();
    expect(await scrolls()).toBe(true);
  });

  test("a dropped file opens, is solved exactly on request, and downloads unchanged", async () => {
    const page = await open("#editor", BLANK);
    const text = "# Two friends\nsides: { party: [{ name: Ada, hp: 4 }], foes: [{ name: Bo, hp: 4 }] }\n";
    await drop(editor(page), "spat.yaml", text);
    await eventually(() => editor(page).inputValue()).toBe(text);
    await page.getByLabel("Solve exactly").check();
    await settled(page);
    const result = await cocsimJson(["run", "spat.yaml", "--exact"], { cwd: tempFolder({ "spat.yaml": text }) });
    expect(JSON.parse(await downloaded(page, "Download JSON"))).toEqual(result);
    expect(await downloaded(page, "Download YAML")).toBe(text);

    await drop(editor(page), "tome.yaml", "#".repeat(1_000_001));
    expect(await page.locator(".error").innerText()).toMatch(/^tome.yaml: .* limit of 1 MB/);
    expect(await editor(page).inputValue()).toBe(text);
  });
});
