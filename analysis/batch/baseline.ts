// Results of every release must open here for ever, so this asks as little of one as it can.
import { Refusal } from "../../sim/refusal.js";
import { SCHEMA_VERSION, type Metric, type Metrics } from "../metrics/result.js";
import { isInputs, type Inputs } from "./inputs.js";

/** What is kept of one scenario in an earlier result. A `run` does not name its file. */
export interface Earlier {
  readonly file?: string;
  readonly title?: string;
  readonly trials?: number;
  readonly metrics: Metrics;
  readonly inputs?: Inputs;
  readonly engineVersion?: number;
}

type Fields = Readonly<Record<string, unknown>>;

function fieldsOf(value: unknown): Fields {
  return typeof value === "object" && value !== null ? (value as Fields) : {};
}

function itemsOf(value: unknown): Fields[] {
  return Array.isArray(value) ? value.map(fieldsOf) : [];
}

/** Chance or mean, the kind is the later result's to say. */
function metricOf(found: unknown): Metric | undefined {
  const { value, low, high, exact, kind } = fieldsOf(found);
  if (typeof value !== "number" || typeof low !== "number" || typeof high !== "number") return undefined;
  if (!(low <= value && value <= high && Number.isFinite(high - low))) return undefined;
  return {
    value,
    low,
    high,
    exact: typeof exact === "boolean" ? exact : low === high,
    kind: kind === "mean" ? kind : "chance",
  };
}

function labelOf(values: unknown): string {
  return JSON.stringify(values).replace(/^\[|\]$|"/g, "");
}

/** A balance's own metrics are those of its answer, and cannot be set against those of another answer. */
function partsOfBalance({ points, target, value, metrics }: Fields): (readonly [string, Fields])[] {
  const name = String(fieldsOf(target)["metric"]);
  return [
    ...itemsOf(points).map((point) => [labelOf([point["value"]]), { metrics: { [name]: point["metric"] } }] as const),
    [labelOf([value]), { metrics }],
  ];
}

/** The metrics in the JSON of any command. Those of a variant, a value or a policy are named `win.party [dodge]`. */
export function metricsIn(result: unknown): Metrics {
  const { metrics, variants, cells, policies, points } = fieldsOf(result);
  const parts = [
    ...itemsOf(variants).map((variant) => [String(variant["label"]), variant] as const),
    ...itemsOf(cells).map((cell) => [labelOf(cell["at"] ?? []), cell] as const),
    ...(points ? partsOfBalance(fieldsOf(result)) : []),
    ...Object.entries(fieldsOf(policies)),
  ];
  const named = [
    ...Object.entries(fieldsOf(points ? {} : metrics)),
    ...parts.flatMap(([label, part]) =>
      Object.entries(fieldsOf(fieldsOf(part)["metrics"])).map(
        ([name, metric]) => [`${name} [${label}]`, metric] as const,
      ),
    ),
  ];
  return Object.fromEntries(
    named.map(([name, found]) => {
      const metric = metricOf(found);
      if (!metric) throw new Refusal(`its figure for ${JSON.stringify(name)} is not a value between a low and a high.`);
      return [name, metric];
    }),
  );
}

function earlierOf(scenario: Fields, engineVersion: unknown): Earlier {
  const { file, title, trials, inputs } = scenario;
  return {
    file: typeof file === "string" ? file : undefined,
    title: typeof title === "string" ? title : undefined,
    trials: typeof trials === "number" ? trials : undefined,
    metrics: metricsIn(scenario),
    inputs: isInputs(inputs) ? inputs : undefined,
    engineVersion: typeof engineVersion === "number" ? engineVersion : undefined,
  };
}

/** Reads a batch's results.json, or the result.json of one command. */
export function readBaseline(result: unknown): Earlier[] {
  const fields = fieldsOf(result);
  const version = fields["schemaVersion"];
  if (typeof version !== "number")
    throw new Refusal("it has no schemaVersion. Give the results.json of a batch, or the result.json of a run.");
  if (version > SCHEMA_VERSION)
    throw new Refusal(
      `a newer cocsim wrote it, as schemaVersion ${version}. This one reads up to ${SCHEMA_VERSION}: upgrade it.`,
    );
  const scenarios = ("scenarios" in fields ? itemsOf(fields["scenarios"]) : [fields]).map((scenario) =>
    earlierOf(scenario, fields["engineVersion"]),
  );
  if (scenarios.every(({ metrics }) => Object.keys(metrics).length === 0)) throw new Refusal("it holds no metrics.");
  return scenarios;
}
