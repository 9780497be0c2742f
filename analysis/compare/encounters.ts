import type { ResultHeading } from "../metrics/result.js";
import { judged, type Difference, type Verdict } from "../statistics/difference.js";
import type { CompareResult } from "./compare.js";

export type ComparedEncounter = { readonly file: string } & CompareResult;

/** One variant's change in one encounter. */
export interface Change {
  readonly file: string;
  readonly metric: string;
  readonly difference: Difference;
}

/** What one variant does to one measure, such as `win`, in all the encounters that have it. */
export interface Overall {
  readonly label: string;
  readonly measure: string;
  /** Each encounter counts once. Its interval holds however their dice are related, and so errs wide. */
  readonly mean: Difference;
  /** How many encounters have each verdict. */
  readonly verdicts: Readonly<Record<Verdict, number>>;
  readonly changes: readonly Change[];
}

export interface EncountersResult extends Pick<ResultHeading, "schemaVersion" | "engineVersion"> {
  readonly vary: readonly string[];
  readonly scenarios: readonly ComparedEncounter[];
  /** By measure, the commonest first, and then by variant. */
  readonly overall: readonly Overall[];
  /** Those that the change cannot be made to. */
  readonly leftOut: readonly { readonly file: string; readonly why: string }[];
}

function measureOf(metric: string): string {
  return metric.split(".")[0]!.replace("moreDead", "anyDead");
}

/** Of one measure that goes by name, the metric that the variant moves most. */
export function changeIn(encounter: ComparedEncounter, variant: number, measure: string): Change | undefined {
  const { file, headline, variants } = encounter;
  return headline
    .filter((metric) => measureOf(metric) === measure)
    .flatMap((metric) => {
      const difference = variants[variant]!.difference?.[metric];
      return difference ? { file, metric, difference } : [];
    })
    .toSorted((one, other) => Math.abs(other.difference.value) - Math.abs(one.difference.value))[0];
}

/** An encounter's own first measure. */
export function leadingChange(encounter: ComparedEncounter, variant: number): Change | undefined {
  return changeIn(encounter, variant, measureOf(encounter.headline[0]!));
}

function meanOf(changes: readonly Change[]): Difference {
  const all = changes.map(({ difference }) => difference);
  const mean = (part: "value" | "low" | "high"): number =>
    Number((all.reduce((sum, one) => sum + one[part], 0) / all.length).toFixed(12)) + 0;
  return judged(
    { value: mean("value"), low: mean("low"), high: mean("high"), exact: all.every(({ exact }) => exact) },
    all[0]!.kind,
  );
}

/** The verdict on the whole set. */
export function overallOf(encounters: readonly ComparedEncounter[]): Overall[] {
  const leads = encounters.map(({ headline }) => measureOf(headline[0]!));
  const weight = (measure: string): number => leads.filter((lead) => lead === measure).length;
  const commonestFirst = encounters.toSorted(
    (one, other) => weight(measureOf(other.headline[0]!)) - weight(measureOf(one.headline[0]!)),
  );
  const measures = new Set(commonestFirst.flatMap(({ headline }) => headline.map(measureOf)));
  return [...measures].flatMap((measure) =>
    encounters[0]!.variants.flatMap(({ label }, variant) => {
      const changes = encounters.flatMap((encounter) => changeIn(encounter, variant, measure) ?? []);
      if (changes.length === 0) return [];
      const verdicts = { higher: 0, lower: 0, "no difference": 0, "too close to call": 0 };
      for (const { difference } of changes) verdicts[difference.verdict]++;
      return { label, measure, mean: meanOf(changes), verdicts, changes };
    }),
  );
}
