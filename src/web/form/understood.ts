// A file may spell a fight in many ways, and the form edits one: the reader's own clean form, written as shortly as may be.
import type { ZodType } from "zod";
import { COMBAT_SHAPE } from "../../scenario/kinds/combat.js";
import { COMBATANT_FIELDS } from "../../scenario/schema/entry-schema.js";
import type { Shape } from "../../scenario/schema/shapes.js";
import { isBlank } from "../../scenario/schema/values.js";
import { entriesOf, findKey, keyOf } from "../../text/keys.js";
import { encounterShape, type Encounter, type Entry } from "../saved.js";

/** Without Maps, and with `{ use: rapier }` as `rapier`. */
export function plain(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(plain);
  const pairs = entriesOf(value)?.filter(([, part]) => part !== undefined);
  if (pairs?.length === 1 && ["use", "preset"].includes(pairs[0]![0]) && !(value instanceof Map)) return pairs[0]![1];
  return pairs ? Object.fromEntries(pairs.map(([key, part]) => [key, plain(part)])) : value;
}

/** Of two spellings of a key the later is meant: an earlier form added its own beside the file's. */
function withoutRepeats(value: unknown): unknown {
  const pairs = entriesOf(value);
  return pairs ? new Map(new Map(pairs.map((pair) => [keyOf(pair[0]), pair])).values()) : value;
}

/** What the schema refuses stays as it was typed, for the form to mark. */
function cleaned(schema: ZodType | undefined, value: unknown): unknown {
  const parsed = [value, withoutRepeats(value)].map((each) => schema?.safeParse(each)).find((each) => each?.success);
  return parsed ? plain(parsed.data) : isBlank(value) ? undefined : plain(value);
}

function fieldsOf(value: unknown, shape: Shape, clean = cleaned): Record<string, unknown> {
  const pairs = (entriesOf(withoutRepeats(value)) ?? []).map(([typed, part]) => {
    const key = findKey(typed, Object.keys(shape));
    return [key ?? typed, clean(key === undefined ? undefined : shape[key], part)] as const;
  });
  return Object.fromEntries(pairs.filter(([, part]) => part !== undefined));
}

export function understoodEntry(written: unknown): Entry {
  return fieldsOf(entriesOf(written) ? written : { use: written }, COMBATANT_FIELDS);
}

function sidesOf(written: unknown): unknown {
  const sides = entriesOf(written)?.map(([name, side]) => [
    name,
    isBlank(side) ? [] : [side].flat().map(understoodEntry),
  ]);
  return sides && Object.fromEntries(sides);
}

/** Undefined where it is no fight that the form can hold. */
export function understood(data: unknown): Encounter | undefined {
  const clean: typeof cleaned = (schema, part) =>
    schema === COMBAT_SHAPE.sides ? sidesOf(part) : cleaned(schema, part);
  return encounterShape.safeParse(fieldsOf(data, COMBAT_SHAPE, clean)).data;
}
