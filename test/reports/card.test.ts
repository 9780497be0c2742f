import type { Browser, Page } from "playwright-core";
import { afterAll, beforeAll, expect, test } from "vitest";
import { advise } from "../../analysis/advice/advise.js";
import { MOST_CARDS } from "../../analysis/advice/card.js";
import { cardPage } from "../../reports/advice/sheet.js";
import { toHtml } from "../../reports/format/html.js";
import { MOST_PLAYERS } from "../../src/api/advise.js";
import { describeInBrowser, launchBrowser } from "../support/browser.js";
import { inline } from "../support/inline.js";
import { scenarioOf } from "../support/scripted.js";

const LONG = "Wilhelmina Montmorency-Throgmorton of Massachusetts";

/** A quick dodger who wants to live: her card has exceptions, and differs with a major wound. */
function adviceAt(hp: number) {
  const weapons = [{ name: "stick", skill: "brawl", damage: "1d3" }];
  const sides = {
    party: [{ name: LONG, hp, dex: 60, skills: { brawl: 40, dodge: 85 }, weapons }],
    foes: [{ name: `The ghost of ${LONG}`, hp: 4, attacks: 2, weapons }],
  };
  const scenario = scenarioOf({ title: `${LONG} meets ${LONG}`, maxRounds: 3, sides });
  return advise(scenario, { who: LONG, goal: "alive", extras: "card" }, { seed: 1 }, inline);
}

describeInBrowser("a printed card", () => {
  let browser: Browser;
  let page: Page;
  beforeAll(async () => {
    browser = await launchBrowser();
    page = await browser.newPage();
  });
  afterAll(() => browser?.close());

  async function expectOnePage(results, parts: Record<string, number>) {
    await page.setContent(await toHtml(cardPage(results)));
    for (const [selector, count] of Object.entries(parts)) expect(await page.locator(selector).count()).toBe(count);
    for (const format of ["A4", "Letter"])
      expect((await page.pdf({ format })).toString("latin1").match(/\/Type \/Page\b/g), format).toHaveLength(1);
  }

  test.each([10, 40])("with both charts, at %i hit points, fits one page", async (hp) => {
    await expectOnePage([await adviceAt(hp)], { figure: 2 });
  });

  test.each([
    [5, 3],
    [MOST_PLAYERS, MOST_CARDS],
  ])("for %i players against %i kinds of foe fits one page", async (players, kinds) => {
    const one = await adviceAt(10);
    const all = Array(players).fill({ ...one, otherCards: Array(kinds - 1).fill(one.card) });
    await expectOnePage(all, { "td:has-text('with you at')": players * kinds });
  });
});
