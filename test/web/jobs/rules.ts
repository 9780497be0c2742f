import { join } from "node:path";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { difference } from "../../../reports/figures.js";
import { SWITCH_NAMES, SWITCHES } from "../../../sim/scenario/switches.js";
import { cocsimJson, tempFolder } from "../../support/cocsim.js";
import {
  bars,
  button,
  downloaded,
  eventually,
  field,
  FIGHT,
  goTo,
  group,
  list,
  refusal,
  settled,
  unfold,
} from "../support.js";
import type { Tabs } from "../tabs.js";

const switchesOf = (kind: string) => SWITCH_NAMES.filter((name) => SWITCHES[name].affects.some((one) => one === kind));

export function rules({ open, load }: Tabs) {
  test("switches, ready rules and her own show the command's paired difference, on one encounter and on all", async () => {
    const page = await open("#rules", { rules: { on: "encounter", flips: { thrownBonus: "half" } } });
    const offered = () =>
      page.locator(".switch :checked").evaluateAll((all) => all.map((one) => one.getAttribute("name")));
    await settled(page);
    expect([await page.locator(".gist").innerText(), await offered()]).toEqual([
      "No trial came out otherwise",
      switchesOf("combat"),
    ]);
    await button(page, "Reset").click();
    await group(page, "Initiative").getByLabel("Rolled").check();
    await settled(page);
    const file = join(tempFolder({ "a.json": FIGHT }), "a.json");
    const { variants } = await cocsimJson(["compare", file, "--vary", "rules.initiative=dex-int,rolled"]);
    const moved = ["win.party", "anyDead.party"].map((name) => difference(variants[1].difference[name], "chance"));
    expect((await bars(page)).slice(0, 2)).toEqual(moved);

    await unfold(page, "Choose from");
    await page.getByRole("checkbox", { name: "Critical damage" }).check();
    await field(page, "Times").fill("3");
    await button(page, "Write a rule").click();
    await list(page, "What happens").selectOption("armor");
    await list(page, "For whom").selectOption("heroes");
    await list(page, "When").selectOption("always");
    await field(page, "How much: a number or dice").fill("lots");
    expect(await refusal(page)).toBe("My rule: type a number, or dice such as 1d6+2.");
    await field(page, "How much: a number or dice").fill("1d6");
    await settled(page);
    const [, death] = await bars(page);
    await button(page, "Use in the encounter").click();
    await eventually(() => page.locator(".gist").innerText()).toMatch(/^Choose a rule/);
    await goTo(page, "encounter");
    expect(parse(await downloaded(page, "Download YAML"))).toMatchObject({
      rules: { preset: "house", initiative: "rolled" },
      houseRules: [
        { use: "critical damage", params: { times: 3 } },
        { name: "My rule", on: "take damage", if: "hero", do: "armor += 1d6" },
      ],
    });
    await goTo(page, "rules");
    await button(page, "Undo").click();

    await goTo(page, "encounter");
    await unfold(page, "Examples, files");
    await button(page, "Make a copy").click();
    await field(page, "Its name").fill("A crowd");
    await field(group(page, "Ghoul"), "How many").fill("2");
    await goTo(page, "rules");
    await list(page, "Try it on").selectOption("all");
    await settled(page);
    expect(await page.locator(".gist").innerText()).toBe(
      "Of 2 encounters, a death is clearly likelier in 0, and less likely in 2",
    );
    expect(await page.locator(".bars span").allTextContents()).toEqual([
      FIGHT.title,
      "A crowd",
      FIGHT.title,
      "A crowd",
    ]);
    expect((await bars(page))[0]).toBe(death);

    await list(page, "Try it on").selectOption("editor");
    await page.getByRole("checkbox", { name: "My rule" }).uncheck();
    await settled(page);
    expect(await offered()).toEqual(switchesOf("sanity"));
  });

  test("the starter's switch is not added to the user's first rule", async () => {
    const page = await load("#rules", { storageState: undefined });
    await button(page, "Write a rule").click();
    await button(page, "Use in the encounter").click();
    await goTo(page, "encounter");
    const text = await downloaded(page, "Download YAML");
    expect(text).toContain("My rule");
    expect(text).not.toContain("initiative");
  });

  test("a table of more than 200 figures says so, and shows the rest", async () => {
    const crowd = {
      trials: 60,
      sides: { party: [{ use: "cultist", count: 32 }], foes: [{ use: "cultist", count: 32 }] },
    };
    const page = await open("#rules", {
      encounter: crowd,
      rules: { on: "encounter", flips: { initiative: "rolled" } },
    });
    await settled(page);
    await unfold(page, "Every figure that moved");
    const all = Number(/of (\d+)/.exec(await page.getByText("The first 200 of").innerText())![1]);
    await button(page, "Show more").click();
    expect(await page.locator(".outcome tbody tr").count()).toBe(all);
  });
}
