import Papa from "papaparse";
import { SaxesParser } from "saxes";
import stringWidth from "string-width";
import { describe, expect, test } from "vitest";
import { wilson } from "../../analysis/statistics/intervals.js";
import { barChart, stackedChart } from "../../reports/charts/bars.js";
import { framed } from "../../reports/charts/frame.js";
import { seriesColour } from "../../reports/charts/theme.js";
import { toCsv } from "../../reports/format/csv.js";
import { reportFiles } from "../../reports/format/files.js";
import { toJson } from "../../reports/format/json.js";
import { toMarkdown } from "../../reports/format/markdown.js";
import { toSvg } from "../../reports/format/svg.js";
import { toText } from "../../reports/format/text.js";
import { cells } from "../../reports/lines.js";
import type { Block, Report } from "../../reports/report.js";
import { AWKWARD_NAMES } from "../support/awkward-names.js";

const ESCAPES = "\x1b[2J\x9b1m\x07\u202e";
const caption = { name: "chart", finding: "A finding", note: "Exact." };

function reportOf(...blocks: Block[]): Report {
  return { title: "Title", answer: "Answer.", sections: [{ heading: "Heading", blocks }], rows: [], result: {} };
}

function textsIn(svg: string) {
  const texts: string[] = [];
  const parser = new SaxesParser();
  parser.on("text", (text) => void texts.push(text));
  parser.write(svg).close();
  return texts;
}

describe("the terminal", () => {
  const table = { head: ["Name", "Chance of death"], rows: AWKWARD_NAMES.map((name) => [name, "12.5%"]) };

  test.each([...AWKWARD_NAMES, "Zoe\u0308", "👩‍🔬 Ada", "한국어", "ＡＢ", "61% ± 1"])(
    "%s is as wide as it is drawn",
    (text) => expect(cells(text)).toBe(stringWidth(text)),
  );

  test("tables and prose keep to the width, and figures line up in any script", () => {
    const lines = toText(reportOf({ table }, { list: AWKWARD_NAMES }), { width: 40 }).split("\n");
    expect(Math.max(...lines.map((line) => stringWidth(line)))).toBe(40);
    expect(new Set(lines.filter((line) => line.endsWith("%")).map((line) => stringWidth(line))).size).toBe(1);
  });

  test("a command is never broken across lines", () => {
    const code = `cocsim run ${"--set a=1 ".repeat(9)}crypt.yaml`;
    expect(toText(reportOf({ code }), { width: 40 })).toContain(code);
  });

  test("a block's brief stands in for it there alone", () => {
    const report = reportOf({ paragraph: "long", brief: [{ paragraph: "short" }] });
    expect(toText(report)).toMatch(/Heading\n {2}short\n$/);
    expect(toMarkdown(report)).toMatch(/Heading\n\nlong\n$/);
  });
});

test.each([toText, toMarkdown, toCsv, toJson])("%o lets no control character through", (render) => {
  const blocks = [{ paragraph: ESCAPES }, { code: ESCAPES }, { table: { head: [ESCAPES], rows: [[ESCAPES]] } }];
  const text = render({ ...reportOf(...blocks), title: ESCAPES, rows: [[ESCAPES]], result: { name: ESCAPES } });
  expect(text.replaceAll("\n", "")).not.toMatch(/[\p{Cc}\u202e]/u);
});

describe("Markdown", () => {
  test.each([
    ["a|b *c* [d](e) <b>", String.raw`a\|b \*c\* \[d\](e) \<b\>`],
    ["1. Ghoul", String.raw`1\. Ghoul`],
    ["- Ghoul\n# 2", String.raw`\- Ghoul \# 2`],
    ["Ada: 61.1% ± 0.1", "Ada: 61.1% ± 0.1"],
  ])("%j stays text", (paragraph, written) => expect(toMarkdown(reportOf({ paragraph }))).toContain(`\n${written}\n`));

  test("code cannot close its own fence", () => {
    expect(toMarkdown(reportOf({ code: "```" }))).toContain("````\n```\n````");
  });
});

test("CSV disarms formulas, and keeps numbers and names as they are", () => {
  const row = ["=1+1", " @SUM(A1)", "-x", 'Dr. "Ali", Jr', "Щукина", -0.027, true, null];
  const [read] = Papa.parse(toCsv({ rows: [row] }), { dynamicTyping: true, delimiter: "," }).data;
  expect(read).toEqual(["'=1+1", "' @SUM(A1)", "'-x", ...row.slice(3)]);
});

describe("a drawing", () => {
  const names = AWKWARD_NAMES.slice(0, -1);

  test("is well-formed XML in which every label and legend entry is the name itself", async () => {
    const series = names.map((label, place) => ({ label, colour: seriesColour(place) }));
    const stacks = names.map((label) => ({ label, figure: ESCAPES, shares: names.map(() => 1 / names.length) }));
    const texts = textsIn(await toSvg(stackedChart(caption, series, stacks, "Share").spec(760)));
    for (const name of names)
      expect(texts).toEqual(expect.arrayContaining([name, `${name}: \ufffd[2J\ufffd1m\ufffd\ufffd`]));
  });

  test("has the same ids whatever was drawn before, and none that another drawing has", async () => {
    const clipped = framed(caption, () => ({
      data: { values: [{ x: 1 }] },
      mark: { type: "point", clip: true },
      encoding: { x: { field: "x", type: "quantitative" } },
    }));
    const [first, other, again] = await Promise.all([400, 500, 400].map((width) => toSvg(clipped.spec(width))));
    const id = /<clipPath id="([^"]+)"/.exec(first!)![1]!;
    expect(again).toBe(first);
    expect(first).toContain(`url(#${id})`);
    expect(other).not.toContain(id);
  });

  test("that goes wrong fails, and is not left blank", async () => {
    const broken = framed(caption, () => ({
      data: { values: [{}] },
      transform: [{ calculate: "datum.a.b.c", as: "x" }],
      mark: "point",
    }));
    await expect(toSvg(broken.spec(400))).rejects.toThrow(TypeError);
  });

  test("is made once for each width, from a spec that can be sent to a worker", async () => {
    const chart = barChart(caption, [{ label: "Ada", chance: wilson(1, 4) }], "Share");
    const widths: unknown[] = [];
    const files = await reportFiles(reportOf({ chart }), (spec) => {
      widths.push((spec as { width: number }).width);
      return toSvg(structuredClone(spec));
    });
    expect(widths).toEqual([760, 358]);
    expect([...files.keys()]).toEqual(["report.html", "result.json", "chart.vl.json", "chart.svg"]);
    expect(`${await toSvg(JSON.parse(files.get("chart.vl.json")!))}\n`).toBe(files.get("chart.svg"));
  });
});
