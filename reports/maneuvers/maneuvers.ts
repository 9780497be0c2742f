import { ANSWERS, type Answer, type ManeuverOdds, type ManeuversResult } from "../../analysis/maneuvers/maneuvers.js";
import { AXIS_WIDTH } from "../advice/grid.js";
import { colourByPlace, framed, percentAxis, type Series } from "../charts/frame.js";
import { COLOURS } from "../charts/theme.js";
import { percent } from "../figures.js";
import type { Cell, Chart, Report, Section } from "../report.js";
import { listed } from "../words.js";

type Figure = "lands" | "wounds" | "backfires";

interface Column extends Series {
  readonly figure: Figure;
}

interface Line extends Column {
  readonly odds: readonly ManeuverOdds[];
}

const LANDS: Column = { figure: "lands", label: "Lands", colour: COLOURS.blue };
const AGAINST: Record<Answer, { readonly words: string; readonly columns: readonly Column[] }> = {
  dodge: { words: "a dodge", columns: [LANDS] },
  "fight-back": {
    words: "a fight-back",
    columns: [
      LANDS,
      { figure: "wounds", label: "Lands and wounds", colour: COLOURS.green },
      { figure: "backfires", label: "You are hit", colour: COLOURS.orange },
    ],
  },
  counter: {
    words: "a counter-maneuver",
    columns: [LANDS, { figure: "backfires", label: "The counter lands", colour: COLOURS.orange }],
  },
};

const BUILD_TITLE = "Your Build less the target's";

function signed(build: number): string {
  return build > 0 ? `+${build}` : String(build);
}

function shown(odds: readonly ManeuverOdds[], build: number, figure: Figure): string {
  const chance = odds.find((one) => one.build === build)![figure];
  return chance ? percent(chance) : "impossible";
}

function landing(odds: readonly ManeuverOdds[]): string {
  return `${shown(odds, 0, "lands")} of the time on a foe no larger than you, ${shown(odds, -1, "lands")} on one a Build larger and ${shown(odds, -2, "lands")} on one two larger`;
}

/** A column of bars for each difference in Build. */
function buildChart(name: string, finding: string, note: string, columns: readonly Line[]): Chart {
  const values = columns.flatMap(({ odds, figure }, series) =>
    odds.map((one) => ({ build: signed(one.build), series, chance: one[figure]?.value ?? 0 })),
  );
  return framed({ name, finding, note }, (room) => ({
    height: 200,
    data: { values },
    mark: "bar",
    encoding: {
      x: { field: "build", type: "ordinal", sort: null, axis: { title: BUILD_TITLE, labelAngle: 0 } },
      xOffset: { field: "series", type: "ordinal" },
      y: { field: "chance", type: "quantitative", axis: percentAxis("Share of tries", 200) },
      color: colourByPlace("series", columns, room - AXIS_WIDTH),
    },
  }));
}

/** A figure that the presets differ on has a line for each set of them that agree. */
function linesOf(all: readonly ManeuverOdds[], column: Column): Line[] {
  const alike = new Map<string, { presets: string[]; odds: ManeuverOdds[] }>();
  for (const preset of new Set(all.map((one) => one.preset))) {
    const odds = all.filter((one) => one.preset === preset);
    const key = odds.map((one) => one[column.figure]?.value).join();
    alike.set(key, { presets: [...(alike.get(key)?.presets ?? []), preset], odds });
  }
  return Array.from(alike.values(), ({ presets, odds }) => ({
    ...column,
    label: alike.size > 1 ? `${column.label} (${presets.join(", ")})` : column.label,
    odds,
  }));
}

function answerSection(all: readonly ManeuverOdds[], defence: Answer): Section {
  const { words, columns } = AGAINST[defence];
  const odds = all.filter((one) => one.defence === defence);
  const lines = columns.flatMap((column) => linesOf(odds, column));
  const drawn = lines.filter((line) => line.odds.some((one) => one[line.figure]?.value));
  const rows = lines[0]!.odds.map(({ build }) => [
    signed(build),
    ...lines.map((line) => shown(line.odds, build, line.figure)),
  ]);
  const finding = `Against ${words}, a maneuver lands ${landing(odds)}`;
  const impossible =
    defence === "counter" ? "At -3 the maneuver is impossible, and at +3 the counter." : "At -3 it is impossible.";
  return {
    heading: `Against ${words}`,
    blocks: [
      { chart: buildChart(`against-${defence}`, finding, `Exact. ${impossible}`, drawn) },
      { table: { head: ["Build", ...lines.map(({ label }) => label)], rows } },
    ],
  };
}

function rowsOf(odds: readonly ManeuverOdds[]): Cell[][] {
  const rows = odds.map(({ preset, build, defence, possible, lands, wounds, backfires }) => [
    preset,
    build,
    defence,
    possible,
    ...[lands, wounds, backfires].map((chance) => chance?.value ?? null),
    "exact",
  ]);
  return [["preset", "build", "defence", "possible", "lands", "wounds", "backfires", "method"], ...rows];
}

export function maneuversReport(result: ManeuversResult): Report {
  const { brawl, against, odds } = result;
  const presets = [...new Set(odds.map(({ preset }) => preset))];
  const list = [
    `Every figure is exact, and the same under ${listed(presets)} unless its heading names presets. No Luck is spent.`,
    "Build is yours less the target's. A target three Builds smaller cannot counter, so it dodges or fights back.",
    'Whether a maneuver is worth a turn in a given fight is for "cocsim advise" to say.',
  ];
  return {
    title: `A maneuver at Brawl ${brawl} against ${against}`,
    answer: `Against a fight-back it lands ${landing(odds.filter(({ defence }) => defence === "fight-back"))}. On one three larger it is impossible.`,
    sections: [
      ...ANSWERS.map((defence) => answerSection(odds, defence)),
      { heading: "How to read this", blocks: [{ list }] },
    ],
    rows: rowsOf(odds),
    result,
  };
}
