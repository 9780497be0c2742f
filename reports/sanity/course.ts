import type { Figures } from "../../analysis/metrics/result.js";
import type { Standing } from "../../analysis/run/course.js";
import type { Spiral } from "../../analysis/run/spiral.js";
import { shareInterval } from "../../analysis/statistics/intervals.js";
import type { SanityScenario } from "../../sim/scenario/sanity.js";
import { BAND_HEADS, bandCells, bandsChart, frailWords } from "../campaign/bands.js";
import { cellNote, chanceCell } from "../cells.js";
import { methodNote, shortPercent } from "../figures.js";
import { groupsOf } from "../groups.js";
import type { Block, Section } from "../report.js";
import { happeningWords, timeWords } from "../scenes/happening-words.js";
import { present, SEE_ALL, whole } from "../words.js";
import { fanChart, statesChart } from "./course-charts.js";

const MOST_FANS = 6;
const MOST_TERMINAL_ROWS = 8;
const MOST_PAGE_ROWS = 40;

export function shareCell(share: number, figures: Figures): string {
  return chanceCell(shareInterval(share, figures));
}

function shareWords(share: number, figures: Figures): string {
  return shortPercent(shareInterval(share, figures));
}

/** The margin of shares that come without one. It is generous for an average of several investigators. */
export function sharesNote(shares: readonly number[], figures: Figures): string {
  return cellNote(
    figures,
    shares.map((share) => ({ ...shareInterval(share, figures), kind: "chance" })),
  );
}

function fanWords(name: string, standings: readonly Standing[]): string {
  const [start, { median, p5, p95 }] = [standings[0]!.san.median, standings.at(-1)!.san];
  const moves =
    median === start
      ? `ends where it began, at ${start}`
      : `${median < start ? "falls" : "rises"} from ${start} to ${median}`;
  return `${name}: median SAN ${moves}${p5 < p95 ? `; 9 trials in 10 end between ${p5} and ${p95}` : ""}`;
}

export function fanSection(spiral: Spiral, figures: Figures, { investigators, happenings }: SanityScenario): Section {
  // Those who are alike, and go through the same events, share a chart.
  const lives = (name: string): string => happenings.map(({ who }) => Number(who.includes(name))).join("");
  const groups = groupsOf(investigators).flatMap(({ name, members }) =>
    members.every((one) => lives(one.name) === lives(members[0].name))
      ? { name, of: members[0].name }
      : members.map((one) => ({ name: one.name, of: one.name })),
  );
  const shown = groups
    .slice(0, MOST_FANS)
    .map(({ name, of }) => ({ ...spiral.investigators.find((one) => one.name === of)!, name }));
  const most =
    10 * Math.ceil(Math.max(1, ...shown.flatMap(({ standings }) => standings.map(({ san }) => san.p95))) / 10);
  const note = `${methodNote(figures)}. The line is the median; the bands hold the middle 50% and 90%.`;
  const charts = shown.map(({ name, standings }, at): Block => {
    const finding = fanWords(name, standings);
    return { chart: fanChart({ name: `san-${at + 1}`, finding, note }, standings, most), brief: [] };
  });
  const rest = groups.length > shown.length && { paragraph: `The JSON has the other ${groups.length - shown.length}.` };
  const lines = shown.map(({ name, standings }) => `${fanWords(name, standings)}.`);
  charts[0] = { ...charts[0]!, brief: [{ list: lines }] };
  return { heading: `SAN over time (${figures.method})`, blocks: present([...charts, rest]) };
}

/** At most so many, spread evenly up to the last. */
function thinned<Row>(rows: readonly Row[], most: number): Row[] {
  const count = Math.min(most, rows.length);
  return Array.from({ length: count }, (_, at) => rows[Math.round(((at + 1) * rows.length) / count) - 1]!);
}

export function goneWords({ party }: Spiral, figures: Figures): string | false {
  const { gone } = party.standings.at(-1)!;
  return gone > 0 && `By the end ${shareWords(gone, figures)} are dead or taken`;
}

function statesWords(standings: readonly Standing[], figures: Figures): string {
  const last = standings.at(-1)!;
  const worst = standings.reduce((low, one) => (one.sane < low.sane ? one : low), last);
  const frail = frailWords(last.bands, figures);
  const ending = `At the end ${shareWords(last.sane, figures)} are sane and ${shareWords(last.playable, figures)} playable${frail ? `, but ${frail}` : ""}`;
  const dips = shareInterval(worst.sane, figures).high < shareInterval(last.sane, figures).low;
  return dips ? `${ending}; after event ${whole(worst.event)}, ${shareWords(worst.sane, figures)} are sane` : ending;
}

export function statesSection({ party }: Spiral, figures: Figures, scenario: SanityScenario): Section {
  const { events, happenings, investigators } = scenario;
  const after = party.standings.slice(1);
  const margin = sharesNote(
    after.flatMap(({ sane, playable }) => [sane, playable]),
    figures,
  );
  const table = (most: number): Block => ({
    table: {
      head: ["After event", "When", "Sane", "Playable", "Mean SAN", ...BAND_HEADS],
      wordColumns: 2,
      rows: thinned(after, most).map((one) => [
        `${whole(one.event)}. ${happeningWords(happenings[events[one.event - 1]!.happening]!)}`,
        timeWords(one),
        shareCell(one.sane, figures),
        shareCell(one.playable, figures),
        one.san.mean.toFixed(1),
        ...bandCells(one.bands, figures),
      ]),
    },
  });
  const averaged = investigators.length > 1 && `The average of ${investigators.length} investigators.`;
  const some = (most: number): string | false =>
    Math.min(most, after.length) < events.length &&
    `These are ${Math.min(most, after.length)} of the ${whole(events.length)} events`;
  const lost = after.some(({ gone }) => gone > 0) ? "permanently insane, dead or taken" : "permanently insane";
  const key = `"Sane" is free of every kind of insanity at that moment, however little SAN is left, which the last columns show. "Playable" is not ${lost}.`;
  const [onPage, inTerminal, charted] = [some(MOST_PAGE_ROWS), some(MOST_TERMINAL_ROWS), some(Infinity)];
  const note = present([`${methodNote(figures)}.`, averaged, charted && `${charted}.`]).join(" ");
  const last = after.at(-1)!;
  const finding = statesWords(party.standings, figures);
  const bandsFinding = `At the end ${frailWords(last.bands, figures) ?? `mean SAN is ${last.san.mean.toFixed(1)}`}`;
  const banded = thinned(after, MOST_TERMINAL_ROWS).map((one) => ({
    label: `After event ${whole(one.event)}, day ${one.day}`,
    figure: `${shareWords(one.sane, figures)} sane`,
    bands: one.bands,
  }));
  return {
    heading: `Still sane, still playable (${figures.method})`,
    blocks: [
      { chart: statesChart({ name: "states", finding, note }, party.standings), brief: [{ paragraph: `${finding}.` }] },
      { chart: bandsChart({ name: "bands", finding: bandsFinding, note }, banded), brief: [] },
      { ...table(MOST_PAGE_ROWS), brief: [table(MOST_TERMINAL_ROWS)] },
      {
        paragraph: present([margin, averaged, key, onPage && `${onPage}.`]).join(" "),
        brief: [{ paragraph: present([averaged, key, inTerminal && `${inTerminal}: ${SEE_ALL}`]).join(" ") }],
      },
    ],
  };
}
