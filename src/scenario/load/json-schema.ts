import * as z from "zod";
import { STEP } from "../schema/rule-schema.js";
import { withDefinitions } from "./json-definitions.js";
import { KINDS } from "./kinds.js";

type Json = z.core.JSONSchema.BaseSchema;

/** The scenario format as a JSON Schema, for editors. It has the clean spellings; the reader forgives more. */
export function scenarioJsonSchema(studySchema: z.ZodType): object {
  const kinds = Object.entries({ ...KINDS, study: { schema: studySchema } }).map(([name, { schema }]) => {
    const json = convert(schema);
    return name === "combat" ? json : { ...json, required: ["kind", ...(json.required ?? [])] };
  });
  return {
    $schema: "http://json-schema.org/draft-07/schema#",
    title: "cocsim scenario",
    ...withDefinitions({ anyOf: kinds }, { step: convert(STEP) }),
  };
}

function convert(schema: z.core.$ZodType): Json {
  const { $schema: _, ...json } = z.toJSONSchema(schema, {
    io: "input",
    target: "draft-7",
    unrepresentable: "any",
    override: ({ zodSchema, jsonSchema }) => {
      const { def } = zodSchema._zod;
      if (def.type === "map")
        Object.assign(jsonSchema, { type: "object", additionalProperties: convert(def.valueType) });
      if (typeof jsonSchema.forms === "function")
        jsonSchema.anyOf = (jsonSchema.forms as () => z.ZodType[])().map(convert);
      Object.assign(jsonSchema, usualSpellings(jsonSchema));
    },
  });
  return JSON.parse(JSON.stringify(json), withShortForms) as Json;
}

/** Spells out the marks that `list` and `shorthand` leave. */
function withShortForms(_key: string, value: Json | null): unknown {
  if (!value?.orOne && !value?.orKey) return value;
  const { orOne, orKey, description, ...full } = value;
  return { description, anyOf: [full, orOne ? full.items : full.properties?.[orKey as string]] };
}

/** What an editor should not mark as wrong: a percentage with its sign, and a catalogue name in lower case. */
function usualSpellings({ type, maximum, enum: choices }: Json): object {
  if (type === "integer" && maximum === 100) return { type: ["integer", "string"], pattern: "^\\d+%$" };
  return choices ? { enum: [...new Set([...choices, ...choices.map((name) => String(name).toLowerCase())])] } : {};
}
