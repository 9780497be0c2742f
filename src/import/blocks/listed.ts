import { canonicalSkill } from "../../text/skill-names.js";
import { fold, quote } from "../../text/suggest.js";
import { weaponsNamed } from "../entry/nearest-weapon.js";
import type { Sheet } from "../sheet.js";
import { weaponPartOf } from "../words/columns.js";
import { pattern, wordCount } from "../words/pattern.js";
import { oneLine } from "../words/signs.js";
import { AND, OR, WITH } from "../words/terms.js";

const BETWEEN = pattern(String.raw`[,;\n\t]| (?:${AND}|${OR}) `);
const LEAD = pattern(String.raw`^(?:[\s:-]|\.(?!\d)|(?:carries|has|armed|${AND}|${WITH}) )+`);
/** What belongs to an attack with figures of its own: its damage, its action, half of a bracket. */
const FIGURES = /\dd\d|[%:]|^(?:full |semi-)?auto(?:matic)?$|^[^(]*\)|\([^)]*$/i;

/** Weapons that a list gives by name alone: `.38 revolver, nightstick and handcuffs`. */
function weaponsListed(text: string): string[] {
  return text
    .split(BETWEEN, 50)
    .map((piece) => oneLine(piece).replace(LEAD, "").replace(/\.$/, ""))
    .filter((name) => wordCount(name) <= 4 && !FIGURES.test(name) && !isSkill(name))
    .filter((name) => weaponsNamed(name).some(({ natural }) => !natural));
}

/** Weapons named with no figures are carried under `Weapons`. Under `Equipment` and the like they may not be at hand. */
export function readListed(heading: string, after: string, sheets: readonly Sheet[]): void {
  const [paragraph = ""] = after.trimStart().split("\n\n");
  const cells = paragraph.split("\n")[0]?.split("\t") ?? [];
  const shared = sheets.length > 1 && cells.length === sheets.length ? undefined : weaponsListed(paragraph);
  const carried = weaponPartOf(heading) === "name";
  sheets.forEach(({ attacks, notes }, member) => {
    const own = shared ?? weaponsListed(cells[member] ?? "");
    const names = own.filter((name) => !attacks.some((attack) => isSameWeapon(attack.name, name)));
    if (carried) attacks.push(...names.map((name) => ({ name, damage: "" })));
    else if (names.length > 0) notes.push(`listed with no damage, and not carried: ${names.map(quote).join(", ")}.`);
  });
}

function isSameWeapon(name: string, other: string): boolean {
  return fold(name).includes(fold(other)) || fold(other).includes(fold(name));
}

function isSkill(text: string): boolean {
  return canonicalSkill(text) === "brawl" || canonicalSkill(/^(.*) \d+$/.exec(text)?.[1] ?? "") !== undefined;
}
