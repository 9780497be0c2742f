import { expect, test } from "vitest";
import { percent } from "../../../reports/figures.js";
import { THUG } from "../../import/support.js";
import { cocsimJson } from "../../support/cocsim.js";
import { bars, button, field, list, PHONE, reached, refusal, settled } from "../support.js";
import type { Tabs } from "../tabs.js";

async function advised(flags: string) {
  const { moment } = await cocsimJson(["advise", ...flags.split(" ")]);
  return ["dodge", "fight-back"].map((choice) => percent(moment.defences.find((each) => each.do === choice).chance));
}

export function duel({ open }: Tabs) {
  test("a hurt player gets the command's answer on a small phone's first screen, and prints it", async () => {
    const page = await open("#duel");
    await page.setViewportSize(PHONE);
    await page.emulateMedia({ colorScheme: "dark" });
    await settled(page);
    const verdict = page.locator(".verdict");
    const { y, height } = (await verdict.boundingBox())!;
    expect(y + height).toBeLessThan(PHONE.height);

    await field(page, "Fighting").fill("70%");
    await field(page, "Your HP now").pressSequentially("1/10");
    await page.getByText("1/10 HP").waitFor();
    await field(page, "Your max HP").selectText();
    await page.keyboard.type("3/11");
    await page.getByText("3/11 HP").waitFor();
    await field(page, "Your HP now").fill("HP 4/6");
    expect(await field(page, "Your max HP").inputValue()).toBe("6");
    await button(page, "Your HP now: one less").click();
    await page.getByLabel("Major wound").check();
    await settled(page);
    await button(page, "Foe's HP now: one less").dblclick();
    await list(page, "Your weapon").selectOption("hatchet");
    await list(page, "Damage bonus").selectOption("+1d4");
    await list(page, "Rules").selectOption("rulebook");
    await settled(page);
    const left = await field(page, "Foe's HP now").inputValue();
    expect(Number(left)).toBe(Number(await field(page, "Foe's max HP").getAttribute("placeholder")) - 2);
    const flags = `--brawl 70 --dodge 40 --hp 3/6 --major-wound --against dog --foe-hp ${left} --weapon hatchet`;
    expect(await bars(page)).toEqual(await advised(`${flags} --set Investigator.db=1d4 --rules rulebook`));
    expect(await verdict.innerText()).toMatch(/^Fight back\s+Dodging instead takes [\d.]+ points off your chance of w/);
    expect((await verdict.boundingBox())!.y).toBeGreaterThanOrEqual(0);

    await page.evaluate(() => (window.print = () => void (document.body.dataset.printed = "yes")));
    await button(page, "Print the card").click();
    expect(await page.locator("body").getAttribute("data-printed")).toBe("yes");
    await page.emulateMedia({ media: "print" });
    expect(await page.locator(":is(button, input, select, nav):visible").count()).toBe(0);
    expect(await page.locator("main").innerText()).toMatch(
      /You: Fighting 70, Dodge 40, 3\/6\sHP, major wound[^]*rest of the fight/,
    );
    const paper = await page.locator(".card").evaluate((card) => getComputedStyle(card).backgroundColor);
    expect(paper).toBe("rgb(255, 255, 255)");
    expect((await page.pdf({ format: "A4" })).toString("latin1").match(/\/Type \/Page\b/g)).toHaveLength(1);
    await page.emulateMedia({ media: null });

    await list(page, "The foe").selectOption("");
    await field(page, "The foe's stat block").fill("It is very large.");
    expect(await refusal(page)).toMatch(/^No character was found/);
    const attack = "HP 4/13\nFighting 45% (22/9), damage 1D3+1D4\n\n";
    await field(page, "The foe's stat block").fill(THUG + attack + THUG.replace("Thug", "Bouncer") + attack);
    await list(page, "Which of them").selectOption("Bouncer");
    await list(page, "The foe's weapon").selectOption("small knife");
    await settled(page);
    expect(await field(page, "Foe's HP now").getAttribute("placeholder")).toBe("4");
    expect(await page.locator(".sides").innerText()).toMatch(
      /Bouncer: 4\/13\sHP, Dodge 25, small knife 45 \(1d4\+1d4\)/,
    );
    await button(page, "Foe's max HP: one more").click();
    await page.getByText("4/14 HP").waitFor();

    await button(page, "How many are on you: one more").click();
    await page.getByText("Bouncer × 2").waitFor();
    await field(page, "Your HP now").fill("9");
    await reached(page, "idle");
    expect(await page.locator(".gist").innerText()).toBe("Your HP now: type a whole number from 1 to 6.");
    expect(await field(page, "Your HP now").getAttribute("aria-invalid")).toBe("true");
  });
}
