import type { OddsPoint, ReplayOdds } from "../../analysis/replay/odds.js";
import type { Layer } from "../charts/bars.js";
import { colourByPlace, framed, labelsByPlace, percentAxis } from "../charts/frame.js";
import { COLOURS, INK } from "../charts/theme.js";
import { ESTIMATE_COLUMNS, estimateCells } from "../metric-rows.js";
import { wholePercent } from "../figures.js";
import { metricName, metricPhrase } from "../metric-names.js";
import type { Cell, Chart, Section } from "../report.js";
import { capitalised, counted } from "../words.js";

const HEIGHT = 240;
const MOST_MARKS = 8;

/** What has just ended at a point: "Ada's turn in round 2". */
function stretchName(
  { event, who, round, scene, opensRound, inPursuit }: OddsPoint,
  before: OddsPoint | undefined,
): string {
  if (scene !== undefined) return `scene ${scene}`;
  if (inPursuit) return "the pursuit";
  const when = round === 0 ? "the ambush" : `round ${round}`;
  if (who !== undefined) return `${who}'s turn${round === undefined ? "" : ` in ${when}`}`;
  if (round !== undefined) return `the ${opensRound ? "start" : "end"} of ${when}`;
  return event === 0 ? "the start" : before?.event === 0 ? "the opening" : "the aftermath";
}

export function turningWords({ metrics: [metric], points, turningPoint }: ReplayOdds): string {
  const [before, after] = [points[turningPoint - 1], points[turningPoint]!];
  const what = metricPhrase(metric, "chance");
  if (!before) return `It never turned: ${what} was ${wholePercent(after.chances[metric]!)} from the start`;
  const [from, to] = [before, after].map(({ chances }) => wholePercent(chances[metric]!));
  return `It turned on ${stretchName(after, before)}, which took ${what} from ${from} to ${to}`;
}

/** Where each round or scene begins, for a few of them. */
function marksOf(points: readonly OddsPoint[]): { readonly at: number; readonly label: string }[] {
  const parts = points.map(({ round, scene }) => scene ?? round);
  const marks = parts.flatMap((part, at) =>
    part === undefined || part === parts[at - 1] ? [] : { at: at - 1, label: part === 0 ? "ambush" : `${part}` },
  );
  return marks.filter((_, place) => place % Math.ceil(marks.length / MOST_MARKS) === 0);
}

function oddsChart(odds: ReplayOdds): Chart {
  const { metrics, points, turningPoint, trials } = odds;
  const isStory = points.some(({ scene }) => scene !== undefined);
  const note = `Each point is played on ${counted(trials, "time")}; bands mark 95% intervals. The ring is where it turned.`;
  const series = [COLOURS.blue, COLOURS.vermilion].map((colour, at) => ({ label: metricName(metrics[at]!), colour }));
  const values = points.flatMap(({ chances }, at) => metrics.map((metric, part) => ({ at, part, ...chances[metric] })));
  const marks = marksOf(points);
  const labelExpr = labelsByPlace(points.map((_, at) => marks.find((mark) => mark.at === at)?.label ?? ""));
  const title = isStory ? "Start of each scene" : "Start of each round, with a point for each turn";
  const x = {
    field: "at",
    type: "quantitative",
    scale: { domain: [0, points.length - 1] as number[], nice: false, padding: 8 },
    axis: { title, values: marks.map(({ at }) => at), labelExpr, labelOverlap: true },
  } as const;
  const y = {
    type: "quantitative",
    scale: { domain: [0, 1] as number[] },
    axis: percentAxis("Chance", 2 * HEIGHT),
  } as const;
  return framed({ name: "odds", finding: turningWords(odds), note }, (room) => {
    const color = colourByPlace("part", series, room);
    const onLine = { x, y: { ...y, field: "value" } };
    const layer: Layer[] = [
      {
        mark: { type: "area", opacity: 0.25 },
        encoding: { x, y: { ...y, field: "low" }, y2: { field: "high" }, color },
      },
      { mark: { type: "line", strokeWidth: 2 }, encoding: { ...onLine, color } },
      { mark: { type: "circle", size: points.length > 40 ? 10 : 30, opacity: 1 }, encoding: { ...onLine, color } },
      {
        data: { values: [values[metrics.length * turningPoint]!] },
        mark: { type: "point", size: 180, color: INK, strokeWidth: 1.5, opacity: 1 },
        encoding: onLine,
      },
    ];
    return { height: HEIGHT, data: { values }, layer };
  });
}

export function oddsSection(odds: ReplayOdds): Section {
  const { metrics, points, turningPoint } = odds;
  const rows = points.map((point, at) => [
    capitalised(stretchName(point, points[at - 1])) + (at > 0 && at === turningPoint ? " (it turns)" : ""),
    ...metrics.map((metric) => wholePercent(point.chances[metric]!)),
  ]);
  const widest = Math.max(...points.flatMap(({ chances }) => Object.values(chances).map((one) => one.high - one.low)));
  const how = `Each row is played on ${counted(odds.trials, "time")}, and is good to ± ${counted(Math.ceil(50 * widest), "point")}.`;
  return {
    heading: "The odds as it went",
    blocks: [
      { chart: oddsChart(odds) },
      { table: { head: ["After", ...metrics.map(metricName)], rows } },
      { paragraph: how },
    ],
  };
}

export function oddsRows({ metrics, points }: ReplayOdds): Cell[][] {
  const rows = points.flatMap((point, at) =>
    metrics.map((metric) => [at, stretchName(point, points[at - 1]), metric, ...estimateCells(point.chances[metric]!)]),
  );
  return [["point", "after", "metric", ...ESTIMATE_COLUMNS], ...rows];
}
