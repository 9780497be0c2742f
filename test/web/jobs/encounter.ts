import { join } from "node:path";
import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { percent } from "../../../reports/figures.js";
import { THUG } from "../../import/support.js";
import { cocsim, cocsimJson, tempFolder } from "../../support/cocsim.js";
import {
  bars,
  button,
  choose,
  code,
  downloaded,
  drop,
  eventually,
  fates,
  field,
  FIGHT,
  fileOf,
  group,
  list,
  NIGHT,
  reached,
  refusal,
  retype,
  saved,
  settled,
  unfold,
} from "../support.js";
import type { Tabs } from "../tabs.js";

const SPELT = `Title: As typed
trials: 1,000
sides:
  party:
    - { name: Ada, armour: 3, skills: { "Fighting (Brawl)": 70 }, weapons: rapier, tactics: { defence: Dodge } }
  foes:
    - ghoul
`;

const side = (page: Page, name: string) => page.getByRole("region", { name, exact: true });
const hint = (input: ReturnType<typeof field>) => eventually(() => input.getAttribute("placeholder"));

/** Holds the page's bars to the command's run of the file that it downloads, and gives that file. */
async function sameAsCommand(page: Page) {
  await settled(page);
  const yaml = await downloaded(page, "Download YAML");
  const { metrics } = await cocsimJson(["run", join(tempFolder({ "form.yaml": yaml }), "form.yaml")]);
  const others = ["escaped.party", "escaped.foes", "draw"].filter((name) => metrics[name]?.value);
  expect(await bars(page)).toEqual(
    ["win.party", "win.foes", ...others, "anyDead.party"].map((name) => percent(metrics[name])),
  );
  return parse(yaml);
}

export function encounter({ open, load }: Tabs) {
  test("the form shows and edits a file as the command understands it, and goes to text and back", async () => {
    const page = await open("#encounter");
    await unfold(page, "Examples, files");
    await page.getByLabel("Open a file…").setInputFiles(fileOf(NIGHT.file, NIGHT.text));
    expect(await page.locator(".error").innerText()).toBe("night.yaml: this is no fight that the form can show.");
    await page.getByLabel("Open a file…").setInputFiles(fileOf("typed.yaml", SPELT));
    await eventually(() => saved(page)).toEqual([FIGHT.title, "As typed"]);
    const [ada, ghoul] = [group(page, "Ada"), group(page, "Ghoul")];
    await ada.locator(".opener").click();
    const shown = [field(ada, "Armor"), field(ada, "Brawl"), list(ada, "When attacked")];
    expect(await Promise.all(shown.map((control) => control.inputValue()))).toEqual(["3", "70", "dodge"]);
    await hint(field(ada, "Hit points")).toBe("10");
    await field(ada, "CON").fill("90");
    await hint(field(ada, "Hit points")).toBe("14");
    await field(ada, "Armor").fill("1");
    await field(ada, "Sword").fill("65");

    await field(ada, "Damage").fill("1d6+bd");
    await reached(page, "failed");
    await page.locator("footer").scrollIntoViewIfNeeded();
    expect(await page.locator(".gist").innerText()).toMatch(/^Ada, rapier, Damage: .* Did you mean “1d6\+db”\?$/);
    expect((await page.locator(".gist").boundingBox())!.y).toBeGreaterThanOrEqual(0);
    expect(await field(ada, "Damage").getAttribute("aria-invalid")).toBe("true");
    await field(ada, "Damage").fill("1d8+db");

    await ghoul.locator(".opener").click();
    await field(ghoul, "Damage").fill("");
    await ghoul.locator("[aria-invalid=true]").waitFor();
    await button(page, "Undo").click();
    await field(ghoul, "STR").fill("150");
    await ghoul.getByText("These would follow: Damage bonus 2d6, Build 3.").waitFor();
    await button(ghoul, "Use these").click();
    await list(page, "How everyone plays").selectOption("cautious");
    expect(await sameAsCommand(page)).toEqual({
      title: "As typed",
      trials: 1000,
      style: "cautious",
      sides: {
        party: [
          {
            name: "Ada",
            con: 90,
            armor: 1,
            skills: { brawl: 70, sword: 65 },
            weapons: [{ use: "rapier", damage: "1d8+db" }],
            tactics: { defend: "dodge" },
          },
        ],
        foes: [{ use: "ghoul", str: 150, db: "2d6", build: 3 }],
      },
    });

    await button(page, "Edit as text").click();
    await eventually(() => code(page)).toContain("armor: 1");
    await retype(page, SPELT.replace("armour: 3", "armour: 5"));
    await button(page, "Open in the form").click();
    await ada.locator(".opener").click();
    expect([await field(ada, "Armor").inputValue(), await saved(page)]).toEqual(["5", [FIGHT.title, "As typed"]]);
  });

  test("an empty start is filled from the catalogue, a paste and sheets, and holds to the limits", async () => {
    const page = await open("#encounter");
    await button(page, "New").click();
    expect(await page.locator(".gist").innerText()).toBe("Add someone to each side to see the odds.");
    expect(parse(await downloaded(page, "Download YAML"))).toEqual({
      style: "sensible",
      sides: { party: [], foes: [] },
    });
    const [party, foes] = [side(page, "party"), side(page, "foes")];
    await unfold(page, "Rules and settings");
    await field(page, "Trials").fill("300");
    await list(foes, "From the catalogue").selectOption("cultist");
    await button(foes, "Add").click();
    await field(foes, "Or paste a stat block").fill(THUG);
    await button(foes, "Add the paste").dblclick();
    await group(page, "Thug").waitFor();
    await drop(party, "club.csv", "name,str,con,siz,dex\nRuth,60,60,60,60\n");
    await group(page, "Ruth").waitFor();
    await party.locator("[type=file]").setInputFiles(fileOf("thug.txt", THUG));
    await eventually(() => fates(page)).toEqual(["Ruth", "Thug (2)", "Cultist", "Thug"]);
    await drop(party, "notes.txt", "Buy lamp oil.");
    expect(await party.locator(".error").innerText()).toMatch(/^No character was found/);

    await field(page, "Trials").fill("2000000000");
    await page.getByText(/^Working… · Sampled from 10+,000/).waitFor();
    await eventually(() => page.workers().length).toBeGreaterThan(1);
    const engineEnds = Promise.any(page.workers().map((worker) => new Promise((end) => worker.once("close", end))));
    await button(page, "Stop").click();
    await engineEnds;
    expect(await page.locator(".progress p").innerText()).toMatch(/^Stopped · These figures are rough · Sampled from/);
    await drop(party, "club.csv", "name,str,con,siz,dex\nBo,60,60,60,60\n");
    await field(page, "Trials").fill("3000000000");
    expect(await refusal(page)).toBe("Trials: this cannot be over 2,000,000,000.");
    await field(page, "Trials").fill("300");
    await field(group(page, "Cultist"), "How many").fill("200");
    await eventually(() => refusal(page)).toMatch(/no more than 200 combatants/);
  });

  test("it says why, replays the command's fight, takes it up at a turn, and follows the table", async () => {
    const page = await open("#encounter");
    const file = join(tempFolder({ "a.json": FIGHT }), "a.json");
    await settled(page);
    const why = await cocsimJson(["why", file]);
    expect((await page.locator(".grade").innerText()).toLowerCase()).toContain(why.grade);
    await unfold(page, "Why?");
    await page.locator(".why [data-status=done]").waitFor();
    const ours = why.deaths.filter(({ who }) => why.party.includes(who));
    const sum = (causes) => causes.reduce((all, { value }) => all + value, 0);
    const share = Math.round((100 * sum(ours.filter((cause) => cause.with === "claws"))) / sum(ours));
    expect(await page.locator(".why li").first().innerText()).toMatch(new RegExp(`^Ghoul \\(claws\\)\\s+${share}%`));

    await list(page, "A fight in which").selectOption("dead.Ada");
    await button(page, "Replay").click();
    await button(page, "Next").click();
    const told = (await page.locator(".passage > :not(button)").allTextContents()).join(" ");
    const { stdout } = await cocsim(["replay", file, "--where", "dead.Ada"]);
    expect(told).toMatch(/^Round 1.* attacks /);
    expect(stdout.replace(/\s+/g, " ")).toContain(told);
    const who = /: (.*) to act/.exec(await page.locator(".take-up").last().innerText())![1];
    await page.locator(".take-up").last().click();
    await page.locator(".tracker").waitFor();
    const taken = await sameAsCommand(page);
    expect(taken.now).toEqual({ round: 1, turn: who });
    expect(taken.sides.foes[0].now).toHaveProperty("hp");

    await choose(page, FIGHT.title);
    await button(group(page, "Ghoul"), "How many: one more").click();
    await button(page, "Follow this fight at the table").click();
    const row = (name: string) => page.locator(".tracker").getByRole("group", { name, exact: true });
    await button(row("Ghoul 2"), "Hit points now: one less").dblclick();
    await row("Ada").getByLabel("Major wound").check();
    await field(row("Ada"), "Hit points now").fill("0");
    await button(page, "Next turn").click();
    expect(await sameAsCommand(page)).toMatchObject({
      now: { round: 1, turn: "Ghoul 2" },
      sides: { party: [{ now: { hp: 0, majorWound: true, status: "dying" } }, {}], foes: [{}, { now: { hp: 11 } }] },
    });
    const hp = field(row("Ghoul 2"), "Hit points now");
    await hp.fill("75");
    await page.locator(".tracker [aria-invalid=true]").waitFor();
    await hp.fill("4/13");
    await button(page.locator(".side").last(), "How many: one more").last().click();
    const { foes } = (await sameAsCommand(page)).sides;
    expect(foes.map(({ now }) => now)).toEqual([undefined, { hp: 4 }, undefined]);
    await choose(page, FIGHT.title);
    expect(await downloaded(page, "Download YAML")).not.toContain("now");
  });

  test("the starting encounter stays in the list once it is followed", async () => {
    const page = await load("#encounter", { storageState: undefined });
    await button(page, "Follow this fight at the table").click();
    await page.locator(".tracker").waitFor();
    await choose(page, "Ghouls in the crypt");
    await button(page, "Follow this fight at the table").waitFor();
    expect(await page.locator(".tracker").count()).toBe(0);
  });

  test("rolled hit points stay rolled until they are marked", async () => {
    const sides = { party: [{ name: "Ada", con: "3d6*5" }], foes: [{ use: "cultist" }] };
    const page = await open("#encounter", { encounter: { trials: 50, sides, now: { round: 1 } } });
    const ada = page.locator(".tracker").getByRole("group", { name: "Ada", exact: true });
    await ada.getByLabel("Prone").check();
    expect(await downloaded(page, "Download YAML")).not.toContain("hp:");
    await button(ada, "Hit points now: one less").click();
    expect(await downloaded(page, "Download YAML")).toContain("hp:");
  });

  test("the best plan is the command's, and its orders give the odds that it promised", async () => {
    const fight = { ...FIGHT, trials: 48 };
    const page = await open("#encounter", { encounter: fight });
    await settled(page);
    await unfold(page, "Best plan");
    const { plans } = await cocsimJson(["plan", join(tempFolder({ "a.json": fight }), "a.json"), "--trials", "48"]);
    await page.locator(".plan [data-status=done]").waitFor();
    const promised = ["win.party", "anyDead.party"].map((name) => percent(plans[0].metrics[name]));
    const best = page.locator(".plan article").first();
    expect(await best.locator(".bars b").allTextContents()).toEqual(promised);
    await button(best, "Give these orders").click();
    await settled(page);
    const odds = await bars(page);
    expect([odds[0], odds.at(-1)]).toEqual(promised);
  });
}
