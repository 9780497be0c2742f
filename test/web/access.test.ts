import axe from "axe-core";
import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import {
  button,
  describePage,
  eventually,
  fates,
  field,
  FIRST_DUEL,
  goTo,
  LAPTOP,
  list,
  PHONE,
  settled,
  VIEWS,
} from "./support.js";

async function violations(page: Page) {
  const found = await page.evaluate(
    `axe.run({ resultTypes: ["violations"], preload: false }).then(({ violations }) => violations)`,
  );
  return (found as axe.Result[]).flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html.slice(0, 120)}`));
}

/** Runs in the page: whatever has more in it than it shows, but for text that is typed. */
function overflowing() {
  const boxes = [document.documentElement, ...document.querySelectorAll(".panel, .scroll, .table, nav a, button")];
  return boxes.filter((box) => box.scrollWidth > box.clientWidth + 1).map((box) => box.textContent.slice(0, 80));
}

/** Opens all that a view keeps folded. */
async function unfold(page: Page) {
  await page.locator("details").evaluateAll((all) => all.forEach((one) => one.setAttribute("open", "")));
  if ((await page.locator(".replay").count()) === 0) return;
  await page.locator(".opener").first().click();
  await page.locator(".replay button").click();
  await page.locator(".passage").waitFor();
}

const focused = (page: Page) => page.locator(":focus");

async function tabTo(page: Page, text: RegExp) {
  const name = () => focused(page).evaluate((element) => (element.closest("label") ?? element).textContent);
  for (let presses = 0; presses < 80; presses++) {
    await page.keyboard.press("Tab");
    expect(await focused(page).evaluate((element) => getComputedStyle(element).outlineStyle)).toBe("solid");
    if (text.test(await name())) return;
  }
  throw new Error(`Tab never reaches ${text}.`);
}

describePage("for everyone", (open) => {
  test.each([
    { colorScheme: "light", locale: "en-US", viewport: LAPTOP },
    { colorScheme: "dark", locale: "ru-RU", viewport: PHONE },
  ] as const)("$colorScheme, $locale, $viewport.width pixels: axe finds nothing, and nothing spills", async (visit) => {
    const page = await open("", { ...visit, ...FIRST_DUEL });
    await page.evaluate(axe.source);
    const ground = await page.locator("body").evaluate((body) => getComputedStyle(body).backgroundColor);
    expect(Number(/\d+/.exec(ground)) < 128).toBe(visit.colorScheme === "dark");
    for (const view of VIEWS) {
      await goTo(page, view);
      await settled(page);
      await unfold(page);
      await page.evaluate(() => scrollTo(0, 0));
      expect([view, ...(await violations(page)), ...(await page.evaluate(overflowing))]).toEqual([view]);
    }
  });

  test("the keyboard alone gets an answer, which a screen reader is told", async () => {
    const page = await open("");
    const told = () => page.locator(".outcome > p[role=status]").textContent();
    const press = async (text: RegExp, key: string) => {
      await tabTo(page, text);
      await page.keyboard.press(key);
    };
    await page.locator("main").waitFor();
    await tabTo(page, /^Fighting$/);
    for (const key of ["5", "Tab", "9", "5"]) await page.keyboard.press(key);
    await eventually(told).toMatch(/^(Dodge|Fight back)\. .* instead takes/);
    expect(await page.locator(".verdict").innerText()).toContain("Fighting 5, Dodge 95");

    await page.locator("nav a").first().focus();
    await press(/^Encounter$/, "Enter");
    await eventually(() => focused(page).textContent()).toBe("How deadly is this fight?");
    await press(/^Harvey/, "Enter");
    await press(/^Remove$/, "Space");
    expect(await focused(page).textContent()).toBe("Add someone");
    await tabTo(page, /^Ghoul/);
    for (const key of ["Tab", "2"]) await page.keyboard.press(key);
    await eventually(() => fates(page)).toEqual(["Ada", "Ghoul 1", "Ghoul 2"]);
    await eventually(told).toMatch(/^The party wins: /);
    await press(/^Replay$/, "Enter");
    await page.locator(".passage").waitFor();
    await press(/^Next$/, "Enter");
    expect(await page.locator(".steps span").innerText()).toMatch(/^2 of/);

    await page.locator("nav a").first().focus();
    await press(/^House rules$/, "Enter");
    await settled(page);
    await press(/^Skill, then DEX/, "ArrowRight");
    await eventually(() => page.locator(".changes").innerText()).toMatch(/→ Rolled/);
  });

  test("a Russian browser gets Russian, down to the figures and the replay, and a choice is remembered", async () => {
    const page = await open("", { locale: "ru-RU" });
    const latin = async () => (await page.locator("main").innerText()).match(/\b(?!Ada|Harvey|YAML)[a-z]{2,}/gi);
    await field(page, "Ближний бой").fill("70");
    await list(page, "Противник").selectOption("Бандит");
    await settled(page);
    expect(await page.locator("html").getAttribute("lang")).toBe("ru");
    expect(await page.locator(".verdict").innerText()).toMatch(/^Бейте в ответ[^]*\d,\d+%/);
    expect(await latin()).toBeNull();

    await goTo(page, "encounter");
    await settled(page);
    await button(page, "Показать").click();
    await button(page, "Дальше").click();
    expect(await page.locator(".passage").innerText()).toMatch(/^Раунд 1[^]*атакует/);
    expect(await latin()).toEqual(["cellar"]);

    await button(page, "English").click();
    await page.reload();
    expect(await page.locator("h1").innerText()).toBe("How deadly is this fight?");
  });
});
