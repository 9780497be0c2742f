import axe from "axe-core";
import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import {
  button,
  eventually,
  fates,
  field,
  FIGHT,
  goTo,
  group,
  LAPTOP,
  list,
  PHONE,
  reached,
  settled,
  VIEWS,
} from "../support.js";
import type { Tabs } from "../tabs.js";

async function violations(page: Page) {
  const found = await page.evaluate(
    `axe.run({ resultTypes: ["violations"], preload: false }).then(({ violations }) => violations)`,
  );
  return (found as axe.Result[]).flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html.slice(0, 120)}`));
}

/** Runs in the page: whatever has more in it than it shows, but for text that is typed. */
function overflowing() {
  const boxes = [document.documentElement, ...document.querySelectorAll(".panel, .gist, .scroll, nav a, button")];
  return boxes.filter((box) => box.scrollWidth > box.clientWidth + 1).map((box) => box.textContent.slice(0, 80));
}

/** Opens all that a view keeps folded. */
async function unfoldAll(page: Page, view: string) {
  if (view === "encounter") {
    await page.locator(".stack > button").click();
    await page.locator(".opener").last().click();
  }
  if (view === "rules") await page.locator(".own > button").click();
  await settled(page);
  await page.locator("details").evaluateAll((all) => all.forEach((one) => one.setAttribute("open", "")));
  if (view !== "encounter") return;
  await page.locator(".replay button").click();
  await page.locator(".steps button").last().click();
  await eventually(() => page.locator(".aside[data-status=done]").count()).toBe(
    await page.locator(".figures > details").count(),
  );
  await page.locator(".toast button").click();
}

const focused = (page: Page) => page.locator(":focus");

async function tabTo(page: Page, text: RegExp) {
  for (let presses = 0; presses < 80; presses++) {
    await page.keyboard.press("Tab");
    const [name, outline] = await focused(page).evaluate((element) => [
      ((element as HTMLInputElement).labels?.[0] ?? element).textContent,
      getComputedStyle(element).outlineStyle,
    ]);
    expect(outline).toBe("solid");
    if (text.test(name!)) return;
  }
  throw new Error(`Tab never reaches ${text}.`);
}

export function access({ open }: Tabs) {
  test.each([
    { colorScheme: "light", locale: "en-US", viewport: LAPTOP },
    { colorScheme: "dark", locale: "ru-RU", viewport: PHONE },
  ] as const)("$colorScheme, $locale, $viewport.width pixels: nothing for axe, spilt or foreign", async (visit) => {
    const page = await open("#duel", { encounter: { ...FIGHT, title: "Ghouls in the crypt", trials: 24 } });
    await page.setViewportSize(visit.viewport);
    await page.emulateMedia({ colorScheme: visit.colorScheme });
    if (visit.locale === "ru-RU") await button(page, "Русский").click();
    await page.evaluate(axe.source);
    const ground = await page.locator("body").evaluate((body) => getComputedStyle(body).backgroundColor);
    expect(Number(/\d+/.exec(ground)) < 128).toBe(visit.colorScheme === "dark");
    const foreign =
      visit.locale === "ru-RU" ? /\b(?!YAML|Foundry|Dhole|House|CSV)[a-z]{2,}/gi : /cocsim | --\w|\b[a-z]+[A-Z]\w+/g;
    for (const view of VIEWS) {
      await goTo(page, view);
      await settled(page);
      await unfoldAll(page, view);
      await page.evaluate(() => scrollTo(0, 0));
      const strays = view === "editor" ? [] : ((await page.locator("main").innerText()).match(foreign) ?? []);
      expect([view, ...(await violations(page)), ...(await page.evaluate(overflowing)), ...strays]).toEqual([view]);
    }
    if (visit.locale === "en-US") return;

    await goTo(page, "duel");
    await list(page, "Противник").selectOption("");
    await field(page, "Параметры противника").fill("Громила\nСИЛ 70 ВЫН 60 ТЕЛ 70 ПЗ 4/13\nБроня: слизь");
    await settled(page);
    await page.locator(".notes summary").click();
    expect(await page.locator(".notes").innerText()).toMatch(/Громила: не указано: ЛВК, .*МОЩ/);
    expect((await page.locator("main").innerText()).match(foreign)).toBeNull();
    await goTo(page, "encounter");
    await group(page, "Гуль").locator(".opener").click();
    await field(page, "СИЛ").fill("много");
    await reached(page, "failed");
    expect(await page.locator(".gist").innerText()).toBe("Гуль, СИЛ: нужно число или кости, например 1d6+2.");
  });

  test("the keyboard alone gets an answer, which a screen reader is told", async () => {
    const page = await open("#duel");
    const told = () => page.locator(".outcome > p[role=status]").textContent();
    const press = async (text: RegExp, key: string) => {
      await tabTo(page, text);
      await page.keyboard.press(key);
    };
    await page.locator("nav a").first().focus();
    await press(/^Your HP now$/, "ArrowDown");
    await eventually(told).toMatch(/^(Dodge|Fight back)\. /);
    expect(await page.locator(".sides").innerText()).toMatch(/2\/3\sHP/);

    await page.locator("nav a").first().focus();
    await press(/^Encounter$/, "Enter");
    await eventually(() => focused(page).textContent()).toBe("How deadly is this fight?");
    await press(/^Harvey/, "Enter");
    await press(/^Remove$/, "Space");
    expect(await focused(page).textContent()).toBe("Add someone");
    await press(/^How many$/, "ArrowUp");
    await eventually(() => fates(page)).toEqual(["Ada", "Ghoul 1", "Ghoul 2"]);
    await eventually(told).toMatch(/^The party wins: /);
  });
}
