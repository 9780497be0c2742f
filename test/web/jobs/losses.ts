// Each of these once destroyed work.
import type { Page } from "playwright-core";
import { expect, onTestFinished, test } from "vitest";
import { parse } from "yaml";
import {
  button,
  choose,
  code,
  downloaded,
  eventually,
  field,
  FIGHT,
  follow,
  goTo,
  group,
  linkTo,
  list,
  NIGHT,
  saved,
  unfold,
} from "../support.js";
import type { Tabs } from "../tabs.js";

const yaml = async (page: Page) => parse(await downloaded(page, "Download YAML"));

async function setStr(page: Page, name: string, value: string) {
  const opener = group(page, name).locator(".opener");
  if ((await opener.getAttribute("aria-expanded")) === "false") await opener.click();
  await field(group(page, name), "STR").fill(value);
}

export function losses({ open, load }: Tabs) {
  test("two tabs keep each other's changes, through undo too, and a clash keeps both", async () => {
    const first = await open("#encounter");
    const second = await first.context().newPage();
    onTestFinished(() => second.close());
    await second.goto(first.url());
    await setStr(second, "Ada", "61");
    await group(first, "Ada").locator(".opener").click();
    await eventually(() => field(group(first, "Ada"), "STR").inputValue()).toBe("61");
    await setStr(first, "Harvey", "62");
    await group(second, "Harvey").locator(".opener").click();
    await eventually(() => field(group(second, "Harvey"), "STR").inputValue()).toBe("62");

    // From here the second tab is as one that was frozen, and hears nothing of the first's work.
    await second.addInitScript(() => addEventListener("storage", (event) => event.stopImmediatePropagation()));
    await second.reload();
    await button(second, "Undo").click();
    const strs = async (page: Page) => (await yaml(page)).sides.party.map(({ str }) => str);
    expect(await strs(second)).toEqual([undefined, 62]);
    await button(second, "Redo").click();
    expect(await strs(second)).toEqual([61, 62]);

    const stored = (text: string) =>
      second.waitForFunction((part) => JSON.stringify(localStorage).includes(part), text, { polling: 50 });
    await eventually(() => strs(first)).toEqual([61, 62]);
    await setStr(first, "Ada", "71");
    await stored(":71");
    await setStr(second, "Harvey", "72");
    expect(await strs(second)).toEqual([71, 72]);
    await eventually(() => strs(first)).toEqual([71, 72]);
    await setStr(first, "Ada", "81");
    await stored(":81");
    await setStr(second, "Ada", "82");
    await second.getByText("Another tab had changed the same thing").waitFor();
    expect(await strs(second)).toEqual([82, 72]);
    await choose(second, `${FIGHT.title} (2)`);
    expect(await strs(second)).toEqual([81, 72]);
  });

  test("examples, links and Edit as text are added beside her own work, which 0.1.0 stored", async () => {
    const page = await load("#editor");
    await unfold(page, "Examples, files");
    for (const file of ["brawler-duel.yaml", "scholar-duel.yaml"]) {
      await list(page, "Start from an example").selectOption(file);
      await button(page, "Open").dblclick();
    }
    expect(await saved(page)).toEqual([NIGHT.file, "brawler-duel.yaml", "scholar-duel.yaml"]);
    await button(page, "Delete").dblclick();
    await button(page, "Undo that").click();
    expect(await saved(page)).toHaveLength(3);
    await choose(page, NIGHT.file);

    const gift = linkTo({ view: "encounter", encounter: { ...FIGHT, title: "A gift" } });
    await follow(page, gift);
    await button(page, "Edit as text").click();
    await eventually(() => code(page)).toContain("A gift");
    await button(page, "Back to mine").click();
    await eventually(() => code(page)).toBe(NIGHT.text);

    await follow(page, gift);
    await setStr(page, "Ada", "99");
    await button(page, "Back to mine").click();
    expect(await yaml(page)).toEqual(FIGHT);
    await choose(page, "A gift (from a link)");
    expect((await yaml(page)).sides.party[0].str).toBe(99);
    await button(page, "Keep it too").click();
    await page.reload();
    await eventually(() => saved(page)).toEqual([FIGHT.title, "A gift"]);
    expect(await page.locator(".visit").count()).toBe(0);

    await group(page, "Ghoul").locator(".opener").click();
    const claws = group(page, "claws");
    expect(await claws.getByRole("button").count()).toBe(0);
    await claws.getByLabel("Claws").uncheck();
    expect((await yaml(page)).sides.foes[0].weapons).toMatchObject([{ name: "claws", carried: false }]);
    await button(claws, "Remove claws").click();
    await button(page, "Undo that").click();
    await page.keyboard.press("Control+z");
    expect((await yaml(page)).sides.foes).toEqual([{ use: "ghoul" }]);
    await goTo(page, "duel");
    expect([await field(page, "Your max HP").inputValue(), await list(page, "The foe").inputValue()]).toEqual([
      "3",
      "dog",
    ]);
  });

  test("where storage is forbidden the page works, says so, and keeps a link in the address", async () => {
    const forbid = () => {
      for (const area of ["localStorage", "sessionStorage"])
        Object.defineProperty(window, area, {
          get() {
            throw new DOMException("Access is denied.", "SecurityError");
          },
        });
    };
    const page = await load(linkTo({ view: "encounter", encounter: FIGHT }), {
      prepare: (tab) => tab.addInitScript(forbid),
    });
    await setStr(page, "Ada", "99");
    expect(await page.getByRole("alert").innerText()).toMatch(/^This browser is not storing your work/);
    expect(page.url()).toContain("#v1=");
    expect((await yaml(page)).sides.party[0].str).toBe(99);
  });
}
