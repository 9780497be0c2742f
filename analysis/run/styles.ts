import { Refusal } from "../../sim/refusal.js";
import { kindsIn, type Scenario } from "../../sim/scenario/scenario.js";
import { STYLES, type Style } from "../../sim/scenario/tactics.js";
import type { Metrics } from "../metrics/result.js";
import { awaitsPolicy, everyoneIn } from "../policy/recast.js";
import { onBudget } from "../sampling/budget.js";
import { tacticOfEach, type Editor } from "../sampling/editor.js";
import type { Executor } from "../sampling/executor.js";
import { partyOf, stakesOf } from "../sampling/headline.js";
import { measure } from "../sampling/measure.js";
import { playKey } from "../sampling/pair.js";
import { effortOfTrial, type Sampling } from "../sampling/sampling.js";

/** How much of the odds is the play: the same foes, and the party in each style. Always sampled. */
export interface StyleOdds {
  readonly method: "sampled";
  /** For each style. */
  readonly trials: number;
  /** The party's success, and a death in it. */
  readonly headline: readonly [string, string];
  /** The party's own, where all of it has one. */
  readonly written?: Style;
  readonly odds: readonly { readonly style: Style; readonly metrics: Metrics }[];
}

/** Good to three points, and too few to slow a run. */
const MOST_TRIALS = 1_000;
const LEAST_TRIALS = 100;
/** For each style. A fight too large to have the least trials for this is left without. */
const MOST_EFFORT = 400_000;

function inEachStyle(scenario: Scenario, edit: Editor): Scenario[] | undefined {
  try {
    return STYLES.map((style) => edit(tacticOfEach(partyOf(scenario), "style", style)));
  } catch (error) {
    // A story may have scenes that only a style leads to.
    if (error instanceof Refusal) return undefined;
    throw error;
  }
}

/** For a fight, or a story with one. What the file states of the party's tactics wins over each style. */
export async function varyStyle(
  scenario: Scenario,
  edit: Editor,
  { seed, trials: asked, exact }: Sampling,
  executor: Executor,
): Promise<StyleOdds | undefined> {
  if (scenario.kind === "chase" || !kindsIn(scenario).includes("combat")) return undefined;
  if (exact) return undefined;
  // Each style would need its own search for the best defence.
  if (scenario.kind === "combat" && everyoneIn(scenario).some(awaitsPolicy)) return undefined;
  const effort = effortOfTrial({ scenarios: [scenario], seed });
  const afforded = LEAST_TRIALS * Math.floor(MOST_EFFORT / effort / LEAST_TRIALS);
  const trials = Math.min(asked, MOST_TRIALS, afforded);
  const styled = trials > 0 ? inEachStyle(scenario, edit) : undefined;
  if (!styled) return undefined;
  const headline = stakesOf(scenario)!;
  const kept = [...headline, headline[0].replace(/^win\./, "escaped."), "lost"];
  // So few trials are played here even where the run itself is split over machines.
  const here = onBudget(executor, STYLES.length * trials * effort);
  const odds = await Promise.all(
    STYLES.map(async (style, at) => {
      const { metrics } = await measure(styled[at]!, { seed, trials }, here);
      return { style, metrics: Object.fromEntries(Object.entries(metrics).filter(([name]) => kept.includes(name))) };
    }),
  );
  const written = STYLES.find((_, at) => playKey(styled[at]!) === playKey(scenario));
  return { method: "sampled", trials, headline, ...(written && { written }), odds };
}
