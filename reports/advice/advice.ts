import type { AdviceResult } from "../../analysis/advice/advise.js";
import { clearlyBetter } from "../../analysis/advice/rule-of-thumb.js";
import { everyoneIn } from "../../analysis/policy/recast.js";
import type { CombatScenario } from "../../sim/scenario/combat.js";
import { assumptionSections, type Sampling } from "../assumptions/sections.js";
import { barChart } from "../charts/bars.js";
import { COLOURS } from "../charts/theme.js";
import { chartNote, figure, methodNote, percent } from "../figures.js";
import { metricName } from "../metric-names.js";
import { metricRows } from "../metric-rows.js";
import type { Cell, Provenance, Report, Section } from "../report.js";
import { capitalised, listed, present, SEE_ALL } from "../words.js";
import { cardSection } from "./card.js";
import { exchangeSection } from "./exchange.js";
import { mapSection, thumbSection } from "./map.js";
import { momentSection, momentWords } from "./moment.js";
import { cardPage } from "./sheet.js";
import { turnSection, turnWords } from "./turn.js";
import { CHOICE_COLOURS, DOINGS, goalWords, otherThan, points, ruleWords, VERBS } from "./words.js";

const POLICIES = ["dodge", "fight-back", "optimal"] as const;

function verdictWords({ edge, bestForGoal: best, for: who }: AdviceResult): string {
  if (clearlyBetter(edge)) return `${who} should ${VERBS[best]}`;
  return edge.exact ? `It makes no difference how ${who} defends` : `For ${who} it is too close to call`;
}

export function habitWords({ edge, bestForGoal, policies: { optimal } }: AdviceResult): string {
  if (optimal.found === "searched" && typeof optimal.rule !== "string") return ruleWords(optimal.rule);
  return clearlyBetter(edge) ? VERBS[bestForGoal] : edge.exact ? "no difference" : "too close to call";
}

function optimalWords({ goal, policies: { optimal } }: AdviceResult): string {
  if (goal !== "alive" && optimal.chance.value === 0) return 'The goal "alive" may have a more useful answer.';
  if (optimal.gain.verdict !== "higher")
    return optimal.found === "solved"
      ? "Choosing afresh at each attack adds nothing."
      : "No rule that was tried does clearly better.";
  const how =
    optimal.found === "solved" ? "Choosing afresh at each attack" : `The best rule found (${ruleWords(optimal.rule)})`;
  return `${how} adds ${points(optimal.gain)}.`;
}

/** From a position, the attack that is coming is the question. From the start, it is the habit. */
function answerOf(result: AdviceResult, scenario: CombatScenario): string {
  const { bestForGoal: best, policies, moment, edge } = result;
  const by = (choice: typeof best): string => `${percent(policies[choice].chance)} by always ${DOINGS[choice]}`;
  const habits = `${by(best)}, and ${by(otherThan(best))}`;
  if (scenario.now ?? everyoneIn(scenario).some(({ now }) => now))
    return `${momentWords(result)} From where the fight stands it is ${habits}.`;
  const first = clearlyBetter(moment.edge);
  const differs = first !== undefined && first !== clearlyBetter(edge) && !moment.hardlyMatters;
  const habit = `${verdictWords(result)}: the chance of ${goalWords(result)} is ${habits}. ${optimalWords(result)}`;
  return differs ? `${habit} ${momentWords(result)}` : habit;
}

/** A duel that is solved may still be too large to solve for every other skill and deed. */
function samplingOf({ method, trials, seed, turn, map }: AdviceResult): Sampling {
  const parts = present([
    turn?.method === "sampled" && "your own turn",
    map?.method === "sampled" && "the map of other skills",
  ]);
  return { method, trials, seed, ...(parts.length > 0 && { sampledParts: listed(parts) }) };
}

function methodWords(result: AdviceResult): string {
  const { optimal } = result.policies;
  if (optimal.found === "solved")
    return "Exact. The optimal policy is solved: no way of choosing between the two does better.";
  const isNoise = typeof optimal.rule === "string" && !clearlyBetter(result.edge);
  const found = isNoise
    ? "None of a small family of rules is clearly better than either habit."
    : `The best of a small family of rules is to ${ruleWords(optimal.rule)}.`;
  return `${methodNote(result, "paired trial")}. The optimal policy is searched, not solved, because ${optimal.because}. ${found}`;
}

function fightSection(result: AdviceResult): Section {
  const { policies, for: who, side } = result;
  const titles = ["Always dodge", "Always fight back", `Optimal (${policies.optimal.found})`];
  const colours = [CHOICE_COLOURS.dodge, CHOICE_COLOURS["fight-back"], COLOURS.green];
  const bars = POLICIES.map((name, at) => ({
    label: titles[at]!,
    chance: policies[name].chance,
    colour: colours[at]!,
  }));
  const better = clearlyBetter(result.edge);
  const finding = better
    ? `For ${goalWords(result)}, ${DOINGS[better]} beats ${DOINGS[otherThan(better)]} by ${points(result.edge)}`
    : verdictWords(result);
  const metrics = [
    `win.${side}`,
    ...["dead", "down", "majorWound", "hpLost"].map((name) => `${name}.${who}`),
    "rounds",
  ];
  const rows = metrics.map((metric) => [
    metricName(metric),
    ...POLICIES.map((name) => figure(policies[name].metrics[metric]!)),
  ]);
  const chart = barChart(
    { name: "policies", finding, note: chartNote(result, "paired trial") },
    bars,
    `Chance of ${goalWords(result)}`,
  );
  return {
    heading: "The whole fight",
    blocks: [{ chart }, { table: { head: ["Outcome", ...titles], rows } }, { paragraph: methodWords(result) }],
  };
}

export function policyRows({ policies }: AdviceResult): Cell[][] {
  const rows = POLICIES.flatMap((name) =>
    metricRows(policies[name].metrics)
      .slice(1)
      .map((row) => [name, ...row]),
  );
  return [["policy", ...metricRows({})[0]!], ...rows];
}

/** Dodge or fight back? */
export function adviceReport(result: AdviceResult, scenario: CombatScenario, provenance: Provenance): Report {
  const { card, map, ruleOfThumb, turn } = result;
  return {
    title: scenario.title,
    answer: present([capitalised(answerOf(result, scenario)), turn && turnWords(turn)]).join(" "),
    sections: present([
      momentSection(result),
      turn && turnSection(result, turn),
      fightSection(result),
      exchangeSection(result.exchanges),
      cardSection(result),
      map && mapSection(result, map),
      turn &&
        !map && {
          heading: "With other skills",
          blocks: [{ paragraph: `For a map of Fighting against Dodge, ${SEE_ALL}` }],
        },
      map && ruleOfThumb && thumbSection(result, ruleOfThumb, map),
      ...assumptionSections(scenario, samplingOf(result), provenance),
    ]),
    rows: policyRows(result),
    result,
    ...(card && { pages: { card: cardPage([result]) } }),
  };
}
