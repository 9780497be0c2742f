import { expect, test } from "vitest";
import { percent } from "../../reports/figures.js";
import { cocsimJson } from "../support/cocsim.js";
import { THUG } from "../import/support.js";
import { bars, button, describePage, field, FIRST_DUEL, list, PHONE, reached, refusal, settled } from "./support.js";

async function advised(flags: string) {
  const { policies } = await cocsimJson(["advise", ...flags.split(" ")]);
  return [policies.dodge, policies["fight-back"]].map(({ chance }) => percent(chance));
}

describePage("Dodge or fight back?", (open) => {
  test("comes first, and answers on a phone's first screen as the command does", async () => {
    const page = await open("", { viewport: PHONE });
    await field(page, "Fighting").fill("70");
    await field(page, "Dodge").fill("20%");
    await field(page, "Max HP").fill("6");
    await list(page, "The foe").selectOption("dog");
    await list(page, "Your weapon").selectOption("hatchet");
    await list(page, "Damage bonus").selectOption("+1d4");
    await settled(page);
    const flags = "--hp 6 --against dog --weapon hatchet --set Investigator.db=1d4";
    expect(await bars(page)).toEqual(await advised(`--brawl 70 --dodge 20 ${flags}`));
    const verdict = page.locator(".verdict");
    expect(await verdict.innerText()).toMatch(
      /^Fight back\s+Dodging instead takes [\d.]+ points off your chance of win/,
    );
    const { y, height } = (await verdict.boundingBox())!;
    expect(y + height).toBeLessThan(PHONE.height);

    await field(page, "Fighting").fill("15");
    await field(page, "Dodge").fill("85");
    await list(page, "What matters").selectOption("hold-out");
    await field(page, "Rounds").fill("2");
    await settled(page);
    expect(await bars(page)).toEqual(await advised(`--brawl 15 --dodge 85 ${flags} --goal hold-out --rounds 2`));
    expect(await verdict.innerText()).toMatch(/^Dodge\s+Fighting back instead takes/);
  });

  test("a card of when to switch is shown only where switching pays", async () => {
    const duel = { brawl: "50", dodge: "75", hp: "12", weapon: "unarmed", foe: "ghoul", paste: "", pick: 0 };
    const page = await open("", { stored: { duel: { ...duel, goal: "alive", rounds: "3" } } });
    await settled(page);
    expect(await page.locator(".card").innerText()).toMatch(/Dodge if the foe has 13 HP[^]*are left out/);
    await list(page, "Damage bonus").selectOption("+1d4");
    await list(page, "What matters").selectOption("hold-out");
    await settled(page);
    expect(await page.locator(".card").count()).toBe(0);
    expect(await page.locator(".outcome").innerText()).toContain("Keep to one choice");
  });

  test("reads a pasted foe, and says what is wrong with a number or a paste", async () => {
    const page = await open("");
    await list(page, "The foe").selectOption("");
    await field(page, "The foe's stat block").fill("It is very large.");
    expect(await refusal(page)).toMatch(/STR/);

    const attack = "Fighting 45% (22/9), damage 1D3+1D4\n\n";
    await field(page, "The foe's stat block").fill(THUG + attack + THUG.replace("Thug", "Bouncer") + attack);
    await list(page, "Which of them").selectOption("Bouncer");
    await settled(page);
    expect(await page.locator(".verdict").innerText()).toMatch(/Bouncer: 13 HP, Dodge 25, .* 45 \(1d3\+1d4\)/);

    await field(page, "Max HP").fill("0");
    await reached(page, "idle");
    expect(await page.locator(".error").innerText()).toBe("Max HP: type a whole number from 1 to 10,000.");
    expect(await field(page, "Max HP").getAttribute("aria-invalid")).toBe("true");
    expect(await page.locator(".outcome").getAttribute("data-stale")).toBe("true");
  });

  test("prints the card on one white sheet, without the form, from a dark screen too", async () => {
    const page = await open("", { ...FIRST_DUEL, colorScheme: "dark" });
    await settled(page);
    await page.evaluate(() => (window.print = () => void (document.body.dataset.printed = "yes")));
    await button(page, "Print the card").click();
    expect(await page.locator("body").getAttribute("data-printed")).toBe("yes");

    await page.emulateMedia({ media: "print" });
    expect(await page.locator(":is(button, input, select, nav):visible").count()).toBe(0);
    expect(await page.locator("main").innerText()).toMatch(/You: Fighting 50, Dodge 40, 12 HP[^]*Your HP now/);
    const paper = await page.locator(".verdict").evaluate((card) => getComputedStyle(card).backgroundColor);
    expect(paper).toBe("rgb(255, 255, 255)");
    expect((await page.pdf({ format: "A4" })).toString("latin1").match(/\/Type \/Page\b/g)).toHaveLength(1);
  });
});
