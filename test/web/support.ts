import { spawn, type ChildProcess } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { deflateSync } from "node:zlib";
import type { Browser, BrowserContextOptions, Locator, Page } from "playwright-core";
import { afterAll, beforeAll, expect, onTestFinished } from "vitest";
import { describeInBrowser, launchBrowser } from "../support/browser.js";
import { CLI } from "../support/cocsim.js";

export const VIEWS = ["duel", "encounter", "rules", "editor"] as const;
export const PHONE = { width: 390, height: 844 };
export const LAPTOP = { width: 1280, height: 800 };
/** Waits only catch a hang. */
const PATIENCE = { timeout: 50_000 };

export const FIGHT = {
  title: "A cellar",
  trials: 1_500,
  seed: 7,
  sides: {
    party: [
      { name: "Ada", dex: 70, skills: { brawl: 50, dodge: 55 }, weapons: ["medium knife"] },
      { name: "Harvey", str: 75, siz: 75, dex: 40, skills: { brawl: 65 }, weapons: ["large club"] },
    ],
    foes: [{ use: "ghoul" }],
  },
};

export const NIGHT = {
  file: "night.yaml",
  text: "title: A night\nkind: sanity\ntrials: 1500\ninvestigators:\n  - { name: Ada, pow: 55 }\nevents:\n  - { day: 1, loss: 1/1d10 }\n",
};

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

/** A link's fragment, made without the page's own code. */
export function linkTo(shared: object | string) {
  return `#v1=${deflateSync(typeof shared === "string" ? shared : JSON.stringify(shared)).toString("base64url")}`;
}

/** Starts `cocsim web` on a free port. */
export async function startServer() {
  const server = spawn(process.execPath, [CLI, "web", "--port", "0"], { stdio: ["ignore", "pipe", "ignore"] });
  const [line] = await once(server.stdout, "data");
  return { server, address: String(line).trim() };
}

interface Visit extends BrowserContextOptions {
  /** The user's own work, as release 0.1.0 stored it. By default, scenarios of few trials. */
  readonly stored?: Record<string, unknown>;
  /** Where the page is, if not on the test's server. */
  readonly from?: string;
  readonly prepare?: (page: Page) => Promise<unknown>;
}

export type Open = (fragment: string, visit?: Visit) => Promise<Page>;

/** Each page is a new user's, and fails its test on any console error, dialog or request but for the page's own files. */
export function describePage(tests: (open: Open) => void) {
  describeInBrowser("the page", () => {
    let browser: Browser;
    let served: { server: ChildProcess; address: string };
    beforeAll(async () => void ([browser, served] = await Promise.all([launchBrowser(), startServer()])));
    afterAll(async () => {
      served?.server.kill();
      await browser?.close();
    });

    tests(async (fragment, { stored, from = served.address, prepare, ...options } = {}) => {
      const localStorage = Object.entries({ duel: SPAT, encounter: FIGHT, editor: NIGHT, ...stored }).flatMap(
        ([key, value]) => (value === undefined ? [] : { name: `cocsim.v1.${key}`, value: JSON.stringify(value) }),
      );
      const storageState = { cookies: [], origins: [{ origin: new URL(served.address).origin, localStorage }] };
      const context = await browser.newContext({
        viewport: LAPTOP,
        locale: "en-US",
        reducedMotion: "reduce",
        storageState,
        serviceWorkers: "block",
        ...options,
      });
      context.setDefaultTimeout(PATIENCE.timeout);
      const slips: string[] = [];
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
      onTestFinished(async () => {
        await context.close();
        expect(slips).toEqual([]);
      });
      const page = await context.newPage();
      await prepare?.(page);
      await page.goto(from + fragment);
      return page;
    });
  });
}

/** Waits until the view's run has this status. */
export function reached(page: Page, status: string) {
  return page.locator(`.outcome[data-status=${status}]`).waitFor({ state: "attached" });
}

/** Waits for the final answer. A busy machine can make any run from a link a long one, which has to be asked for. */
export async function settled(page: Page) {
  const outcome = page.locator(".outcome:is([data-status=done], [data-status=held], [data-status=failed])");
  if ((await outcome.getAttribute("data-status")) === "held") await page.locator(".outcome > .progress button").click();
  if ((await outcome.getAttribute("data-status")) === "failed") throw new Error(`${await refusal(page)}`);
}

/** Waits for the run to be refused, and gives the reason. */
export async function refusal(page: Page) {
  await reached(page, "failed");
  return page.locator(".error:visible").first().innerText();
}

/** Follows a link in a tab that already shows the page. */
export async function follow(page: Page, link: string) {
  await page.evaluate((hash) => (location.hash = hash), link);
  await page.waitForFunction(() => !location.hash.startsWith("#v1="));
}

export function group(page: Page, name: string) {
  return page.getByRole("group", { name, exact: true });
}

/** Opens a fold that is closed. */
export async function unfold(within: Page | Locator, title: string) {
  await within
    .locator("summary", { hasText: title })
    .evaluate((summary) => summary.parentElement!.setAttribute("open", ""));
}

/** The names in the view's list of saved work. */
export function saved(page: Page) {
  return page.locator(".list > .picker option").allTextContents();
}

export function choose(page: Page, label: string) {
  return page.locator(".list > .picker select").selectOption({ label });
}

/** What the editor shows, which for a short text is all of it. */
export async function code(page: Page) {
  return (await page.locator(".cm-line").allTextContents()).join("\n");
}

export async function retype(page: Page, text: string) {
  await page.locator(".cm-content").press("ControlOrMeta+a");
  await page.keyboard.insertText(text);
}

export function fileOf(name: string, text: string) {
  return { name, mimeType: "text/plain", buffer: Buffer.from(text) };
}

export async function goTo(page: Page, view: string) {
  await page.locator(`nav [href="#${view}"]`).click();
  await page.locator(`main.${view}`).waitFor();
}

export function eventually<Value>(read: () => Value) {
  return expect.poll(read, PATIENCE);
}

export function button(within: Page | Locator, name: string) {
  return within.getByRole("button", { name, exact: true });
}

export function field(within: Page | Locator, name: string) {
  return within.getByRole("textbox", { name, exact: true });
}

export function list(within: Page | Locator, name: string) {
  return within.getByRole("combobox", { name, exact: true });
}

/** The text of the file that this button downloads. */
export async function downloaded(page: Page, name: string) {
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, name).click()]);
  return readFileSync(await download.path(), "utf8");
}

export async function drop(target: Locator, name: string, text: string) {
  const dataTransfer = await target.page().evaluateHandle(
    (file) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([file.text], file.name));
      return transfer;
    },
    { name, text },
  );
  await target.dispatchEvent("drop", { dataTransfer });
}

/** Those whom the encounter's table of fates lists. */
export async function fates(page: Page) {
  return (await page.locator(".fates tbody th").allTextContents()).map((name) => name.replace(/\s/g, " "));
}

/** The figures beside the bars of a chart. */
export function bars(page: Page) {
  return page.locator(":is(.chances, .odds, .rules .outcome) .bars b").allTextContents();
}
