import { join } from "node:path";
import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { percent } from "../../reports/figures.js";
import { cocsim, cocsimJson, tempFolder } from "../support/cocsim.js";
import { THUG } from "../import/support.js";
import {
  bars,
  button,
  describePage,
  downloaded,
  drop,
  eventually,
  fates,
  field,
  FIGHT,
  list,
  NIGHT,
  reached,
  refusal,
  settled,
} from "./support.js";

const side = (page: Page, name: string) => page.getByRole("region", { name });
const combatant = (page: Page, name: string) => page.getByRole("group", { name, exact: true });

describePage("Encounter", (open) => {
  test("what is changed in the form downloads as YAML for which the command gives the same odds", async () => {
    const page = await open("#encounter");
    const ada = combatant(page, "Ada");
    await ada.locator(".opener").click();
    await field(ada, "Dodge").fill("70");
    await list(ada, "Another weapon").selectOption(".38 revolver");
    await button(ada, "Give").click();
    await button(ada, "Remove medium knife").click();
    await field(ada, "Handgun").fill("60");
    await list(ada, "When attacked").selectOption("dodge");
    await button(combatant(page, "Ghoul"), "One more").click();
    await page.getByText("Examples, rules and settings").click();
    await list(page, "Who springs an ambush").selectOption("foes");
    await settled(page);

    const yaml = await downloaded(page, "Download YAML");
    expect(parse(yaml).sides).toMatchObject({
      party: [{ skills: { dodge: 70, handgun: 60 }, weapons: [".38 revolver"], tactics: { defend: "dodge" } }, {}],
      foes: [{ use: "ghoul", count: 2 }],
    });
    expect(parse(yaml).surprise).toEqual({ by: "foes" });
    const folder = tempFolder({ "form.yaml": yaml, [NIGHT.file]: NIGHT.text });
    const { metrics } = await cocsimJson(["run", join(folder, "form.yaml")]);
    const drawn = ["win.party", "win.foes", "draw", "anyDead.party"].filter((name) => metrics[name].value > 0);
    expect(await bars(page)).toEqual(drawn.map((name) => percent(metrics[name])));

    await button(ada, "Remove Ada").click();
    await page.getByLabel("Open a file…").setInputFiles(join(folder, NIGHT.file));
    expect(await page.locator(".error").innerText()).toMatch(/^night.yaml: this is no fight/);
    await page.getByLabel("Open a file…").setInputFiles(join(folder, "form.yaml"));
    await ada.waitFor();
    expect(await page.locator(".error").count()).toBe(0);
    await button(page, "Edit as text").click();
    expect(parse(await page.locator("textarea.code").inputValue())).toEqual(parse(yaml));
  });

  test("combatants come from the catalogue, a paste, a dropped sheet and a chosen one, and a removal undoes", async () => {
    const page = await open("#encounter");
    const [party, foes] = [side(page, "party"), side(page, "foes")];
    await foes.getByText("Add someone").click();
    await list(foes, "From the catalogue").selectOption("cultist");
    await button(foes, "Add").click();
    await field(foes, "Or paste a stat block").fill(THUG);
    await button(foes, "Add the paste").click();
    await combatant(page, "Thug").waitFor();
    await drop(party, "club.csv", "name,str,con,siz,dex\nRuth,60,60,60,60\n");
    await combatant(page, "Ruth").waitFor();
    const sheet = { name: "thug.txt", mimeType: "text/plain", buffer: Buffer.from(THUG) };
    await party.locator("[type=file]").setInputFiles(sheet);
    await eventually(() => fates(page)).toEqual(["Ada", "Harvey", "Ruth", "Thug (2)", "Ghoul", "Cultist", "Thug"]);

    await drop(party, "notes.txt", "Buy lamp oil.");
    expect(await party.locator(".error").innerText()).toContain("notes.txt");

    await combatant(page, "Ruth").locator(".opener").click();
    await button(page, "Remove Ruth").click();
    await eventually(() => fates(page)).not.toContain("Ruth");
    await button(page, "Undo").click();
    await eventually(() => fates(page)).toContain("Ruth");
  });

  test("a replay steps through the fight that the command tells", async () => {
    const page = await open("#encounter");
    await settled(page);
    await list(page, "A fight in which").selectOption("dead.Ada");
    await button(page, "Replay").click();
    const steps = Number(/of (\d+)/.exec(await page.locator(".steps span").innerText())![1]);
    const told: string[] = [];
    for (let step = 0; step < steps; step++) {
      if (step > 0) await button(page, "Next").click();
      told.push(...(await page.locator(".passage > *").allTextContents()));
    }
    expect(await button(page, "Next").getAttribute("aria-disabled")).toBe("true");
    expect(told.join(" ")).toMatch(/Round 1.*Ada (dies|is killed)/);
    const { stdout } = await cocsim(["replay", join(tempFolder({ "a.json": FIGHT }), "a.json"), "--where", "dead.Ada"]);
    expect(stdout.replace(/\s+/g, " ")).toContain(told.join(" ").replace(/\s+/g, " "));

    await button(page, "Another").click();
    await page.getByText(/Trial \d+ of seed 8/).waitFor();
    expect(await page.locator(".steps span").innerText()).toMatch(/^1 of/);
  });

  test("figures show while trials run, and Stop ends the work and keeps them", async () => {
    const page = await open("#encounter", { stored: { encounter: { ...FIGHT, trials: 2e9 } } });
    await page.getByText(/^Working… · Sampled from 10+,000/).waitFor();
    await eventually(() => page.workers().length).toBeGreaterThan(1);
    const engineEnds = Promise.any(page.workers().map((worker) => new Promise((end) => worker.once("close", end))));
    await button(page, "Stop").click();
    await reached(page, "stopped");
    await engineEnds;
    expect(await page.locator(".progress p").innerText()).toMatch(/^Stopped · Sampled from/);
    expect((await bars(page))[0]).toMatch(/% ± /);

    await button(page, "Run it all").click();
    await reached(page, "running");
    await page.getByText("Examples, rules and settings").click();
    await field(page, "Trials").fill("2000");
    await settled(page);
    expect(await page.locator(".progress p").innerText()).toBe("Sampled from 2,000 trials");
  });

  test("the command's limits hold in the form", async () => {
    const page = await open("#encounter");
    await combatant(page, "Ghoul").getByRole("spinbutton").fill("5000");
    expect(await refusal(page)).toMatch(/\b200\b/);
    await combatant(page, "Ghoul").getByRole("spinbutton").fill("1");
    await page.getByText("Examples, rules and settings").click();
    await field(page, "Trials").fill("3000000000");
    expect(await refusal(page)).toMatch(/2,000,000,000/);
  });
});
