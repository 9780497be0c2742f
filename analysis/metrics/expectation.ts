import { Refusal } from "../../sim/refusal.js";
import type { Comparison, Limit } from "./limit.js";
import { metricNamed } from "./metric-named.js";
import type { Metric } from "./result.js";

/** A target or an `expect` line, once read. */
export interface Expectation extends Limit {
  readonly kind: Metric["kind"];
}

const SIGNS = new Map<string, Comparison>([
  ["<", "<"],
  [">", ">"],
  ...["<=", "=<", "≤", "⩽"].map((sign) => [sign, "<="] as const),
  ...[">=", "=>", "≥", "⩾"].map((sign) => [sign, ">="] as const),
]);
const LONGEST = 1_000;

/** Reads `anyDead.party <= 35%` or `rounds < 6`. `known` has the scenario's metrics. */
export function parseExpectation(text: string, known: ReadonlyMap<string, Metric["kind"]>): Expectation {
  if (text.length > LONGEST) throw new Refusal(`A target is past the limit of ${LONGEST} characters.`);
  const tidied = text.normalize("NFC").replace(/\s+/g, " ").trim();
  const refuse = (why: string): never => {
    throw new Refusal(`Cannot read ${JSON.stringify(tidied)}: ${why}`);
  };
  // The last sign counts, since a name may hold one too.
  const [, name = "", sign = "", amount = ""] =
    /^(.*?) ?([<>] ?=|= ?[<>]|==|[<>=≤≥⩽⩾]) ?([^<>=≤≥⩽⩾]*)$/.exec(tidied) ?? [];
  if (name === "") refuse('write a metric, a sign and a limit, as in "anyDead.party <= 35%" or "rounds < 6".');
  const is =
    SIGNS.get(sign.replace(" ", "")) ?? refuse("a limit takes <, <=, >= or >, since no figure is met to the digit.");
  const names = [...known.keys()];
  if (/[<>≤≥]/.test(name) && !names.some((one) => one.toLowerCase() === name.toLowerCase()))
    refuse("this holds more than one sign. Give limits one at a time.");
  const metric = metricNamed(name, names);
  const kind = known.get(metric)!;
  return { metric, kind, is, limit: limitOf(amount, metric, kind, refuse) };
}

function limitOf(amount: string, metric: string, kind: Metric["kind"], refuse: (why: string) => never): number {
  const [, digits, percent] = /^(\d{1,15}(?:\.\d*)?|\.\d+) ?([%％])?$/.exec(amount) ?? [];
  if (digits === undefined) return refuse(`the limit must be a number, such as ${kind === "chance" ? "7.5%" : "2.5"}.`);
  if (kind === "mean") return percent ? refuse(`${metric} is an average, not a chance. Leave out the %.`) : +digits;
  const limit = Number(percent ? `${digits}e-2` : digits);
  if (limit > 100 || (percent && limit > 1)) refuse("no chance is over 100%.");
  // A bare 1 is as likely to mean 1% as certainty.
  if (!percent && limit >= 1) refuse(`${metric} is a chance. Did you mean ${digits}%?`);
  return limit;
}
