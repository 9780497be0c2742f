// How soon the page answers a tap or a change, and how long it ever keeps the browser busy. After a build:
// node test/bench/page.mjs [a word of the cases' names]
import { availableParallelism, loadavg } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { median } from "simple-statistics";
import { launchBrowser } from "../support/chromium.mjs";
import { ROOT } from "./measure.mjs";

const PAGE = pathToFileURL(join(ROOT, "dist/web/index.html")).href;
const CHANGES = 5;
const TARGETS = { advice: 300, figures: 1_000, task: 200 };
/** How long a run may go on before it is stopped. Most end sooner. */
const RUN_MS = 15_000;

const named = (page, role, name) => page.getByRole(role, { name, exact: true }).last();
const tap = (name) => (page) => named(page, "button", name).click();
const pick = (name, value) => (page) => named(page, "combobox", name).selectOption(value);
const unfold = (title) => (page) => page.locator("summary", { hasText: title }).click();
const ghouls = (count) => (page) => named(page, "textbox", "How many").fill(String(count));
const flip = (page, turn) => page.getByLabel(turn % 2 ? "DEX, then skill" : "Rolled").check();
const retype = (page) => page.locator(".cm-content").press("Enter");
const example = (file) => [unfold("Examples"), pick("Start from an example", file), tap("Open")];
const foe = (name) => pick("The foe", name);
const hurt = tap("Your HP now: one less");
const another = tap("How many: one more");

/** `first` sets the scene, and `change` is made again and again. `shows` holds the figures, if the main answer does not. */
const CASES = {
  "advice, a cultist": { view: "duel", change: hurt },
  "advice, a ghoul": { view: "duel", first: [foe("ghoul")], change: hurt },
  "advice, a shoggoth": { view: "duel", first: [foe("shoggoth")], change: tap("Foe's HP now: one less") },
  "advice, 2 to 6 on you": { view: "duel", change: tap("How many are on you: one more") },
  "encounter, 4 against 3 to 7": { view: "encounter", change: another },
  "encounter, 200 combatants": { view: "encounter", first: [ghouls(191)], change: another },
  "encounter, at the table": {
    view: "encounter",
    first: [tap("Follow this fight at the table")],
    change: tap("Hit points now: one less"),
  },
  "encounter, why": { view: "encounter", first: [unfold("Why?")], change: another, shows: ".why .aside" },
  "encounter, best plan": { view: "encounter", first: [unfold("Best plan")], change: another, shows: ".plan .aside" },
  "house rule": { view: "rules", change: flip },
  "sanity report": { view: "editor", change: retype },
  "campaign report": { view: "editor", first: example("campaign.yaml"), change: retype },
  "chase report": { view: "editor", first: example("rooftop-chase.yaml"), change: retype },
  "story report": { view: "editor", first: example("mill-at-harrow-fen.yaml"), change: retype },
};

/** Runs in the page, by its own clock. A wait lasts from an input, or the page's opening, until its figures are painted. */
function watch() {
  const seen = (window.seen = { shows: ".outcome", waits: [], task: 0 });
  let since = 0;
  for (const type of ["pointerup", "keydown"]) addEventListener(type, ({ timeStamp }) => (since = timeStamp), true);
  new PerformanceObserver((list) => {
    for (const { duration } of list.getEntries()) seen.task = Math.max(seen.task, duration);
  }).observe({ type: "longtask" });
  new MutationObserver((changes) => {
    const isFresh = ({ target }) => target.matches(`${seen.shows}[data-stale=false]`);
    if (since === undefined || !changes.some(isFresh)) return;
    const began = since;
    since = undefined;
    requestAnimationFrame(() => setTimeout(() => seen.waits.push(performance.now() - began)));
  }).observe(document, { subtree: true, attributeFilter: ["data-stale"] });
}

async function measure(browser, { view, first = [], change, shows = ".outcome" }) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 800 }, locale: "en-US" });
  page.setDefaultTimeout(0);
  await page.addInitScript(watch);
  await page.goto(`${PAGE}#${view}`);
  const answered = (count) => page.waitForFunction((least) => window.seen.waits[least - 1], count, { polling: 50 });
  const opening = await (await answered(1)).jsonValue();
  const loading = await page.evaluate(() => window.seen.task);
  await page.evaluate(() => (window.seen.task = 0));
  for (const step of first) await step(page);
  await page.locator(`${shows}[data-stale=false]`).waitFor();
  await page.waitForTimeout(200);
  await page.evaluate((part) => Object.assign(window.seen, { shows: part, waits: [] }), shows);
  // Each change breaks in on the run of the one before, as a user's does.
  for (let turn = 0; turn < CHANGES; turn++) {
    await change(page, turn);
    await answered(turn + 1);
  }
  const last = performance.now();
  const ended = page.locator(`${shows}[data-status=done]`).waitFor({ timeout: RUN_MS });
  const rest = await ended.then(
    () => performance.now() - last,
    () => Infinity,
  );
  await page.waitForTimeout(200);
  const { waits, task } = await page.evaluate(() => window.seen);
  await page.close();
  return { opening, loading, median: median(waits), slowest: Math.max(...waits), final: waits.at(-1) + rest, task };
}

/** The browser reports no task under 50 ms. */
const shown = (ms) => (ms === 0 ? "under 50" : ms === Infinity ? `over ${RUN_MS}` : ms.toFixed(0));
const line = (name, cells) => console.log(name.padEnd(30), ...cells.map((cell) => cell.padStart(16)));

const browser = await launchBrowser();
line("milliseconds", [
  "page opens",
  "its longest task",
  "median change",
  "slowest change",
  "final answer",
  "longest task",
]);
for (const [name, steps] of Object.entries(CASES).filter(([each]) => each.includes(process.argv[2] ?? ""))) {
  const found = await measure(browser, steps);
  const isMet = found.slowest <= TARGETS[steps.view === "duel" ? "advice" : "figures"] && found.task <= TARGETS.task;
  line(name, [...Object.values(found).map(shown), ...(isMet ? [] : ["missed"])]);
  if (!isMet) process.exitCode = 1;
}
await browser.close();
console.log(
  `Targets: ${TARGETS.advice} ms to advice, ${TARGETS.figures} ms to other first figures, and ${TARGETS.task} ms a task once it is open.`,
);
console.log(`The load was ${loadavg()[0].toFixed(1)}, on ${availableParallelism()} cores.`);
