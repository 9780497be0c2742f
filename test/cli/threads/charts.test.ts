import { expect, test } from "vitest";
import { barChart } from "../../../reports/charts/bars.js";
import { toSvg } from "../../../reports/format/svg.js";
import { drawingOn } from "../../../src/cli/threads/charts.js";
import { withPool } from "../../../src/cli/threads/pool.js";

const spec = (value) =>
  barChart(
    { name: "a", finding: "Ада", note: "" },
    [{ label: "Ada", chance: { value, low: value, high: value, exact: true } }],
    "Chance",
  ).spec(400);

test("a thread draws what the main one does, in order, and a chart that cannot be drawn costs no other", async () => {
  const drawn = await withPool({ workers: 2 }, (pool) => {
    const draw = drawingOn(pool, 25);
    expect(draw).not.toBe(toSvg);
    return Promise.allSettled([spec(0.2), {}, spec(0.7)].map(draw));
  });
  expect(drawn).toMatchObject([
    { value: await toSvg(spec(0.2)) },
    { status: "rejected" },
    { value: await toSvg(spec(0.7)) },
  ]);
});
