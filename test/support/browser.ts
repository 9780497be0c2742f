import { describe, test } from "vitest";
import { executablePath, MISSING } from "./chromium.mjs";

export { launchBrowser } from "./chromium.mjs";

/** `describe` for tests that need a browser. Without it they are skipped with a message, or fail where CI is set. */
export function describeInBrowser(
  title: string,
  tests: () => void,
  { path, missing } = { path: executablePath, missing: MISSING },
) {
  if (path) return describe(title, { timeout: 120_000 }, tests);
  return test(title, ({ skip }) => {
    if (process.env.CI) throw new Error(missing);
    process.stderr.write(`Skipped "${title}". ${missing}.\n`);
    skip(missing);
  });
}
