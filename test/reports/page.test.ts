import type { Browser, Page } from "playwright-core";
import { afterAll, beforeAll, expect, test } from "vitest";
import { toHtml } from "../../reports/format/html.js";
import { AWKWARD_NAMES } from "../support/awkward-names.js";
import { describeInBrowser, launchBrowser } from "../support/browser.js";
import { CROWD, CRYPT, fightReport } from "../support/fight-report.js";

/** Runs in the page: the texts of visible charts that pass their picture's edge or lie over another. */
function misplacedTexts() {
  return [...document.querySelectorAll("svg")].flatMap((svg) => {
    const frame = svg.getBoundingClientRect();
    const texts = [...svg.querySelectorAll("text:not([opacity='0'])")]
      .map((text) => ({ text: text.textContent, box: text.getBoundingClientRect() }))
      .filter(({ box }) => box.width > 0);
    const overlap = (a: DOMRect, b: DOMRect) =>
      a.left < b.right && b.left < a.right && a.top + 1 < b.bottom && b.top + 1 < a.bottom;
    const outside = (box: DOMRect) =>
      box.left < frame.left || box.right > frame.right || box.top < frame.top || box.bottom > frame.bottom;
    return texts
      .filter(({ box }) => outside(box) || texts.some((other) => other.box !== box && overlap(box, other.box)))
      .map(({ text }) => text);
  });
}

/** Runs in the page. */
function scrollsSideways() {
  const boxes = [document.documentElement, ...document.querySelectorAll(".table")];
  return boxes.filter((box) => box.scrollWidth > box.clientWidth).map((box) => box.textContent.slice(0, 80));
}

describeInBrowser("the report's page", () => {
  let browser: Browser;
  let page: Page;
  const events: string[] = [];
  const pages = new Map<string, string>();

  beforeAll(async () => {
    browser = await launchBrowser();
    page = await browser.newPage();
    page.on("console", (message) => events.push(message.text()));
    page.on("pageerror", (error) => events.push(error.message));
    page.on("request", (request) => events.push(request.url()));
    pages.set("crypt", await toHtml(await fightReport(CRYPT)));
    pages.set("crowd", await toHtml(await fightReport(CROWD, 20)));
  }, 60_000);
  afterAll(() => browser?.close());

  async function open(name: string, width: number) {
    await page.goto("about:blank");
    await page.setViewportSize({ width, height: 800 });
    await page.emulateMedia({ colorScheme: "light", media: null });
    events.length = 0;
    await page.setContent(pages.get(name)!);
  }

  test.each([
    ["crypt", 390],
    ["crypt", 1280],
    ["crowd", 390],
    ["crowd", 1280],
  ])("%s at %i pixels is quiet, and nothing scrolls sideways, is clipped or overlaps", async (name, width) => {
    await open(name, width);
    expect(await page.locator("svg:visible").count()).toBe(4);
    expect((await page.locator("svg:visible").first().boundingBox())!.width).toBe(width === 390 ? 358 : 760);
    expect(await page.evaluate(scrollsSideways)).toEqual([]);
    expect(await page.evaluate(misplacedTexts)).toEqual([]);
    expect(events).toEqual([]);
  });

  test("names stay text", async () => {
    await open("crowd", 1280);
    expect(await page.locator("script, img").count()).toBe(0);
    expect(await page.title()).toBe(CROWD.title);
    expect(await page.locator("tbody th").allTextContents()).toEqual(expect.arrayContaining(AWKWARD_NAMES));
  });

  test("charts follow the page into the dark, and both come back for print", async () => {
    await open("crypt", 1280);
    const inks = () =>
      page.evaluate(() => [
        getComputedStyle(document.body).color,
        getComputedStyle(document.querySelector(".role-title-text text")!).fill,
      ]);
    const light = await inks();
    await page.emulateMedia({ colorScheme: "dark" });
    const [text, title] = await inks();
    expect(title).toBe(text);
    expect(title).not.toBe(light[1]);
    await page.emulateMedia({ media: "print" });
    expect(await inks()).toEqual(light);
  });
});
