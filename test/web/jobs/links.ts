import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { AWKWARD_NAMES } from "../../support/awkward-names.js";
import {
  bars,
  button,
  code,
  downloaded,
  eventually,
  field,
  FIGHT,
  follow,
  goTo,
  linkTo,
  list,
  NIGHT,
  reached,
  refusal,
  settled,
} from "../support.js";
import type { Tabs } from "../tabs.js";

/** Links as released versions made them. Add to this file, and never change what is in it. */
const RELEASED = JSON.parse(readFileSync(new URL("../fixtures/links.json", import.meta.url), "utf8"));

const MARKUP = AWKWARD_NAMES[0]!;
const nested = (depth: number) =>
  linkTo(`{"view":"encounter","encounter":{"sides":{"a":[{"str":${"[".repeat(depth)}${"]".repeat(depth)}}]}}}`);

export function links({ open, load }: Tabs) {
  test("a copied link opens with the same odds, and so does every link that a release has made", async () => {
    const page = await open("#encounter");
    await settled(page);
    const odds = await bars(page);
    await button(page, "Copy a link").click();
    const copied = await page.getByLabel("The link is copied.").inputValue();
    expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(copied);
    await button(page, "New").click();
    // A chat may take in the full stop after it.
    await follow(page, `${new URL(copied).hash}.`);
    await eventually(() => bars(page)).toEqual(odds);

    for (const { link, view, shows, yaml } of RELEASED) {
      await follow(page, link);
      await page.locator(`main.${view} .visit`).waitFor();
      await settled(page);
      const report = view === "editor" ? await downloaded(page, "Download the report") : "";
      const shown = (await page.locator(".outcome").textContent())!.replace(/\s/g, " ") + report;
      for (const text of shows) expect(shown).toContain(text);
      if (yaml) expect(parse(await downloaded(page, "Download YAML"))).toEqual(parse(yaml));
      await button(page, "Back to mine").click();
    }
  });

  test("what a link holds stays text, and is held to the command's limits", async () => {
    const party = AWKWARD_NAMES.map((name) => ({ name, weapons: [{ name: MARKUP, skill: 50, damage: "1d6" }] }));
    const encounter = { title: MARKUP, trials: 100, sides: { [MARKUP]: party, foes: [{ use: "ghoul", count: 6 }] } };
    const editor = { file: MARKUP, text: JSON.stringify(encounter) };
    const page = await open(linkTo({ view: "encounter", encounter, editor }));
    for (const view of ["encounter", "rules", "editor"]) {
      await goTo(page, view);
      await settled(page);
      if (view === "encounter") {
        await button(page, "Replay").click();
        expect(await page.locator(".passage").innerText()).toContain(AWKWARD_NAMES[1]);
      }
      expect(await page.locator(".outcome").innerText()).toContain(MARKUP);
      expect(await page.locator("#page :is(img, script, [onerror])").count()).toBe(0);
    }
    await button(page, "Back to mine").click();
    await goTo(page, "duel");
    await list(page, "The foe").selectOption("");
    await field(page, "The foe's stat block").fill(`name,str,con,siz\n${MARKUP},50,50,50\n`);
    await settled(page);
    expect(await page.locator(".sides").innerText()).toContain(MARKUP);

    const whole = linkTo({ view: "encounter", encounter: FIGHT });
    for (const link of [
      whole.slice(0, -20),
      whole.replace("v1", "v2"),
      linkTo(`${" ".repeat(20_000_000)}{"view":"duel"}`),
      nested(20_000),
      linkTo({ view: "encounter", encounter: { sides: { party: 7 } } }),
      linkTo({ view: "encounter", encounter: { sides: { party: Array(5_000).fill({}) } } }),
    ]) {
      await page.evaluate((hash) => (location.hash = hash), link);
      expect(await page.getByRole("alert").innerText()).toMatch(/^That link cannot be opened/);
      await goTo(page, "editor");
    }
    expect(await code(page)).toBe(NIGHT.text);

    const written = (text: string) => linkTo({ view: "editor", editor: { file: "a.yaml", text } });
    const aliases = Array.from({ length: 12 }, (_, at) => `k${at + 1}: &k${at + 1} [${`*k${at},`.repeat(9)}]`);
    for (const [link, reason] of [
      [written(["k0: &k0 x", ...aliases].join("\n")), /alias/i],
      [written(NIGHT.text.replace("1d10", "101d10")), /\b100\b/],
      [written("sides: { a: [{ from: ../package.json }], b: [{ use: ghoul }] }"), /cannot read other files/],
      [nested(40), /\b32\b/],
    ] as const) {
      await follow(page, link);
      await eventually(() => refusal(page)).toMatch(reason);
    }
  });

  test("a long run from a link pauses, says that its figures are rough, and goes on when asked", async () => {
    const link = linkTo({ view: "encounter", encounter: { ...FIGHT, trials: 2e9 } });
    const page = await load("#encounter", { prepare: ({ clock }) => clock.install() });
    await settled(page);
    // The page's clock stands still from here, so that a busy machine cannot pause the run before its first figures.
    await page.clock.pauseAt(await page.evaluate(() => Date.now() + 60_000));
    await page.evaluate((hash) => (location.hash = hash), link);
    await eventually(() => page.locator(".visit").count()).toBe(1);
    await page.clock.runFor(500);
    await eventually(() => page.locator(".progress p").textContent()).toMatch(/^Working… · Sampled/);
    await page.clock.resume();
    await page.clock.fastForward(60_000);
    await reached(page, "held");
    expect(await page.locator(".gist").innerText()).toContain("These figures are rough");
    await button(page, "Run it all").click();
    await page.clock.fastForward(60_000);
    expect(await page.locator(".outcome").getAttribute("data-status")).toBe("running");
  });
}
