import type * as z from "zod";

type Json = z.core.JSONSchema.BaseSchema;

/** A part shorter than this is as well written out. */
const SHORTEST = 200;

/** Writes each part of a schema that recurs once, under `$defs`, named for the first field that has it. The `recursive` parts are already referred to by their names. */
export function withDefinitions(schema: Json, recursive: Record<string, Json>): Json {
  const uses = new Map<string, number>();
  const count = (part: Json): Json => {
    const text = textOf(part);
    uses.set(text, (uses.get(text) ?? 0) + 1);
    return uses.get(text) === 1 ? mapParts(part, "", count) : part;
  };
  [schema, ...Object.values(recursive)].forEach(count);

  const names = new Map<string, string>();
  const $defs: Record<string, Json> = {};
  const share = (part: Json, field: string): Json => {
    const text = textOf(part);
    if (text.length < SHORTEST || uses.get(text) === 1) return mapParts(part, field, share);
    const { description, ...shape } = part;
    if (!names.has(text)) {
      const taken = new Set([...names.values(), ...Object.keys(recursive)]);
      let name = field;
      for (let number = 2; taken.has(name); number++) name = `${field}${number}`;
      names.set(text, name);
      $defs[name] = mapParts(shape, field, share);
    }
    const reference = { $ref: `#/$defs/${names.get(text)}` };
    // Draft 7 ignores whatever stands beside a reference.
    return description === undefined ? reference : { description, allOf: [reference] };
  };
  const shared = share(schema, "scenario");
  for (const [name, part] of Object.entries(recursive)) $defs[name] = mapParts(part, name, share);
  return { ...shared, $defs };
}

function textOf(part: Json): string {
  return JSON.stringify({ ...part, description: undefined });
}

/** A copy with `change` applied to each schema directly inside it. */
function mapParts(schema: Json, field: string, change: (part: Json, field: string) => Json): Json {
  const { properties, anyOf, items, additionalProperties: others } = schema;
  const inner = (part: unknown, name = field): Json => change(part as Json, name);
  return {
    ...schema,
    ...(properties && {
      properties: Object.fromEntries(Object.entries(properties).map(([name, part]) => [name, inner(part, name)])),
    }),
    ...(anyOf && { anyOf: anyOf.map((part) => inner(part)) }),
    ...(items !== undefined && { items: inner(items) }),
    ...(typeof others === "object" && { additionalProperties: inner(others) }),
  };
}
