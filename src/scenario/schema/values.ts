import * as z from "zod";
import { maximum, minimum } from "../../../sim/dice/dice.js";
import { parseDice, parseSanityLoss } from "../../../sim/dice/parse-dice.js";
import { grouped, LIMITS } from "../../../sim/limits.js";
import { Refusal } from "../../../sim/refusal.js";
import { didYouMean, fold, quote, spelled } from "../../../sim/suggest.js";
import { skillName } from "./skills.js";

// Schemas of single values. Each takes the value as people type it and gives the clean form, which it also takes.

/** The message for a value of the wrong sort. */
export function expected(what: string): (issue: { readonly input?: unknown }) => string {
  return ({ input }) => {
    if (input === undefined) return `this is missing. It takes ${what}.`;
    if (isBlank(input)) return `this has no value. It takes ${what}.`;
    return `expected ${what}, not ${shown(input)}.`;
  };
}

export function isBlank(value: unknown): boolean {
  return value === "" || value === null;
}

function shown(input: unknown): string {
  if (typeof input === "string") return quote(input);
  if (typeof input === "number" || typeof input === "boolean") return String(input);
  return Array.isArray(input) ? "a list" : "keys and values";
}

/** `10.000` is ten thousand in much of Europe. */
const THOUSANDS_OR_DECIMAL = /^[1-9]\d{0,2}(?:\.\d{3})+$/;

/** Reads `50%`, `50% (25/10)`, `+1`, `1e6`, `1_000`, `1,000,000` and `15 yards`; leaves anything else as it is. */
export function numberOf(value: unknown): unknown {
  if (typeof value !== "string" || value.length > 40) return value;
  const bare = value
    .trim()
    .replace(/^[‐-―−]/, "-")
    .replace(/ ?(?:%? ?\(\d+\/\d+\)|%|yards?|yds?)$/i, "")
    .replace(/(?<=\d)[_, ](?=\d{3}(?!\d))/g, "");
  if (THOUSANDS_OR_DECIMAL.test(bare)) return value;
  return /^[-+]?\d+(?:\.\d+)?(?:e\+?\d+)?$/i.test(bare) ? Number(bare) + 0 : value;
}

export function whole(least: number, most: number = LIMITS.rating): z.ZodType<number> {
  const error = (issue: { readonly input?: unknown }): string =>
    typeof issue.input === "number" && issue.input > most
      ? `${issue.input} is past the limit of ${grouped(most)}.`
      : typeof issue.input === "string" && THOUSANDS_OR_DECIMAL.test(issue.input)
        ? `the point in ${quote(issue.input)} could mark thousands or decimals. Write the number without it.`
        : expected(`a whole number from ${least} to ${grouped(most)}`)(issue);
  return z.preprocess(numberOf, z.int({ error }).min(least, { error }).max(most, { error }));
}

const TRUTHS = new Map([
  ...["true", "yes", "y", "on", "1", "да"].map((word) => [word, true] as const),
  ...["false", "no", "n", "off", "0", "нет"].map((word) => [word, false] as const),
]);

export const flag: z.ZodType<boolean> = z.preprocess(
  (value) => (isWord(value) ? (TRUTHS.get(String(value).trim().toLowerCase()) ?? value) : value),
  z.boolean({ error: expected("true or false") }),
);

function isWord(value: unknown): value is string | number {
  return typeof value === "string" || typeof value === "number";
}

function tidy(value: unknown): unknown {
  return isWord(value) ? String(value).normalize("NFC").replace(/\s+/g, " ").trim() : value;
}

/** One line of text. */
export function text(longest = 200): z.ZodType<string> {
  const error = expected("text");
  return z.preprocess(
    tidy,
    z
      .string({ error })
      .min(1, { error })
      .max(longest, `this is past the limit of ${longest} characters.`)
      .refine((value) => !/\p{Cc}/u.test(value), "this holds a control character. Type it again."),
  );
}

/** One of `choices`, in any case and spacing. `what` completes "… is not": "a preset". */
export function choice<const Choice extends string>(choices: readonly Choice[], what: string): z.ZodType<Choice> {
  const error = (issue: { readonly input?: unknown }): string =>
    isWord(issue.input) && issue.input !== ""
      ? `${shown(issue.input)} is not ${what}. ${didYouMean(String(issue.input), choices)}`
      : expected(what)(issue);
  return z.preprocess(
    (value) => (isWord(value) && spelled(String(value), choices)) || value,
    z.enum(choices, { error }),
  );
}

/** A number or text, which `check` may refuse. */
export function numberOrText(what: string, check: (text: string) => unknown): z.ZodType<number | string> {
  const error = expected(what);
  return z
    .preprocess((value) => numberOf(value === "" ? null : value), z.union([z.number(), z.string()], { error }))
    .superRefine((value, context) => {
      try {
        if (typeof value === "number" && !Number.isInteger(value))
          throw new Refusal(`${value} is not a whole number.`, { code: "notWhole" });
        check(String(value));
      } catch (refusal) {
        if (!(refusal instanceof Refusal)) throw refusal;
        context.addIssue({ code: "custom", message: refusal.message, params: refusal.fault });
      }
    });
}

/** A number or dice that can never come out under 0. */
export const roll = numberOrText("a number, or dice such as 3d6*5", (typed) => {
  const dice = parseDice(typed);
  if (minimum(dice) < 0)
    throw new Refusal(`${quote(typed)} can come out at ${minimum(dice)}, and 0 is the least.`, {
      code: "tooSmall",
      least: 0,
    });
  if (maximum(dice) > LIMITS.rating) {
    throw new Refusal(`${quote(typed)} is past the limit of ${grouped(LIMITS.rating)}.`, {
      code: "tooBig",
      most: LIMITS.rating,
    });
  }
});

export function isNone(value: unknown): boolean {
  return typeof value === "string" && fold(value) === "none";
}

/** `1/1d6`. */
export const sanityLoss = numberOrText("a Sanity loss such as 1/1d6", parseSanityLoss);

/** A skill's name, made lower case and English. Whether there is such a skill is for `checkSkill` to say. */
export const skill: z.ZodType<string> = text().transform(skillName);
