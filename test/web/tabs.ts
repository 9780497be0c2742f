// The browser of the page's tests. Loading the page costs more than most tests do, so those that can share one tab.
import { randomUUID } from "node:crypto";
import type { Browser, BrowserContextOptions, Page } from "playwright-core";
import { afterAll, afterEach, beforeAll, expect, onTestFinished } from "vitest";
import { describeInBrowser, launchBrowser } from "../support/browser.js";
import { arrival, FIGHT, LAPTOP, linkTo, NIGHT, PATIENCE, startServer } from "./support.js";

/** Over in a few blows, so that it is solved at once. */
const SPAT = {
  brawl: "50",
  dodge: "40",
  hp: "3",
  weapon: "unarmed",
  foe: "dog",
  paste: "",
  pick: 0,
  goal: "win",
  rounds: "3",
};

/** The user's own work in each view: scenarios of few trials. */
const WORK = {
  duel: SPAT,
  encounter: FIGHT,
  editor: NIGHT,
  rules: { on: "encounter", flips: { initiative: "skill" } },
};

/** Between tests: a duel that cannot be asked, so that nothing is solved only to be stopped, which costs the warm workers. */
const AT_REST = { duel: { ...SPAT, hp: "0" } };

/** Runs this short never repay the last optimising compiler, and nobody looks at the pixels. */
const THRIFTY = ["--js-flags=--no-turbofan --no-flush-bytecode", "--force-device-scale-factor=0.5", "--disable-gpu"];

interface Visit extends BrowserContextOptions {
  /** Where the page is, if not on the tests' server. */
  readonly from?: string;
  readonly prepare?: (page: Page) => Promise<unknown>;
}

export interface Tabs {
  /** The shared tab at this fragment, with `work` laid over the usual work and nothing else stored. */
  readonly open: (fragment: string, work?: Partial<Record<keyof typeof WORK, object>>) => Promise<Page>;
  /** Loads the page in a new profile, which holds the usual work as release 0.1.0 stored it. */
  readonly load: (fragment: string, visit?: Visit) => Promise<Page>;
}

/** Does as another tab would that deleted everything and stored this work, and leaves for the link in the same moment. */
async function replaceWork(page: Page, work: object | undefined, link: string) {
  const items = Object.entries({ ...WORK, ...work }).map(([view, value]) => ({
    id: randomUUID(),
    view,
    value,
    made: 1,
  }));
  await page.evaluate(
    (given) => {
      localStorage.clear();
      for (const item of given.items) localStorage.setItem(`cocsim.v2.item.${item.id}`, JSON.stringify(item));
      document.dispatchEvent(new Event("visibilitychange"));
      location.hash = given.link;
    },
    { items, link },
  );
  await arrival(page);
}

/** A test fails on any console error, dialog or request but for the page's own files. */
export function describePage(tests: (tabs: Tabs) => void) {
  describeInBrowser("the page", () => {
    let browser: Browser;
    let served: Awaited<ReturnType<typeof startServer>>;
    let shared: Page | undefined;
    const slips: string[] = [];

    async function newProfile(fragment: string, { from = served.address, prepare, ...options }: Visit = {}) {
      const localStorage = Object.entries(WORK).map(([view, value]) => ({
        name: `cocsim.v1.${view}`,
        value: JSON.stringify(value),
      }));
      const context = await browser.newContext({
        viewport: LAPTOP,
        locale: "en-US",
        reducedMotion: "reduce",
        storageState: { cookies: [], origins: [{ origin: new URL(served.address).origin, localStorage }] },
        serviceWorkers: "block",
        permissions: ["clipboard-read", "clipboard-write"],
        ...options,
      });
      context.setDefaultTimeout(PATIENCE.timeout);
      context.on(
        "console",
        (message) => message.text().includes("blocked by Playwright") || slips.push(`console: ${message.text()}`),
      );
      context.on("weberror", (error) => slips.push(`error: ${error.error().message}`));
      context.on("dialog", (dialog) => void dialog.dismiss().then(() => slips.push(`dialog: ${dialog.message()}`)));
      context.on("request", (request) => {
        if (!request.url().startsWith(new URL(".", from).href) && !request.url().startsWith("blob:"))
          slips.push(`request: ${request.url()}`);
      });
      const page = await context.newPage();
      await prepare?.(page);
      await page.goto(from + fragment);
      await page.locator("main").waitFor();
      return page;
    }

    /** An empty link closes any other, and with it the view that was in use and its runs. */
    async function tidy(page: Page) {
      await replaceWork(page, AT_REST, linkTo({ view: "duel" }));
      await page.setViewportSize(LAPTOP);
      await page.emulateMedia({ colorScheme: "light" });
      if ((await page.getAttribute("html", "lang")) !== "en") await page.locator("button[lang=en]").click();
    }

    beforeAll(async () => void ([browser, served] = await Promise.all([launchBrowser(THRIFTY), startServer()])));
    afterEach(async ({ task }) => {
      if (task.result?.state === "fail") {
        await shared?.context().close();
        shared = undefined;
      }
      expect(slips.splice(0)).toEqual([]);
    });
    afterAll(async () => {
      served?.server.kill();
      await browser?.close();
    });

    tests({
      async open(fragment, work) {
        const page = (shared ??= await newProfile(""));
        onTestFinished(() => (page.isClosed() ? undefined : tidy(page)));
        await replaceWork(page, work, fragment);
        return page;
      },
      async load(fragment, visit) {
        const page = await newProfile(fragment, visit);
        onTestFinished(() => page.context().close());
        return page;
      },
    });
  });
}
