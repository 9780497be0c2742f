import { grouped } from "../sim/limits.js";

/** "a", "a and b", "a, b and c". */
export function listed(items: readonly string[], last = "and"): string {
  return items.length < 2 ? items.join("") : `${items.slice(0, -1).join(", ")} ${last} ${items.at(-1)}`;
}

export const whole = grouped;

/** "1 round", "3 rounds". */
export function counted(count: number, one: string, many = `${one}s`): string {
  return `${whole(count)} ${count === 1 ? one : many}`;
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** A game term as the books print it: "First Aid", "Rifle/Shotgun", "CON". */
export function skillName(skill: string): string {
  if (/^(str|con|siz|dex|int|pow)$/.test(skill)) return skill.toUpperCase();
  return skill.replace(/(?<=^|[ /(])[a-z]/g, (letter) => letter.toUpperCase());
}

/** Keeps the phrases whose condition held: `present([armor > 0 && "armor", …])`. */
export function present<Item>(items: readonly (Item | false | undefined)[]): Item[] {
  return items.filter((item) => item !== false && item !== undefined) as Item[];
}

/** Where a terminal's reader finds what was left out. */
export const SEE_ALL = "see --format markdown or --out.";

/** A value that a path was given, as it would be typed. */
export function valueLabel(value: unknown): string {
  return typeof value === "string" ? value : JSON.stringify(value ?? null);
}

/** "1–4, 7", from rising numbers. */
export function spans(numbers: readonly number[]): string {
  const runs: [number, number][] = [];
  for (const number of numbers) {
    const run = runs.at(-1);
    if (run?.[1] === number - 1) run[1] = number;
    else runs.push([number, number]);
  }
  return runs.map(([first, last]) => (first === last ? `${first}` : `${first}–${last}`)).join(", ");
}
