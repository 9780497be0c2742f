import type { CombatantEntry } from "../../../sim/catalog/entry.js";
import { average } from "../../../sim/dice/dice.js";
import { formatSanityLoss, parseDice, parseSanityLoss } from "../../../sim/dice/parse-dice.js";
import { LIMITS } from "../../../sim/limits.js";
import { baseSkill } from "../../../sim/scenario/skills.js";
import { quote } from "../../text/suggest.js";
import type { Sheet } from "../sheet.js";
import { DIE } from "../words/damage.js";
import { pattern, words } from "../words/pattern.js";
import { oneLine, plainSigns } from "../words/signs.js";
import { UP_TO } from "../words/terms.js";
import { readArmor } from "./armor.js";
import { asRoll, readBody, settled } from "./characteristics.js";
import { readDerived } from "./derived.js";
import { readSkills } from "./skills.js";
import { isMissing, notUnderstood, readNumber, unlessRefused } from "./values.js";
import { readWeapons } from "./weapons.js";

const MOST_WEAPONS = 30;
const MOST_SKILLS = 300;
const LOSS = String.raw`(?:${DIE}|\d+)(?: ?\+ ?(?:${DIE}|\d+))?`;
const SANITY_LOSS = pattern(String.raw`${LOSS} ?/ ?${LOSS}`, "g");
const ATTACKS = pattern(String.raw`^(?:${UP_TO} )?(${DIE}(?:\+\d+)?|\d+)(?:[.,]0+)?`);
const QUALIFIED = pattern(
  String.raw`^ ?(?:[/(-] ?\d|[.,]\d|${words("per, every, each, or, to, в, за, раз, или")} (?:\d|two|three|other|дв|тр|в ))`,
);

/** The one step from any format's sheet to a combatant. What it derives, guesses or passes over, it says. */
export function toEntry(raw: Sheet): { entry: CombatantEntry; notes: string[] } {
  const sheet = tidy(raw);
  const { fields, notes } = sheet;
  const body = readBody(sheet);
  const age = /^\d/.test(fields.age ?? "") ? readNumber("the age", fields.age ?? "", notes) : undefined;
  if (age === undefined && !isMissing(fields.age ?? "") && !/^\d/.test(fields.age ?? ""))
    notes.push(notUnderstood("the age", fields.age ?? ""));
  const { values: skills, mythos, noDodge } = readSkills(sheet);
  const sanityLoss = readSanityLoss(fields.sanityLoss ?? "", notes);
  if (!sanityLoss) delete fields.sanityLoss;
  const { stated, bonus } = readDerived(sheet, body, age, mythos);
  const attacks = readAttacks(fields.attacks ?? "", notes);
  const armor = readArmor(fields.armor ?? "", notes);
  const weapons = readWeapons(sheet.attacks, { skills, bonus, creature: sanityLoss !== undefined, notes });

  const dex = settled(body.dex);
  const dodge = dex === undefined ? undefined : baseSkill("dodge", dex);
  if (!skills.has("dodge") && !noDodge)
    notes.push(`no Dodge is given; half DEX is used${dodge === undefined ? "" : `: ${dodge}`}.`);
  if (skills.get("dodge") === dodge) skills.delete("dodge");
  const entry: CombatantEntry = {
    name: sheet.name,
    ...Object.fromEntries(Object.entries(body).map(([field, dice]) => [field, asRoll(dice)])),
    ...(age !== undefined && { age }),
    ...stated,
    ...(mythos > 0 && { mythos }),
    ...armor,
    ...(attacks > 1 && { attacks }),
    ...(sanityLoss && { sanityLoss }),
    ...(noDodge && { noDodge }),
    ...(skills.size > 0 && { skills: Object.fromEntries(skills) }),
    ...(weapons.length > 0 && { weapons }),
  };
  return { entry, notes };
}

/** A copy with every value in plain signs, and of a size that a character can have. */
function tidy(sheet: Sheet): Sheet {
  const plain = <Row extends object>(row: Row): Row =>
    Object.fromEntries(
      Object.entries(row).map(([key, value]) => [key, typeof value === "string" ? plainSigns(oneLine(value)) : value]),
    ) as Row;
  const notes = [...sheet.notes];
  if (sheet.attacks.length > MOST_WEAPONS) notes.push(`only the first ${MOST_WEAPONS} attacks are read.`);
  if (sheet.skills.length > MOST_SKILLS) notes.push(`only the first ${MOST_SKILLS} skills are read.`);
  return {
    ...sheet,
    notes,
    fields: plain(sheet.fields),
    skills: sheet.skills.slice(0, MOST_SKILLS).map(plain),
    attacks: sheet.attacks
      .slice(0, MOST_WEAPONS)
      .map((attack) => ({ ...plain(attack), name: oneLine(attack.name, 80) || "weapon" })),
  };
}

function readSanityLoss(text: string, notes: string[]): string | undefined {
  const [first, second] = text.match(SANITY_LOSS) ?? [];
  const loss = first === undefined ? undefined : unlessRefused(() => formatSanityLoss(parseSanityLoss(first)));
  if (loss === undefined && !isMissing(text.split(/[ ,.;]/)[0] ?? ""))
    notes.push(notUnderstood("the Sanity loss", text));
  if (loss !== undefined && (second || !text.startsWith(first ?? "")))
    notes.push(`the Sanity loss is given as ${quote(text)}; ${loss} is used.`);
  return loss === "0/0" ? undefined : loss;
}

function readAttacks(text: string, notes: string[]): number {
  if (text === "") return 1;
  const [matched = "", amount = ""] = ATTACKS.exec(text) ?? [];
  const dice = unlessRefused(() => parseDice(amount));
  const attacks = Math.min(LIMITS.attacks, Math.max(1, dice ? Math.floor(average(dice)) : 1));
  const plain = amount === String(attacks) && matched.startsWith(amount) && !QUALIFIED.test(text.slice(matched.length));
  if (!plain) notes.push(`attacks per round are given as ${quote(text)}; ${attacks} is used.`);
  return attacks;
}
