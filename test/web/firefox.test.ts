// Playwright drives only a Firefox of its own making. Puppeteer drives the one that people have.
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { launch, type Browser, type Page } from "puppeteer-core";
import { afterAll, beforeAll, expect, test } from "vitest";
import { difference, percent } from "../../reports/figures.js";
import { describeInBrowser } from "../support/browser.js";
import { findProgram } from "../support/chromium.mjs";
import { cocsimJson, ROOT, tempFolder } from "../support/cocsim.js";
import { FIGHT, linkTo, NIGHT, startServer } from "./support.js";

const FIREFOX = {
  path: findProgram(["firefox-esr", "firefox", "firefox.exe"], process.env.FIREFOX_PATH),
  missing: "Firefox was not found: install it, or put its path in FIREFOX_PATH",
};

const texts = (page: Page, selector: string) => page.$$eval(selector, (all) => all.map((one) => one.textContent));
const press = (page: Page, selector: string) => page.$eval(selector, (one) => (one as HTMLElement).click());

/** Puppeteer's own waits compile their test in the page, which its policy forbids. */
const until = (holds: () => Promise<unknown>) => expect.poll(holds, { timeout: 100_000 }).toBeTruthy();

/** A busy machine can make any run from a link a long one, which has to be asked for. */
const settled = (page: Page, view: string) =>
  until(() =>
    page.evaluate((name) => {
      const outcome = document.querySelector<HTMLElement>(`main.${name} .outcome`);
      if (outcome?.dataset.status === "held") outcome.querySelector("button")!.click();
      return outcome?.dataset.status === "done";
    }, view),
  );

function tests() {
  let browser: Browser;
  let served: Awaited<ReturnType<typeof startServer>>;
  beforeAll(async () => {
    const options = { browser: "firefox", executablePath: FIREFOX.path, timeout: 100_000 } as const;
    [browser, served] = await Promise.all([launch(options), startServer()]);
  });
  afterAll(async () => {
    served?.server.kill();
    await browser?.close();
  });

  test.each(["a server", "disk"])("from %s, every view gives the command's figures, and work lasts", async (where) => {
    const from = where === "disk" ? pathToFileURL(join(ROOT, "dist/web/index.html")).href : served.address;
    const page = await browser.newPage();
    page.setDefaultTimeout(100_000);
    const errors: unknown[] = [];
    page.on("pageerror", (error) => errors.push(error));
    const goTo = (view: string) => press(page, `nav [href="#${view}"]`).then(() => settled(page, view));
    await page.goto(from + linkTo({ view: "encounter", encounter: FIGHT, editor: NIGHT }));
    await settled(page, "encounter");
    await press(page, ".visit button");
    const file = join(tempFolder({ "a.json": FIGHT }), "a.json");
    const { metrics } = await cocsimJson(["run", file]);
    expect((await texts(page, ".odds .bars b"))[0]).toBe(percent(metrics["win.party"]));
    await press(page, ".share button");
    await until(() => page.$(".share input"));

    await goTo("rules");
    const { variants } = await cocsimJson(["compare", file, "--vary", "rules.initiative=dex-int,skill"]);
    expect((await texts(page, ".bars b"))[0]).toBe(difference(variants[1].difference["win.party"], "chance"));

    await goTo("editor");
    expect((await page.$$(".report svg")).length).toBeGreaterThan(0);
    await page.focus(".code >>> .cm-content");
    await page.keyboard.type("x");
    await until(() => page.$(".code >>> .cm-lintRange-error"));

    await goTo("duel");
    await press(page, ".stepper button");
    await page.reload();
    await settled(page, "duel");
    const { moment } = await cocsimJson("advise --brawl 50 --dodge 40 --hp 11/12 --against cultist".split(" "));
    expect(await texts(page, ".bars b")).toContain(percent(moment.defences[0].chance));
    expect(errors).toEqual([]);
    await page.close();
  });
}

describeInBrowser("the page in Firefox", tests, FIREFOX);
