import type { Exchange } from "../../analysis/advice/exchange.js";
import { barChart } from "../charts/bars.js";
import { COLOURS } from "../charts/theme.js";
import { mean, percent } from "../figures.js";
import type { Block, Chart, Section } from "../report.js";
import { capitalised } from "../words.js";
import { CHOICE_COLOURS, OUTNUMBERED, VERBS } from "./words.js";

const ROWS = [
  ["You are hit", "hit", percent],
  ["You take a major wound", "majorWoundTaken", percent],
  ["Average damage taken", "damageTaken", mean],
  ["You hit back", "hitBack", percent],
  ["You deal a major wound", "majorWoundDealt", percent],
  ["Average damage dealt", "damageDealt", mean],
] as const;

function exchangeTable(columns: readonly Exchange[]): Block {
  const { foe, weapon, outnumbered } = columns[0]!;
  const titles = columns.map(({ defence }) => capitalised(VERBS[defence]));
  const rows = ROWS.map(([words, figure, show]) => [words, ...columns.map((column) => show(column[figure]))]);
  return { table: { head: [`${foe}, ${weapon}${outnumbered ? ", once outnumbered" : ""}`, ...titles], rows } };
}

function exchangeChart([dodging, fighting]: readonly Exchange[]): Chart {
  const finding = `One attack hits a dodger ${percent(dodging!.hit)} of the time, and one who fights back ${percent(fighting!.hit)}`;
  const bars = [
    { label: "Hit while dodging", chance: dodging!.hit, colour: CHOICE_COLOURS.dodge },
    { label: "Hit while fighting back", chance: fighting!.hit, colour: CHOICE_COLOURS["fight-back"] },
    { label: "Hitting back", chance: fighting!.hitBack, colour: COLOURS.green },
  ];
  return barChart({ name: "exchange", finding, note: `Exact, against ${dodging!.foe}.` }, bars, "Share of attacks");
}

export function exchangeSection(exchanges: readonly Exchange[]): Section {
  const tables = exchanges
    .filter(({ defence }) => defence === "dodge")
    .map(({ foe, outnumbered }) =>
      exchangeTable(exchanges.filter((one) => one.foe === foe && one.outnumbered === outnumbered)),
    );
  const pressed = exchanges.some(({ outnumbered }) => outnumbered) ? ` ${OUTNUMBERED}` : "";
  const paragraph = `Exact, for one melee attack with both unhurt, whatever is rolled before it at its average, and no Luck spent.${pressed}`;
  return { heading: "One exchange", blocks: [{ chart: exchangeChart(exchanges) }, ...tables, { paragraph }] };
}
