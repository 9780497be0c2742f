import type { Figures } from "../../analysis/metrics/result.js";
import type { Chase } from "../../sim/scenario/chase.js";
import { marginNote, percent } from "../figures.js";
import { metricOf } from "../lookup.js";
import type { Section } from "../report.js";
import { metricsOfGroup, rowGroups, sidesTable, spanWords } from "../rows.js";
import { present } from "../words.js";

const MEASURES = ["hpLost", "majorWound", "down", "dead"];
const HEAD = ["Runner", "HP lost", "Major wound", "Down", "Dies"];

/** Left out where nothing on this track can hurt anyone. */
export function harmSection(figures: Figures, { quarry, pursuers, vehicles }: Chase): Section | undefined {
  const sides = rowGroups([quarry, pursuers]);
  const shown = sides.flat().flatMap((group) => MEASURES.flatMap((measure) => metricsOfGroup(figures, group, measure)));
  if (shown.every(({ value }) => value === 0)) return undefined;
  const rows = sides.map((groups) =>
    groups.map((group) => [
      group.name,
      ...MEASURES.map((measure) => spanWords(metricsOfGroup(figures, group, measure))),
    ]),
  );
  const wrecks = vehicles.map(({ name, crew }) => [
    `${crew[0]}'s ${name}`,
    percent(metricOf(figures, `wrecked.${crew[0]}`)),
  ]);
  return {
    heading: `Harm (${figures.method})`,
    blocks: present([
      sidesTable(HEAD, rows),
      { paragraph: `Down is unconscious, dying or dead. ${marginNote(figures, shown, "chase")}` },
      wrecks.length > 0 && sidesTable(["Vehicle", "Is wrecked"], [wrecks]),
    ]),
  };
}
