import { join } from "node:path";
import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { difference } from "../../reports/figures.js";
import { SWITCH_NAMES, SWITCHES } from "../../sim/scenario/switches.js";
import { cocsimJson, tempFolder } from "../support/cocsim.js";
import { bars, button, describePage, downloaded, FIGHT, goTo, list, settled } from "./support.js";

const switchesOf = (kind: string) => SWITCH_NAMES.filter((name) => SWITCHES[name].affects.some((one) => one === kind));
const shown = (page: Page) =>
  page.locator(".switch :checked").evaluateAll((radios) => radios.map((radio) => radio.getAttribute("name")));

describePage("House rules", (open) => {
  test("a flipped switch shows the command's paired difference, and can be taken into the encounter", async () => {
    const page = await open("#rules");
    await button(page, "Reset").click();
    await settled(page);
    expect(await page.locator(".outcome h2").innerText()).toBe("Flip a switch to see what it changes");

    await page.getByRole("group", { name: "Initiative" }).getByLabel("Rolled").check();
    await settled(page);
    const file = join(tempFolder({ "a.json": FIGHT }), "a.json");
    const { variants } = await cocsimJson(["compare", file, "--vary", "rules.initiative=dex-int,rolled"]);
    const moved = ["win.party", "anyDead.party"].map((name) => difference(variants[1].difference[name], "chance"));
    expect((await bars(page)).slice(0, 2)).toEqual(moved);

    await button(page, "Use in the encounter").click();
    await goTo(page, "encounter");
    expect(parse(await downloaded(page, "Download YAML")).rules).toEqual({ preset: "house", initiative: "rolled" });
  });

  test("offers the switches that bear on the scenario, and says when a flip changes nothing", async () => {
    const page = await open("#rules", { stored: { rules: { on: "encounter", flips: { thrownBonus: "half" } } } });
    await settled(page);
    expect(await shown(page)).toEqual(switchesOf("combat"));
    expect(await page.locator(".outcome h2").innerText()).toBe("No trial came out otherwise");
    await list(page, "Try it on").selectOption("editor");
    await settled(page);
    expect(await shown(page)).toEqual(switchesOf("sanity"));
  });
});
