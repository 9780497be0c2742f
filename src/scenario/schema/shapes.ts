import * as z from "zod";
import { grouped } from "../../../sim/limits.js";
import { closest, didYouMean, quote } from "../../../sim/suggest.js";
import type { Fault } from "../../../sim/refusal.js";
import { entriesOf, keyOf } from "../../text/keys.js";
import type { Place } from "../source/place.js";
import { expected, isBlank } from "./values.js";

// Schemas of maps and lists, as forgiving as those of values.ts.

const MOST_NAMED = 200;

export type Shape = Readonly<Record<string, z.ZodType>>;
export type Optional<Fields extends Shape> = { readonly [Name in keyof Fields]?: z.output<Fields[Name]> };
type Needed<Fields extends Shape> = { readonly [Name in keyof Fields]: z.output<Fields[Name]> };

/** A map of known keys, typed in any case and spacing. `stray` may say where an unknown key belongs. */
export function fields<Optionals extends Shape, Needs extends Shape = Record<never, never>>(
  optional: Optionals,
  needed?: Needs,
  stray?: (key: string, names: readonly string[]) => string | undefined,
): z.ZodType<Optional<Optionals> & Needed<Needs>> {
  const names = Object.keys({ ...needed, ...optional });
  const byKey = new Map(names.map((name) => [keyOf(name), name]));
  const rename = (key: string): string =>
    names.includes(key) ? key : (byKey.get(keyOf(key)) ?? (key === "__proto__" ? "proto" : key));
  const error: z.core.$ZodErrorMap = (issue) =>
    // A line for each key, which `check` takes apart again.
    issue.code === "unrecognized_keys"
      ? issue.keys
          .map((key, at) => `unknown key. ${at < 50 ? (stray?.(key, names) ?? didYouMean(key, names)) : ""}`)
          .join("\n")
      : expected(`keys and values, such as "${names[0]}: …"`)(issue);
  // Made when first used, since any one file has a use for few of them.
  const object = z.lazy(() => {
    const optionals = Object.entries(optional).map(([name, schema]) => [name, schema.optional()] as const);
    return z.strictObject({ ...needed, ...Object.fromEntries(optionals) }, { error });
  });
  const schema = z.preprocess((value, context) => {
    const pairs = renamed(value, rename, context);
    return pairs ? Object.fromEntries(pairs) : value;
  }, object);
  return schema as z.ZodType as z.ZodType<Optional<Optionals> & Needed<Needs>>;
}

/** A map whose keys are the user's own, in the order written. Keys that clash once renamed, in any case, are refused. */
export function named<Value>(
  item: z.ZodType<Value>,
  what: string,
  rename: (key: string) => string,
): z.ZodType<ReadonlyMap<string, Value>> {
  return z.preprocess(
    (value, context) => {
      if ((entriesOf(value)?.length ?? 0) <= MOST_NAMED) return renamed(value, rename, context) ?? value;
      context.addIssue({ code: "custom", message: `this is past the limit of ${MOST_NAMED} entries.` });
      return value;
    },
    z.map(z.string(), item, {
      error: (issue) =>
        expected(what)(issue) + (Array.isArray(issue.input) ? ' Write each as "NAME: …", with no "- " before it.' : ""),
    }),
  );
}

function renamed(
  value: unknown,
  rename: (key: string) => string,
  context: z.RefinementCtx,
): Map<string, unknown> | undefined {
  const pairs = isBlank(value) ? [] : entriesOf(value);
  if (!pairs) return undefined;
  const result = new Map<string, unknown>();
  const typed = new Map<string, string>();
  for (const [key, item] of pairs) {
    const name = rename(key);
    const earlier = typed.get(name.toLowerCase());
    if (earlier !== undefined) {
      context.addIssue({
        code: "custom",
        path: [key],
        message: `this is given twice, also as ${quote(earlier)}. Keep one.`,
        params: { code: "givenTwice" },
      });
    }
    typed.set(name.toLowerCase(), key);
    if (item !== undefined) result.set(name, item);
  }
  return result;
}

/** A list. One thing alone is a list of one. */
export function list<Item>(item: z.ZodType<Item>, most: number, what: string): z.ZodType<readonly Item[]> {
  const tooMany = `this is past the limit of ${grouped(most)} ${what}.`;
  return z
    .preprocess(
      (value, context) => {
        if (Array.isArray(value) && value.length > most) context.addIssue({ code: "custom", message: tooMany });
        return isBlank(value) ? [] : Array.isArray(value) || value === undefined ? value : [value];
      },
      z.array(item, { error: expected(`a list of ${what}`) }),
    )
    .meta({ orOne: true });
}

/** Lets text alone stand for `{ key: text }`. */
export function shorthand<Value>(key: string, schema: z.ZodType<Value>): z.ZodType<Value> {
  return z
    .preprocess((value) => (typeof value === "string" || value === null ? { [key]: value } : value), schema)
    .meta({ orKey: key });
}

/** A value with several `forms`, of which `pick` tells the one that is meant, so that only its faults are told. */
export function either<Value>(
  pick: (value: unknown) => z.ZodType<Value>,
  forms?: readonly z.ZodType[],
): z.ZodType<Value> {
  const schema = z.unknown().transform((value, context) => {
    const { data, error } = pick(value).safeParse(value);
    for (const issue of error?.issues ?? []) context.issues.push({ ...issue, input: value } as z.core.$ZodRawIssue);
    return data as Value;
  });
  return forms ? schema.meta({ forms: () => forms }) : schema;
}

function faultOf(issue: z.core.$ZodIssue): Fault | undefined {
  const typed = typeof issue.input === "string" || typeof issue.input === "number" ? String(issue.input) : "";
  switch (issue.code) {
    case "custom":
      return issue.params as Fault | undefined;
    case "too_big":
      return { code: issue.origin === "string" ? "tooLong" : "tooBig", most: Number(issue.maximum) };
    case "too_small":
      return issue.origin === "string" ? { code: "blank" } : { code: "tooSmall", least: Number(issue.minimum) };
    case "invalid_value":
      return { code: "noSuchChoice", typed, near: closest(typed, issue.values.map(String)) };
    case "invalid_type":
      if (issue.input === undefined || isBlank(issue.input)) return { code: "blank" };
      return { code: ["int", "number"].includes(issue.expected) ? "notWhole" : "wrongSort" };
    default:
      return { code: issue.code === "unrecognized_keys" ? "unknownKey" : "wrongSort" };
  }
}

/** The clean form of `value`; or undefined, with each fault recorded where it stands under `place`. */
export function check<Value>(schema: z.ZodType<Value>, value: unknown, place: Pick<Place, "at">): Value | undefined {
  const result = schema.safeParse(value, { reportInput: true });
  for (const issue of result.error?.issues ?? []) {
    const path = issue.path.map((key) => (typeof key === "number" ? key : String(key)));
    const fault = faultOf(issue);
    const spot = (...keys: string[]): Place => place.at(...path, ...keys).coded(fault);
    if (issue.code !== "unrecognized_keys") spot().refuse(issue.message);
    else issue.message.split("\n").forEach((line, at) => spot(issue.keys[at] ?? "").refuse(line, "key"));
  }
  return result.data;
}
