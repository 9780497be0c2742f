// Plain JavaScript, since the benchmarks run in bare Node.
import { existsSync } from "node:fs";
import { createRequire } from "node:module";
import { delimiter, join } from "node:path";

// An import would first scan its megabytes of CommonJS for their exports.
const { chromium } = createRequire(import.meta.url)("playwright-core");

const NAMES = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome.exe"];
export const MISSING = "Chromium was not found: install it, or put its path in CHROMIUM_PATH";
/** Keeps the browser from calling anywhere of its own accord. */
const QUIET = [
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
  "--disable-quic",
  "--no-first-run",
];

/**
 * The first three would start processes for each window that no test looks at, and double its cost. This flag replaces
 * Playwright's own, so the rest are those of its list that keep the browser quiet and predictable.
 */
const UNWANTED = `WebUIOmniboxPopup WebUIOmniboxAimPopup SpareRendererForSitePerProcess
  AimEnabled LensOverlay MediaRouter NetworkTimeServiceQuerying OptimizationHints PreconnectToSearch
  AvoidUnnecessaryBeforeUnloadCheckSync DestroyProfileOnBrowserClose HttpsUpgrades PaintHolding`.split(/\s+/);

/** The program at `given`, or else the first of these names on the PATH. */
export function findProgram(names, given) {
  const onPath = (process.env.PATH ?? "").split(delimiter).flatMap((folder) => names.map((name) => join(folder, name)));
  return (given ? [given] : onPath).find((path) => existsSync(path));
}

export const executablePath = findProgram(NAMES, process.env.CHROMIUM_PATH);

export function launchBrowser(flags = []) {
  if (!executablePath) throw new Error(MISSING);
  return chromium.launch({ executablePath, args: [...QUIET, `--disable-features=${UNWANTED.join()}`, ...flags] });
}
