import { readFileSync } from "node:fs";

/** Results that no trial went into, and so name no engine. */
const WORKED_OUT = ["odds", "maneuvers"];

/** Whether the top of a file shows it to be of a sort that cocsim writes: a result, a shard, a chart or a schema. */
export function isProduct(fields: ReadonlyMap<string, unknown>): boolean {
  const schema = fields.get("$schema");
  const isResult =
    fields.has("schemaVersion") &&
    (fields.has("engineVersion") || fields.has("sha256") || WORKED_OUT.includes(fields.get("kind") as string));
  const isChartOrSchema = typeof schema === "string" && /vega-lite|json-schema\.org/.test(schema);
  return (isResult || isChartOrSchema) && !fields.has("sides") && !fields.has("expect");
}

export function isProductFile(file: string): boolean {
  try {
    return isProduct(new Map(Object.entries(JSON.parse(readFileSync(file, "utf8")) as object)));
  } catch {
    return false;
  }
}
