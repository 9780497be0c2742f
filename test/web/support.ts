import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { deflateSync } from "node:zlib";
import type { Locator, Page } from "playwright-core";
import { expect } from "vitest";
import { CLI } from "../support/cocsim.js";

export const VIEWS = ["duel", "encounter", "rules", "editor"] as const;
export const PHONE = { width: 320, height: 568 };
export const LAPTOP = { width: 1280, height: 800 };
/** Waits only catch a hang. */
export const PATIENCE = { timeout: 50_000 };

export const FIGHT = {
  title: "A cellar",
  trials: 400,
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
  text: "title: A night\nkind: sanity\ntrials: 200\ninvestigators:\n  - { name: Ada, pow: 55 }\nevents:\n  - { day: 1, loss: 1/1d10 }\n",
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
  await arrival(page);
}

/** Waits until the view that the address names is shown. */
export function arrival(page: Page) {
  return page.waitForFunction(() => document.querySelector(`nav [href="${location.hash}"][aria-current]`));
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
