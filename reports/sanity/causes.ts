import type { Figures } from "../../analysis/metrics/result.js";
import type { Cause } from "../../analysis/run/course.js";
import type { Spiral } from "../../analysis/run/spiral.js";
import { shareInterval } from "../../analysis/statistics/intervals.js";
import { dayOf } from "../../sim/sanity/time.js";
import { INSANITIES, type Insanity } from "../../sim/sanity/timeline-score.js";
import type { SanityScenario } from "../../sim/scenario/sanity.js";
import { howOften, momentWords, timesOf } from "../assumptions/sanity.js";
import { barChart } from "../charts/bars.js";
import { chartNote } from "../figures.js";
import type { Block, Section } from "../report.js";
import { happeningWords } from "../scenes/happening-words.js";
import { capitalised, present } from "../words.js";
import { STATE_SERIES } from "./course-charts.js";
import { shareCell, sharesNote } from "./course.js";

const MOST_BARS = 8;
const MOST_TERMINAL_ROWS = 5;

export function whenWords(times: readonly number[]): string {
  return times.length === 1 ? momentWords(times[0]!) : `${howOften(times.length)} from day ${dayOf(times[0]!)}`;
}

/** The causes of the kind of insanity that says most here, the worst first. */
function ranked(causes: readonly Cause[]): { kind: Insanity; worst: Cause[] } {
  const kind =
    (["indefinite", "permanent"] as const).find((one) => causes.some((cause) => cause[one] > 0)) ?? "temporary";
  return { kind, worst: causes.filter((cause) => cause[kind] > 0).toSorted((a, b) => b[kind] - a[kind]) };
}

/** Names an event only where the intervals set it apart. */
export function causeWords({ party }: Spiral, figures: Figures, scenario: SanityScenario): string | undefined {
  const { kind, worst } = ranked(party.causes);
  const [first, second] = worst.map((cause) => shareInterval(cause[kind], figures));
  if (!first) return undefined;
  if (second && first.low <= second.high + 1e-9) return `No one event stands out as the cause of ${kind} insanity`;
  const { happening } = worst[0]!;
  const when = whenWords(timesOf(scenario)[happening]!).toLowerCase();
  const what = happeningWords(scenario.happenings[happening]!);
  return `${capitalised(kind)} insanity most often starts with "${what}", ${when}`;
}

/** Undefined where nobody ever goes insane. */
export function causesSection(spiral: Spiral, figures: Figures, scenario: SanityScenario): Section | undefined {
  const finding = causeWords(spiral, figures, scenario);
  if (!finding) return undefined;
  const { kind, worst } = ranked(spiral.party.causes);
  const causes = [...new Set([...worst, ...spiral.party.causes])];
  const times = timesOf(scenario);
  const words = ({ happening }: Cause): string[] => [
    happeningWords(scenario.happenings[happening]!),
    whenWords(times[happening]!),
  ];
  const bars = worst.slice(0, MOST_BARS).map((cause) => ({
    label: words(cause).join(", "),
    chance: shareInterval(cause[kind], figures),
    colour: STATE_SERIES[kind].colour,
  }));
  const table = (shown: readonly Cause[]): Block => ({
    table: {
      head: ["Event", "When", ...INSANITIES.map(capitalised)],
      wordColumns: 2,
      rows: shown.map((cause) => [...words(cause), ...INSANITIES.map((one) => shareCell(cause[one], figures))]),
    },
  });
  const key = present([
    "The share of investigators for whom each event is the first to bring that kind of insanity, the worst events first.",
    causes.some(({ happening }) => times[happening]!.length > 1) && "A repeated event counts all its times together.",
  ]).join(" ");
  const margin = sharesNote(
    causes.flatMap((cause) => INSANITIES.map((one) => cause[one])),
    figures,
  );
  const axis = `Share whose first ${kind} insanity it brings`;
  return {
    heading: `Which event breaks them (${figures.method})`,
    blocks: [
      { chart: barChart({ name: "causes", finding, note: chartNote(figures) }, bars, axis) },
      { ...table(causes), brief: [table(causes.slice(0, MOST_TERMINAL_ROWS))] },
      { paragraph: `${margin} ${key}`, brief: [{ paragraph: key }] },
    ],
  };
}
