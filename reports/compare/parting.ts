import type { PartingResult, ReplayedVariant } from "../../analysis/compare/parting.js";
import { narrate } from "../narration/passages.js";
import { outcomeWords, printed } from "../replay/replay.js";
import type { Provenance, Report, Section } from "../report.js";
import { present, SEE_ALL, whole } from "../words.js";
import { variantName } from "./words.js";

/** What a terminal shows of each variant after they part. */
const BRIEF_LINES = 24;

interface Line {
  readonly heading: string;
  readonly text: string;
}

function linesOf({ events }: ReplayedVariant): Line[] {
  return printed(narrate(events)).flatMap(({ heading, lines }) => lines.map((text) => ({ heading, text })));
}

function codeOf(lines: readonly Line[]): string {
  return lines
    .map(({ heading, text }, at) => `${heading === lines[at - 1]?.heading ? "" : `${heading}\n`}  ${text}`)
    .join("\n");
}

function ownSection(name: string, variant: ReplayedVariant, lines: readonly Line[]): Section {
  const more = lines.length - BRIEF_LINES;
  const brief = [
    { code: codeOf(lines.slice(0, BRIEF_LINES)) },
    { paragraph: `For the other ${whole(more)} lines, ${SEE_ALL}` },
  ];
  const ending = present([
    ...outcomeWords(variant.outcome),
    variant.cutShort && "It is too long to tell in full.",
  ]).join(" ");
  return {
    heading: `Then, under ${name}`,
    blocks: present([
      lines.length > 0 && { code: codeOf(lines), ...(more > 1 && { brief }) },
      ending !== "" && { paragraph: ending },
    ]),
  };
}

/** One trial under each variant: told once up to where they part, and then for each. */
export function partingReport(result: PartingResult, { command }: Provenance): Report {
  const { variants, trial, seed, title } = result;
  const told = variants.map(linesOf);
  const longest = Math.max(...told.map(({ length }) => length));
  let shared = 0;
  while (shared < longest && new Set(told.map((lines) => JSON.stringify(lines[shared]))).size === 1) shared++;
  const names = variants.map((variant) => variantName(result, variant));
  const where = told.find((lines) => lines.length > shared)?.[shared]!.heading;
  const ends = variants.map(({ outcome }) => outcomeWords(outcome).join(" "));
  const endings =
    new Set(ends).size === 1
      ? [ends[0] && `Under each: ${ends[0]}`]
      : ends.map((end, at) => `Under ${names[at]!}: ${end || "Nothing of note."}`);
  const parting = where === undefined ? "plays alike under every variant" : `parts at "${where}"`;
  return {
    title,
    answer: [`Trial ${whole(trial)} of seed ${seed} ${parting}.`, ...endings].join(" ").trim(),
    sections: present<Section>([
      shared > 0 && { heading: "Under every variant", blocks: [{ code: codeOf(told[0]!.slice(0, shared)) }] },
      ...(where === undefined
        ? []
        : variants.map((variant, at) => ownSection(names[at]!, variant, told[at]!.slice(shared)))),
      {
        heading: "How this was made",
        blocks: [
          {
            paragraph:
              "This is the trial that compare counts with the same options, in which each combatant keeps its own dice.",
          },
          { code: command },
        ],
      },
    ]),
    rows: [
      ["passage", "line", "variant"],
      ...told.flatMap((lines, at) => lines.map(({ heading, text }) => [heading, text.trim(), variants[at]!.label])),
    ],
    result,
  };
}
