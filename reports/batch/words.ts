import type { Change } from "../../analysis/batch/changes.js";
import type { Check, Outcome } from "../../analysis/batch/result.js";
import { difference, figure, methodNote, shortFigure } from "../figures.js";
import { commandLine, pathWord } from "../format/shell.js";
import { listed, present, whole } from "../words.js";

/** How a file of the batch is named to this reader. */
export type Naming = (file: string) => string;

export const OUTCOME_WORDS: Readonly<Record<Outcome, string>> = {
  error: "CRASHED",
  refused: "BAD INPUT",
  fail: "FAILED",
  undecided: "UNDECIDED",
  pass: "passed",
};

const BOUNDS = { "<": "under", "<=": "at most", ">=": "at least", ">": "over" };

/** "35%" for 0.35, with no trace of binary fractions. */
export function percentTyped(fraction: number): string {
  return `${Number((100 * fraction).toPrecision(12))}%`;
}

function limitWords({ kind, limit }: Check): string {
  return kind === "chance" ? percentTyped(limit) : String(limit);
}

function variantWords({ variant }: Check): string {
  return variant === undefined ? "" : ` with ${variant}`;
}

export function checkName(check: Check): string {
  return `${check.metric} ${check.is} ${limitWords(check)}${variantWords(check)}`;
}

/** Why trials could not settle it, and what would. */
function undecidedWords({ figure: { low, high }, limit, kind }: Check): string {
  const why =
    low === high
      ? "No trial has varied yet, but a rare one could still carry the average past the limit"
      : kind === "mean" && (limit < low || limit > high)
        ? "A rare, extreme trial could still carry the average past the limit"
        : "That is so near the limit that luck could have put it on either side";
  return `${why}, so it neither passes nor fails. Move the limit, raise --max-trials, or use --exact.`;
}

/** "anyDead.party is 41.2% ± 0.1, and must be at most 35%. Sampled from 1,000,000 trials." */
export function checkWords(check: Check): string {
  const { metric, is, trials, outcome } = check;
  return present([
    `${metric}${variantWords(check)} is ${figure(check.figure)}, and must be ${BOUNDS[is]} ${limitWords(check)}.`,
    `${methodNote({ method: check.figure.exact ? "exact" : "sampled", trials })}.`,
    outcome === "undecided" && undecidedWords(check),
    outcome === "fail" && !check.replay && "It is too rare for any trial that was tried to show it.",
  ]).join(" ");
}

export function replayCommand(file: string, { replay }: Check): string | undefined {
  return replay && commandLine(["cocsim", "replay", pathWord(file), ...replay.options]);
}

export function changeWords({ metric, before, after, difference: moved }: Change): string {
  return `${metric} moved from ${shortFigure(before)} to ${shortFigure(after)}: ${difference(moved, moved.kind)}.`;
}

/** The first few of many, and how many more there are. */
export function firstOf<Item>(items: readonly Item[], most: number): [shown: Item[], rest: { paragraph: string }[]] {
  const more = items.length - most;
  return [items.slice(0, most), more > 0 ? [{ paragraph: `And ${more} more: see results.json.` }] : []];
}

/** The first few names, and a count of the rest. */
export function someOf(names: readonly string[], most: number): string {
  return listed(names.length > most + 1 ? [...names.slice(0, most), `${whole(names.length - most)} more`] : names);
}
