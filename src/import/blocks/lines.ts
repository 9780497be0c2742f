import { quote } from "../../text/suggest.js";
import { isRanged, weaponsNamed } from "../entry/nearest-weapon.js";
import type { Attack, Sheet } from "../sheet.js";
import { pattern, words } from "../words/pattern.js";
import { ABSENT, DODGE } from "../words/terms.js";
import { withNamesFirst } from "./figures-first.js";
import { findItems, MOST_ITEMS } from "./items.js";
import { isInSentence, ownersIn } from "./owners.js";
import { readRemarks } from "./remarks.js";

const NEVER_DODGES = words(
  "cannot dodge, can't dodge, does not dodge, never dodges, unable to dodge, не уклоня*, не может уклон*",
);
/** `Anyone who is held cannot dodge` is said of someone else. */
const OWN_SUBJECT = String.raw`(?<=^\s{0,3}|[.,;:(\n] ?|${words("it, he, she, they, and, он, она, оно, они, и")} |(?:^|\. |\n)(?:the )?\p{L}{1,20} )`;
const NO_DODGE = pattern(
  String.raw`${DODGE}[\s:]{0,3}(?:-\s)?(?:${ABSENT}|-(?![ \t]?\d))|${OWN_SUBJECT}${NEVER_DODGES}`,
);
/** Sheets print each skill's base beside its name: `Listen (20%) 55`, `Dodge (half DEX) 40`. */
const BASE =
  / ?\((?:(?:base )?(\d{1,2}) ?%|(?:half|1\/2) ?\p{Lu}{2,3})\)(?=:?[ \t]{1,2}(\d{1,3})(?: ?[%(,;]|\s[\d\p{Lu}]|\.?$))/gmu;

/** Reads the attacks and skills in a stretch of a block into the sheet of each of its members. */
export function readLines(written: string, sheets: readonly Sheet[], amongSkills: boolean): void {
  const text = withNamesFirst(withoutBases(written));
  const items = findItems(text, sheets.length, amongSkills);
  sheets.forEach((sheet, member) => {
    if (NO_DODGE.test(text)) sheet.skills.push({ name: "Dodge", value: "-" });
    if (items.length === MOST_ITEMS) sheet.notes.push(`only the first ${MOST_ITEMS} skills and attacks are read.`);
    addRemarks(text.slice(0, items[0]?.start), undefined, sheet, false);
    items.forEach(({ name: whole, chances, damage, aside = "", start, end }, place) => {
      const [chance, next] = [chances[member] ?? chances[0] ?? "", items[place + 1]];
      const after = aside + text.slice(end, next?.start).replace(NO_DODGE, "\n");
      const [inName, inLine] = sheets.length > 1 ? [ownersIn(whole), ownersIn(after.split("\n", 1)[0]!)] : [];
      if (chance === "" || (inName ?? inLine)?.owns(member + 1) === false) return;
      const name = inName?.rest ?? whole;
      const attack = damage === undefined ? undefined : { name, chance, damage };
      if (attack) sheet.attacks.push(attack);
      else sheet.skills.push({ name, value: chance });
      if (!attack && isInSentence(text, start))
        sheet.notes.push(
          `${quote(`${name} ${chance}`)} stands in a sentence, and is taken to be this character's own.`,
        );
      const remarks = inLine ? after.replace(/^.*/, () => inLine.rest) : after;
      addRemarks(remarks, attack, sheet, !amongSkills && (damage ?? next?.damage) !== undefined);
    });
  });
}

function withoutBases(text: string): string {
  return text.replace(BASE, (whole, base: string | undefined, value: string) =>
    Number(base ?? 0) <= Number(value) ? "" : whole,
  );
}

function addRemarks(text: string, attack: Attack | undefined, sheet: Sheet, amongAttacks: boolean): void {
  if (!/[\p{L}\d]/u.test(text)) return;
  const { others, loose, notes } = readRemarks(text, attack, amongAttacks);
  // A gun that is offered in place of a fist has a skill of its own.
  const withChance = (other: Attack): Attack =>
    shoots(other) === shoots(attack) ? { ...other, chance: attack?.chance } : other;
  sheet.attacks.push(...others.map(withChance), ...loose);
  sheet.notes.push(...notes);
}

function shoots(attack: Attack | undefined): boolean {
  return weaponsNamed(attack?.name ?? "").some(isRanged);
}
