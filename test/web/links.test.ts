import { readFileSync } from "node:fs";
import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { AWKWARD_NAMES } from "../support/awkward-names.js";
import {
  bars,
  BLANK,
  button,
  describePage,
  downloaded,
  eventually,
  field,
  FIGHT,
  goTo,
  linkTo,
  list,
  NIGHT,
  reached,
  refusal,
  settled,
} from "./support.js";

/** Links as released versions made them. Add to this file, and never change what is in it. */
const RELEASED = JSON.parse(readFileSync(new URL("fixtures/links.json", import.meta.url), "utf8"));

const MARKUP = AWKWARD_NAMES[0]!;
const nested = (depth: number) =>
  linkTo(`{"view":"encounter","encounter":{"sides":{"a":[{"str":${"[".repeat(depth)}${"]".repeat(depth)}}]}}}`);
const title = (page: Page) => page.locator(".outcome h2").first().innerText();

/** Follows a link in a tab that already shows the page. */
const follow = (page: Page, link: string) => page.evaluate((hash) => (location.hash = hash), link);

describePage("links and reloads", (open) => {
  test("work survives a reload, and a copied link gives another user the same odds", async () => {
    const page = await open("#encounter", { permissions: ["clipboard-read", "clipboard-write"] });
    await page.getByText("Examples, rules and settings").click();
    await field(page, "Title").fill("Подвал, at night");
    await page.reload();
    await settled(page);
    expect(await title(page)).toBe("Подвал, at night");

    await button(page, "Copy a link").click();
    const link = await page.getByLabel("The link is copied.").inputValue();
    expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(link);
    // A chat may take in the full stop after it.
    const other = await open(`${new URL(link).hash}.`, { stored: { encounter: undefined } });
    await settled(other);
    expect([await title(other), await bars(other)]).toEqual(["Подвал, at night", await bars(page)]);
  });

  test("a link lies over the user's own work until it is kept or left", async () => {
    const link = linkTo({ view: "encounter", encounter: { ...FIGHT, title: "A gift" } });
    const page = await open(link);
    await settled(page);
    await page.reload();
    expect(await title(page)).toBe("A gift");
    await button(page, "Back to mine").click();
    await eventually(() => title(page)).toBe(FIGHT.title);

    await follow(page, link);
    await button(page, "Keep this instead").click();
    await page.reload();
    expect([await title(page), await page.locator(".visit").count()]).toEqual(["A gift", 0]);
  });

  test("every link that a release has made still opens", async () => {
    const page = await open("#editor", BLANK);
    for (const { link, view, shows, yaml } of RELEASED) {
      await follow(page, link);
      await page.locator(`main.${view} .visit`).waitFor();
      await settled(page);
      const shown = (await page.locator(".outcome").textContent())!.replace(/\s/g, " ");
      for (const text of shows) expect(shown).toContain(text);
      if (yaml) expect(parse(await downloaded(page, "Download YAML"))).toEqual(parse(yaml));
      await button(page, "Back to mine").click();
    }
  });

  test("markup in a link stays text in every view", async () => {
    const party = AWKWARD_NAMES.map((name) => ({ name, weapons: [{ name: MARKUP, skill: 50, damage: "1d6" }] }));
    const encounter = { title: MARKUP, trials: 200, sides: { [MARKUP]: party, foes: [{ use: "ghoul", count: 6 }] } };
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
    await goTo(page, "duel");
    await list(page, "The foe").selectOption("");
    await field(page, "The foe's stat block").fill(`name,str,con,siz\n${MARKUP},50,50,50\n`);
    await settled(page);
    expect(await page.locator(".verdict").innerText()).toContain(MARKUP);
  });

  test("a link that is cut short, too large, misshapen or of a later version is turned away", async () => {
    const whole = linkTo({ view: "encounter", encounter: FIGHT });
    const page = await open("#editor", BLANK);
    for (const link of [
      whole.slice(0, -20),
      whole.replace("v1", "v2"),
      linkTo(`${" ".repeat(20_000_000)}{"view":"duel"}`),
      nested(20_000),
      linkTo({ view: "encounter", encounter: { sides: { party: 7 } } }),
      linkTo({ view: "encounter", encounter: { sides: { party: Array(5_000).fill({}) } } }),
    ]) {
      await follow(page, link);
      expect(await page.getByRole("alert").innerText()).toMatch(/^That link cannot be opened/);
      await goTo(page, "editor");
    }
    expect(await page.locator("textarea").inputValue()).toBe(BLANK.stored.editor.text);
  });

  test("the command's limits hold for a link, which can name no file", async () => {
    const written = (text: string) => linkTo({ view: "editor", editor: { file: "a.yaml", text } });
    const aliases = Array.from({ length: 12 }, (_, at) => `k${at + 1}: &k${at + 1} [${`*k${at},`.repeat(9)}]`);
    const page = await open("#editor", BLANK);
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

  test("a long run from a link pauses until it is asked for", async () => {
    const link = linkTo({ view: "encounter", encounter: { ...FIGHT, trials: 2e9 } });
    const page = await open(link, { prepare: ({ clock }) => clock.install() });
    await page.locator(".outcome").waitFor();
    await page.clock.fastForward(60_000);
    await reached(page, "held");
    await button(page, "Run it all").click();
    await page.clock.fastForward(60_000);
    expect(await page.locator(".outcome").getAttribute("data-status")).toBe("running");
  });

  test("the page works where storage is forbidden, and then keeps a link in the address", async () => {
    const forbid = () => {
      for (const shelf of ["localStorage", "sessionStorage"])
        Object.defineProperty(window, shelf, {
          get() {
            throw new DOMException("Access is denied.", "SecurityError");
          },
        });
    };
    const link = linkTo({ view: "encounter", encounter: FIGHT });
    const page = await open(link, { prepare: (tab) => tab.addInitScript(forbid) });
    await settled(page);
    await page.reload();
    expect(await title(page)).toBe(FIGHT.title);
  });
});
