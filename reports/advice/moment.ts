import type { AdviceResult } from "../../analysis/advice/advise.js";
import type { Moment } from "../../analysis/advice/moment.js";
import { clearlyBetter } from "../../analysis/advice/rule-of-thumb.js";
import { methodNote, percent } from "../figures.js";
import type { Section } from "../report.js";
import { capitalised } from "../words.js";
import { DOINGS, goalWords, otherThan, points, VERBS } from "./words.js";

function undecided({ edge, hardlyMatters }: Moment): string {
  return edge.exact ? "it makes no difference" : hardlyMatters ? "it hardly matters" : "it is too close to call";
}

/** For the head of the report. */
export function momentWords(result: AdviceResult): string {
  const { moment, for: who } = result;
  const { best, edge, defences } = moment;
  const chance = `chance of ${goalWords(result)}`;
  if (!clearlyBetter(edge))
    return `At the next attack on ${who}, ${undecided(moment)} which defence is made: the ${chance} is ${percent(defences[0]!.chance)}.`;
  const slight = moment.hardlyMatters ? ", though it hardly matters" : "";
  return `At the next attack, ${who} should ${VERBS[best]}${slight}: the ${chance} is then ${percent(defences[0]!.chance)}, and ${DOINGS[otherThan(best)]} costs ${points(edge)}.`;
}

export function momentCell(moment: Moment): string {
  const { best, edge } = moment;
  return capitalised(
    clearlyBetter(edge) ? `${VERBS[best]}, by ${points(edge)}` : undecided(moment).replace(/^it is /, ""),
  );
}

export function momentSection(result: AdviceResult): Section {
  const { moment } = result;
  const cost = clearlyBetter(moment.edge) ? points(moment.edge) : undecided(moment).replace(/^it (is )?/, "");
  const rows = moment.defences.map((one, at) => [
    capitalised(VERBS[one.do]),
    percent(one.chance),
    at === 0 ? "" : cost,
  ]);
  const head = [
    moment.attacker ? `When ${moment.attacker} attacks` : "When attacked",
    `Chance of ${goalWords(result)}`,
    "Costs",
  ];
  const paragraph = `${methodNote(moment, "paired trial")}, for this one attack, with every later one met by the optimal policy.${moment.method === "exact" ? " Unless it is your own turn, it is taken to come now, with any Sanity check behind you, so the figures may differ from those of the whole fight." : ""}`;
  return { heading: "The next attack", blocks: [{ table: { head, rows } }, { paragraph }] };
}
