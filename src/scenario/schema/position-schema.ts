import * as z from "zod";
import { grouped, LIMITS } from "../../../sim/limits.js";
import { Refusal } from "../../../sim/refusal.js";
import { FOREVER } from "../../../sim/scenario/effect-words.js";
import { BOUTS, STATUSES } from "../../../sim/scenario/position.js";
import { closest, spelled } from "../../../sim/suggest.js";
import { entriesOf } from "../../text/keys.js";
import { either, fields, named } from "./shapes.js";
import { choice, flag, numberOrText, text, whole } from "./values.js";

const asTyped = (key: string): string => key.trim();

/** `4/12`, or `4 of 12`: the hit points now, and the most. */
export function parseHitPoints(typed: string): { readonly now: number; readonly most: number } {
  const [, now, most] = (/^ *(\d{1,9}) *(?:\/|of) *(\d{1,9}) *$/i.exec(typed) ?? []).map(Number);
  if (now === undefined || !most)
    throw new Refusal('write hit points as "12", or as "4/12" for one who is hurt.', { code: "notWhole" });
  if (most > LIMITS.rating)
    throw new Refusal(`${most} is past the limit of ${grouped(LIMITS.rating)}.`, {
      code: "tooBig",
      most: LIMITS.rating,
    });
  if (now > most)
    throw new Refusal(`${now} is more than the maximum of ${most}. Did you mean "${most}/${now}"?`, {
      code: "overMaximum",
      most,
    });
  return { now, most };
}

const [unhurt, hurt] = [whole(1), numberOrText("hit points", parseHitPoints)];
export const hitPoints = either<number | string>(
  (value) => (typeof value === "string" && /\d *(?:\/|of)/i.test(value) && !value.includes("(") ? hurt : unhurt),
  [unhurt, z.string().regex(/^\d+ *\/ *\d+$/)],
);

const count = whole(0, FOREVER);
const forever = choice(["forever"], "a number of turns").transform(() => FOREVER);
const turns = either<number>((value) => (/^\p{L}/u.test(String(value)) ? forever : count), [count, forever]);

const borne = fields({
  turns: turns.describe("The turns that are left (forever)"),
  source: text().describe("Who set it"),
});

const condition = either<number | z.output<typeof borne>>(
  (value) => (entriesOf(value) ? borne : turns),
  [turns, borne],
);

const byWeapon = named(whole(0), 'weapons and their rounds, such as "shotgun: 1"', asTyped);
const rounds = whole(0);
const ammunition = either<number | ReadonlyMap<string, number>>(
  (value) => (entriesOf(value) ? byWeapon : rounds),
  [rounds, byWeapon],
);

const bout = fields(
  {},
  {
    kind: choice(BOUTS, "a bout of madness").describe("What has seized it"),
    rounds: whole(1, LIMITS.rounds).describe("The rounds of it that are left"),
  },
);

export const position = fields(
  {
    hp: whole(0).describe("Hit points left"),
    majorWound: flag.describe("Has a major wound"),
    prone: flag.describe("Is on the ground"),
    defences: whole(0, LIMITS.actions).describe("Dodges and fight-backs made this round"),
    status: choice(STATUSES, "a way to be out of the fight").describe("Is out of the fight"),
    mp: whole(0).describe("Magic points left"),
    luck: whole(0).describe("Luck left"),
    san: whole(0, 99).describe("SAN left"),
    lostToday: whole(0, 99).describe("SAN lost today, which is already off san"),
    temporary: whole(0).describe("Hours of temporary insanity that are left"),
    indefinite: flag.describe("Is indefinitely insane"),
    hadMythosBout: flag.describe("Has already been driven mad by the Mythos once"),
    bout: bout.describe("A bout of madness under way"),
    phobias: whole(0, 100).describe("How many it has"),
    manias: whole(0, 100).describe("How many it has"),
    lostTo: named(whole(0), 'creatures and SAN, such as "ghoul: 4"', asTyped).describe("SAN lost so far, by creature"),
    ammunition: ammunition.describe("Rounds loaded, by weapon"),
    heldBy: text().describe("Who holds it"),
    counters: named(count, 'counters and values, such as "ward: 5"', asTyped).describe("Values of counters"),
    conditions: named(condition, 'conditions and turns, such as "burning: 2"', asTyped).describe("Turns left of each"),
  },
  {},
  (key, names) => {
    const status = spelled(key, STATUSES);
    if (status) return `Write "status: ${status}".`;
    if (spelled(key, ["round", "turn"])) return 'It goes in the "now" at the top of the file.';
    return closest(key, names)
      ? undefined
      : `One of your own goes under "counters" or "conditions". Or choose from: ${names.join(", ")}.`;
  },
);

export const moment = fields({
  round: whole(1, LIMITS.rounds).describe("The round in which the fight is taken up (1)"),
  turn: text().describe("Whose turn is about to begin (the first)"),
  counters: named(count, 'counters and values, such as "verses: 2"', asTyped).describe(
    "Values of the scene's counters",
  ),
});

export type WrittenPosition = z.output<typeof position>;
