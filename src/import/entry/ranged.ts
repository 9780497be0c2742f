import type { WeaponEntry } from "../../../sim/catalog/entry.js";
import type { CatalogWeapon } from "../../../sim/catalog/weapons.js";
import { LIMITS } from "../../../sim/limits.js";
import { note, type Note } from "../notes.js";
import type { Attack } from "../transcript.js";
import { pattern } from "../words/pattern.js";
import { FEET } from "../words/terms.js";
import { isMissing, numbersIn } from "./values.js";

/** What only a weapon that shoots has. */
export const FIGURES = ["range", "shots", "capacity", "malfunction"] as const;

const IN_FEET = pattern(`${FEET}|\\d'`);
const AUTOMATIC = /auto|burst|очеред/i;

/** How a gun, bow or thrown thing shoots: as its source says, and else as the catalogue weapon that it is like. */
export function readRanged(
  attack: Attack,
  like: CatalogWeapon,
  bands: number,
  notes: Note[],
): { entry: WeaponEntry; taken: string[] } {
  const read = <Value extends number | string>(
    field: (typeof FIGURES)[number],
    reader: (text: string) => Value | undefined,
  ): Value | undefined => {
    const text = attack[field];
    if (text === undefined || isMissing(text) || text === "0") return undefined;
    const [value, facts] = [reader(text), { field, name: attack.name, text }];
    const figures = numbersIn(text.replace(/^1 ?(?:\(|or)|^00$/, "")).join();
    if (value === undefined) notes.push(note("notUnderstood", facts));
    else if (figures !== "" && figures !== numbersIn(String(value)).join())
      notes.push(note(field === "shots" ? "chosen" : "settled", { ...facts, used: String(value) }));
    return value;
  };
  const stated = {
    range: read("range", (text) => readRange(text, bands)),
    shots: read("shots", readShots),
    capacity: read("capacity", (text) => within(numbersIn(text)[0], LIMITS.rating)),
    malfunction: read("malfunction", (text) => within(text === "00" ? 100 : numbersIn(text)[0], 100)),
  };
  const borrowed = { ...like, range: bandsOf(like.range, bands) };
  const entry: Record<string, unknown> = like.thrown ? { thrown: true } : {};
  const taken: string[] = [];
  for (const field of FIGURES) {
    const value = stated[field] ?? borrowed[field];
    if (value !== undefined) entry[field] = value;
    if (value !== undefined && stated[field] === undefined) taken.push(`${field}: ${value}`);
  }
  if (!like.thrown) {
    if (attack.automatic ?? (like.automatic || AUTOMATIC.test(attack.shots ?? ""))) entry.automatic = true;
    if (like.magazine) entry.magazine = true;
    entry.jams = like.jams;
  }
  return { entry, taken };
}

function within(value: number | undefined, most: number): number | undefined {
  return value !== undefined && value >= 1 && value <= most ? value : undefined;
}

/** As many of a catalogue weapon's ranges as the damage has bands. */
function bandsOf(range: number | string | undefined, bands: number): number | string | undefined {
  return typeof range === "string" && /^\d/.test(range) ? readRange(range, bands) : range;
}

function readRange(text: string, bands: number): number | string | undefined {
  if (/^[@({]*(?:str|сил)/i.test(text)) return "STR/5";
  const yards = numbersIn(text)
    .slice(0, bands)
    .map((length) => (IN_FEET.test(text) ? Math.max(1, Math.round(length / 3)) : length));
  const rising = yards.every((length, band) => length > (yards[band - 1] ?? 0) && length <= LIMITS.rating);
  if (yards.length < bands || !rising) return undefined;
  return bands === 1 ? yards[0] : yards.join("/");
}

/** `1 (3)` and `1 or 2` give their most; `1/2` and `0.5` are one shot in two rounds, and a burst is not single shots. */
function readShots(text: string): number | undefined {
  if (/^(?:1 ?\/ ?|0?[.,])\d/.test(text)) return 1;
  return within(Math.max(1, ...numbersIn(text.replace(/burst.*/i, ""))), LIMITS.attacks);
}
