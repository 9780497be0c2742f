import { headlineOf, metricsOf } from "../../../analysis/sampling/headline.js";
import { pair, playKey, type Paired } from "../../../analysis/sampling/pair.js";
import type { Sampling } from "../../../analysis/sampling/sampling.js";
import type { Scenario } from "../../../sim/scenario/scenario.js";
import type { Ruleset } from "../../../sim/scenario/switches.js";
import { namesOf } from "../../../sim/suggest.js";
import { samplingOf } from "../../api/settings.js";
import type { Finding } from "../../scenario/source/place.js";
import type { Rules } from "../saved.js";
import { findingsOf } from "../trouble.js";
import { growing, type Engines } from "./pool.js";
import { entriesOf, withTried, type Tried } from "./tried.js";
import { draftFrom, type Source } from "./source.js";

/** Enough to tell half a point, and few enough for a whole campaign's fights. */
const TRIALS_ACROSS = 100_000;

export interface Comparison {
  readonly kind: string;
  /** The scenario's own switches, and the names of its own house rules. */
  readonly switches: Ruleset;
  readonly houseRules: readonly string[];
  readonly headline: readonly string[];
  /** As the scenario stands, and with the changes. Missing while they change nothing in it. */
  readonly paired?: readonly Paired[];
}

export interface RulesAnswer {
  readonly isAcross: boolean;
  /** One for each source. */
  readonly rows: readonly (Comparison | { readonly errors: readonly Finding[] })[];
  readonly added: readonly Tried["entry"][];
}

interface Contest {
  readonly known: Comparison;
  readonly scenarios: readonly [Scenario, Scenario];
  readonly sampling: Sampling;
}

function contestOf(source: Source, rules: Rules): Contest {
  const draft = draftFrom(source);
  const base = draft.resolve().scenario;
  const houseRules = namesOf(base.houseRules ?? []);
  const headline = headlineOf(base, [...metricsOf(base).keys()]);
  return {
    known: { kind: base.kind, switches: base.rules, houseRules, headline },
    scenarios: [base, withTried(draft, rules, houseRules).scenario],
    sampling: samplingOf(draft, {}),
  };
}

/** The ready and own rules and the switches, on one scenario or across several. */
export async function* compare(
  { sources, rules }: { readonly sources: readonly Source[]; readonly rules: Rules },
  lent: Engines,
): AsyncGenerator<RulesAnswer> {
  const added = entriesOf(rules).map(({ entry }) => entry);
  const isAcross = rules.on === "all";
  const contests = sources.map((source) => {
    try {
      return contestOf(source, rules);
    } catch (error) {
      const errors = findingsOf(error);
      if (isAcross && errors[0]!.path[0] !== "tried") return { errors };
      throw error;
    }
  });
  const differs = ({ scenarios }: Contest): boolean => playKey(scenarios[0]) !== playKey(scenarios[1]);
  const wanted = contests.map((each) => ("known" in each && differs(each) ? each.sampling.trials : 0));
  yield* growing(
    Math.min(Math.max(1, ...wanted), isAcross ? TRIALS_ACROSS : Infinity),
    lent,
    async (most, executor) => {
      const rows = contests.map(async (each, at) => {
        if (!("known" in each)) return each;
        const trials = Math.min(most, wanted[at]!);
        const paired = trials > 0 ? await pair(each.scenarios, { ...each.sampling, trials }, executor) : undefined;
        return { ...each.known, paired };
      });
      return { isAcross, rows: await Promise.all(rows), added };
    },
  );
}
