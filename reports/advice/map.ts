import type { AdviceResult } from "../../analysis/advice/advise.js";
import type { SkillMap } from "../../analysis/advice/map.js";
import { clearlyBetter, type RuleOfThumb, type Score } from "../../analysis/advice/rule-of-thumb.js";
import type { Choice } from "../../analysis/policy/recast.js";
import type { Difference } from "../../analysis/statistics/difference.js";
import { COLOURS } from "../charts/theme.js";
import { marginNote, percent } from "../figures.js";
import type { Section } from "../report.js";
import { counted, listed, present } from "../words.js";
import { gridChart } from "./grid.js";
import { CHOICE_COLOURS, DOINGS, goalWords, points, VERBS } from "./words.js";

const BETTER = {
  dodge: { label: "Dodge", colour: CHOICE_COLOURS.dodge },
  "fight-back": { label: "Fight back", colour: CHOICE_COLOURS["fight-back"] },
  neither: { label: "Neither is clearly better", colour: COLOURS.grey },
};

/** In points, short enough for a cell on a phone. */
function signed({ value, verdict }: Difference): string {
  if (verdict === "too close to call") return "?";
  const size = Math.abs(100 * value);
  const digits = size.toFixed(size < 9.95 ? 1 : 0);
  return Number(digits) === 0 ? "0" : `${value < 0 ? "-" : "+"}${digits}`;
}

function mapNote(map: SkillMap): string {
  return marginNote(
    map,
    map.rows.flatMap(({ edges }) => edges),
    "paired trial",
  );
}

export function mapSection(result: AdviceResult, map: SkillMap): Section {
  const edges = map.rows.flatMap((row) => row.edges);
  const widest = Math.max(...edges.map(({ value }) => Math.abs(value))) || 1;
  const cells = map.rows.flatMap(({ fighting, edges: row }) =>
    row.map((edge, at) => ({
      x: map.dodges[at]!,
      y: fighting,
      series: BETTER[clearlyBetter(edge) ?? "neither"],
      text: signed(edge),
      strength: Math.abs(edge.value) / widest,
    })),
  );
  const count = (choice: Choice): number => cells.filter((cell) => cell.series === BETTER[choice]).length;
  const unsure = edges.filter(({ verdict }) => verdict === "too close to call").length;
  const finding = `For ${goalWords(result)}, dodging is better at ${count("dodge")} of ${cells.length} pairs of skills, and fighting back at ${count("fight-back")}`;
  const note = `Points gained by always dodging instead of always fighting back.${unsure > 0 ? ` The ${unsure} marked ? are too close to call.` : ""} ${mapNote(map)}`;
  const rows = map.rows.toReversed().map((row) => [String(row.fighting), ...row.edges.map(signed)]);
  return {
    heading: "With other skills",
    blocks: [
      { chart: gridChart({ name: "map", finding, note }, Object.values(BETTER), cells, "Dodge", "Fighting") },
      {
        table: {
          head: ["Fighting", ...map.dodges.map((dodge) => `Dodge ${dodge}`)],
          rows,
          grid: true,
        },
      },
      { paragraph: note },
    ],
  };
}

function scoreWords(says: Choice, { cells, right, wrong, meanCost, worst }: Score): string | false {
  const cost = (chance: number): string => (100 * chance).toFixed(1);
  const price = worst
    ? `, where it costs ${cost(meanCost)} points on average and ${cost(worst.cost)} at worst (Fighting ${worst.fighting}, Dodge ${worst.dodge})`
    : "";
  return (
    cells > 0 &&
    `On the map it says to ${VERBS[says]} at ${counted(cells, "pair")} of skills. It is right at ${right} and wrong at ${wrong}${price}.`
  );
}

function breakEvenWords({ breakEven }: RuleOfThumb): string {
  const pays = breakEven.filter(({ dodge }) => dodge !== null);
  const unsure = breakEven.filter(({ tooCloseToCall }) => tooCloseToCall).map(({ fighting }) => String(fighting));
  const close =
    unsure.length > 0 &&
    `With Fighting ${listed(unsure, "or")}, whether and where dodging begins to pay is too close to call.`;
  if (pays.length === 0) return close || "Nowhere on the map is dodging clearly better.";
  const steps = [...new Set(pays.map(({ dodge }) => dodge))].map((dodge) => {
    const at = pays.filter((row) => row.dodge === dodge).map(({ fighting }) => String(fighting));
    return `${dodge} with Fighting ${listed(at, "or")}`;
  });
  const none = pays.length + unsure.length < breakEven.length ? "; otherwise none" : "";
  return present([`The least Dodge on the map at which dodging pays: ${steps.join("; ")}${none}.`, close]).join(" ");
}

export function thumbSection(result: AdviceResult, thumb: RuleOfThumb, map: SkillMap): Section {
  const better = clearlyBetter(result.edge);
  const verdict = !better
    ? "neither choice is clearly better"
    : better === thumb.says
      ? `that is right, by ${points(result.edge)}`
      : `that is wrong: it costs ${points(result.edge)} against ${DOINGS[better]}`;
  const list = present([
    `Here a fight-back lands ${percent(thumb.hitBack)} of the time, so it says to ${VERBS[thumb.says]}, and ${verdict}.`,
    scoreWords("dodge", thumb.whereDodge),
    scoreWords("fight-back", thumb.whereFightBack),
    breakEvenWords(thumb),
  ]);
  const paragraph = `"When unsure that fighting back will succeed, dodge." Unsure is taken as under an even chance of hitting back. The map's figures are ${map.method}.`;
  return { heading: "The rule of thumb", blocks: [{ paragraph }, { list }] };
}
