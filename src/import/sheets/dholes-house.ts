import { canonicalSkill } from "../../text/skill-names.js";
import { blankSheet, PROFILE, type Sheet } from "../sheet.js";
import { at, hitPointsText, isRecord, listAt, textAt } from "./json.js";

export function isDholesHouse(json: unknown): boolean {
  return isRecord(at(json, "Investigator", "Characteristics"));
}

export function readDholesHouse(json: unknown): Sheet {
  const investigator = at(json, "Investigator");
  const stat = (key: string): string => textAt(investigator, "Characteristics", key);
  const sheet = blankSheet(textAt(investigator, "PersonalDetails", "Name"));
  sheet.seventhEdition = true;
  sheet.fields = {
    ...Object.fromEntries(PROFILE.map((field) => [field, stat(field.toUpperCase())])),
    luck: stat("Luck"),
    age: textAt(investigator, "PersonalDetails", "Age"),
    hp: hitPointsText(stat("HitPts"), stat("HitPtsMax")),
    san: stat("Sanity") || stat("SanityStart"),
    mp: stat("MagicPts"),
    mov: stat("Move"),
    build: stat("Build") || textAt(investigator, "Combat", "Build"),
    db: stat("DamageBonus") || textAt(investigator, "Combat", "DamageBonus"),
  };
  for (const skill of listAt(investigator, "Skills", "Skill")) {
    const [name, special] = [textAt(skill, "name"), textAt(skill, "subskill")];
    // "None" marks an unused slot.
    if (special !== "None") sheet.skills.push({ name: skillName(name, special), value: textAt(skill, "value") });
  }
  sheet.skills.push({ name: "Dodge", value: textAt(investigator, "Combat", "Dodge", "value") });
  for (const weapon of listAt(investigator, "Weapons", "weapon")) {
    const [name, skill] = [textAt(weapon, "name"), textAt(weapon, "skillname")];
    if (name === "" || name === "None") continue;
    sheet.attacks.push({
      name,
      skill,
      chance: textAt(weapon, "regular") || sheet.skills.find((known) => known.name.endsWith(`(${skill})`))?.value,
      damage: textAt(weapon, "damage"),
      range: textAt(weapon, "range"),
      shots: textAt(weapon, "attacks"),
      capacity: textAt(weapon, "ammo"),
      malfunction: textAt(weapon, "malf"),
    });
  }
  if (/pulp/i.test(textAt(investigator, "Header", "GameType")))
    sheet.notes.push('it is a Pulp hero: play it under "rules: pulp", without talents.');
  return sheet;
}

function skillName(name: string, special: string): string {
  if (special === "") return name;
  const full = `${name.replace(/ \(.*/, "")} (${special})`;
  return canonicalSkill(full) ?? canonicalSkill(special) ?? full;
}
