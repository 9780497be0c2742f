import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { progressOn } from "../../../src/cli/threads/progress.js";

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

/** All that is drawn when a quarter of the work is done after this long. */
function drawn(isTTY, milliseconds) {
  let text = "";
  const progress = progressOn({ isTTY, columns: 80, write: (part) => (text += part) });
  progress.update(0, 4);
  vi.advanceTimersByTime(milliseconds);
  progress.update(1, 4);
  progress.end();
  return text;
}

test.each([
  [2_000, "25%  6 s left"],
  [60_000, "25%  3 min left"],
  [3_000_000, "25%  2 h 30 min left"],
])("after %i ms a terminal shows %s", (milliseconds, shown) => {
  expect(drawn(true, milliseconds)).toContain(shown);
});

test("a short run shows no bar", () => expect(drawn(true, 100)).toBe(""));

test("a pipe gets no bar", () => expect(drawn(false, 60_000)).toBe(""));
