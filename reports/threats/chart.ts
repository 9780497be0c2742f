import type { Threat } from "../../analysis/threats/threats.js";
import type { Layer } from "../charts/bars.js";
import { colourByPlace, framed, label, labelsByPlace, type Caption } from "../charts/frame.js";
import { COLOURS, PAPER, STATE_COLOURS } from "../charts/theme.js";
import { gradeRange } from "../combat/grade.js";
import type { Chart } from "../report.js";
import { capitalised } from "../words.js";
import { BANDS, bandsOf, type Band } from "./bands.js";

const ROW_HEIGHT = 17;
const NAME_ROOM = 150;
/** Under this many pixels for each foe, a number does not fit. */
const LEAST_TILE = 11;

/** Not the theme's ink where the tile keeps its colour on a dark page. */
const LOOKS: Readonly<Record<Band, { readonly colour: string; readonly ink: string }>> = {
  safe: { colour: COLOURS.sky, ink: "#000000" },
  risky: { colour: COLOURS.yellow, ink: "#000000" },
  deadly: { colour: COLOURS.vermilion, ink: "#000000" },
  lethal: { colour: STATE_COLOURS.dead, ink: PAPER },
  overwhelming: { colour: COLOURS.grey, ink: "#000000" },
};

/** A row for each foe, with a tile for each number of them up to the first that is too many. */
export function threatChart(caption: Caption, foes: readonly Threat[]): Chart {
  const longest = Math.max(5, ...foes.map((foe) => bandsOf(foe).length));
  const series = BANDS.map((band) => ({
    label: band === "overwhelming" ? "Mostly beaten or fled, but alive" : `${capitalised(band)}: ${gradeRange(band)}`,
    colour: LOOKS[band].colour,
  }));
  return framed(caption, (room) => {
    const nameRoom = Math.min(NAME_ROOM, room / 3);
    const tile = (room - nameRoom - 10) / longest;
    const values = foes.flatMap((foe, row) =>
      bandsOf(foe).map((band, at, all) => {
        const count = at + 1;
        const isShown = tile >= 2 * LEAST_TILE || (band !== all[count] && tile >= LEAST_TILE * `${count}`.length);
        return { row, count, part: BANDS.indexOf(band), words: isShown ? `${count}` : "", ink: LOOKS[band].ink };
      }),
    );
    const names = labelsByPlace(foes.map(({ name }) => label(capitalised(name), nameRoom)));
    const bare = { domain: false, ticks: false, labelPadding: 5, labelAngle: 0 };
    const counts = Array.from({ length: longest }, (_, at) => at + 1);
    const layer: Layer[] = [
      {
        mark: { type: "rect", stroke: PAPER, strokeWidth: 1 },
        encoding: { color: colourByPlace("part", series, room - nameRoom) },
      },
      { mark: "text", encoding: { text: { field: "words" }, fill: { field: "ink", type: "nominal", scale: null } } },
    ];
    return {
      height: foes.length * ROW_HEIGHT,
      data: { values },
      encoding: {
        x: {
          field: "count",
          type: "ordinal",
          scale: { domain: counts },
          axis: { title: "Number of foes", labelOverlap: true, ...bare },
        },
        y: { field: "row", type: "ordinal", axis: { title: null, labelExpr: names, ...bare } },
      },
      layer,
    };
  });
}
