import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { cocsim, ROOT, tempFolder } from "../../support/cocsim.js";
import {
  button,
  code,
  downloaded,
  drop,
  eventually,
  linkTo,
  NIGHT,
  reached,
  refusal,
  retype,
  settled,
} from "../support.js";
import type { Tabs } from "../tabs.js";

const example = (file: string) => readFileSync(join(ROOT, "examples", file), "utf8");
const withTrials = (text: string, trials: number) => `${text.replace(/^trials:.*\n/m, "")}trials: ${trials}\n`;

export function editor({ open, load }: Tabs) {
  test("opened from disk and offline, it gives the command's JSON byte for byte for every kind", async () => {
    const texts = {
      // Enough trials to be shared among workers.
      "fight.yaml": "trials: 100000\nsides: { party: [veteran], foes: [ghoul] }\n",
      [NIGHT.file]: NIGHT.text,
      "chase.yaml": "kind: chase\ntrials: 200\nquarry: [doctor]\npursuers: [thug]\ntrack: { length: 8 }\n",
      "story.yaml": "kind: story\ntrials: 200\nparty: [veteran]\nscenes: [{ loss: 1/1d6 }, { foes: [dog] }]\n",
      // As it is downloaded: without its folder, or the scenario beside it.
      "brawler-duel.study.yaml": withTrials(example("initiative/brawler-duel.study.yaml"), 300),
    };
    const cwd = tempFolder({ ...texts, "brawler-duel.yaml": example("initiative/brawler-duel.yaml") });
    await cocsim(["web", "--out", "my site"], { cwd });
    const from = pathToFileURL(join(cwd, "my site/index.html")).href;
    const page = await load(linkTo({ view: "editor", editor: { file: "blank.yaml", text: "" } }), {
      from,
      offline: true,
    });
    for (const [file, text] of Object.entries(texts)) {
      await drop(page.locator(".code"), file, text);
      await eventually(() => page.locator(".list option:checked").first().textContent()).toBe(file);
      await settled(page);
      const { stdout } = await cocsim(["run", file, "--format", "json"], { cwd });
      expect(await downloaded(page, "Download JSON")).toBe(stdout);
      expect(await page.locator(".report svg:visible").count()).toBeGreaterThan(0);
      expect(await page.locator(".report").textContent()).not.toMatch(/cocsim | --[a-z]/);
    }
    expect(page.workers().length).toBeGreaterThan(1);
    expect(await downloaded(page, "Download the report")).toMatch(/^<!doctype html>[^]*<svg/);
  });

  test("the editor completes, marks errors and warnings in place, and never offers an earlier report", async () => {
    const page = await open("#editor");
    await settled(page);
    const text = NIGHT.text.replace("pow:", "pwo:");
    await retype(page, text);
    expect(await button(page, "Download the report").count()).toBe(0);
    await reached(page, "failed");
    expect(await button(page, "Download the report").count()).toBe(0);
    const { stderr } = await cocsim(["run", NIGHT.file], { cwd: tempFolder({ [NIGHT.file]: text }) });
    expect(`night.yaml:5:18  ${await page.locator(".error span").innerText()}`).toBe(stderr.trim());
    expect(await page.locator(".cm-lintRange-error").innerText()).toBe("pwo");
    expect(await page.locator(".cm-lineNumbers").innerText()).toMatch(/1\s+2\s+3/);
    await button(page, "Line 5").click();
    await page.keyboard.type("x");
    expect(await code(page)).toContain("xpwo");

    await retype(page, "trials: 2e9\nsides:\n  foes: [{ name: Bo, skills: { brawl: 500 } }]\n  party:\n    - use: ");
    await page.keyboard.type("vete");
    await page.getByRole("option", { name: "veteran" }).click();
    expect(await code(page)).toMatch(/use: veteran$/);
    expect(await page.locator(".cm-lintRange-warning").innerText()).toBe("500");
    await button(page, "Stop").click();
    await page.locator(".report svg:visible").first().waitFor();
    expect(await page.locator(".progress p").innerText()).toMatch(/^Stopped .* The report of the first [\d,]+ trials/);

    await retype(page, `title: "Open\n${NIGHT.text}`);
    await button(page, "Line 1").waitFor();
    expect(await refusal(page)).toMatch(/quotation mark that opens here/);

    await drop(page.locator(".code"), "tome.yaml", "#".repeat(1_000_001));
    expect(await page.locator("div.error").innerText()).toBe("A scenario can be no larger than 1 MB.");
  });
}
