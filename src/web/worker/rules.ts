import { headlineOf, metricsOf } from "../../../analysis/sampling/headline.js";
import { pair, type Paired } from "../../../analysis/sampling/pair.js";
import { SWITCH_NAMES, type Ruleset, type SwitchName } from "../../../sim/scenario/switches.js";
import { samplingOf } from "../../api/settings.js";
import type { Flips } from "../saved.js";
import { growing, type Engines } from "./pool.js";
import { draftFrom, type Source } from "./source.js";

export interface RulesAnswer {
  readonly kind: string;
  readonly title: string;
  /** The scenario's own. */
  readonly rules: Ruleset;
  readonly flipped: Ruleset;
  readonly changed: readonly SwitchName[];
  readonly headline: readonly string[];
  /** As the scenario stands, and with the flips. Missing while nothing is changed. */
  readonly paired?: readonly Paired[];
}

export async function* rules(question: Source & { readonly flips: Flips }, lent: Engines): AsyncGenerator<RulesAnswer> {
  const draft = draftFrom(question);
  const edits = Object.entries(question.flips).map(([name, value]) => ({ path: `rules.${name}`, value }));
  const [base, flipped] = [draft.resolve().scenario, draft.resolve(edits).scenario];
  const changed = SWITCH_NAMES.filter((name) => base.rules[name] !== flipped.rules[name]);
  const headline = headlineOf(base, [...metricsOf(base).keys()]);
  const known = { kind: base.kind, title: base.title, rules: base.rules, flipped: flipped.rules, changed, headline };
  if (changed.length === 0) return yield known;
  const sampling = samplingOf(draft, {});
  yield* growing(sampling.trials, lent, async (trials, executor) => ({
    ...known,
    paired: await pair([base, flipped], { ...sampling, trials }, executor),
  }));
}
