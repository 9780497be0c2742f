import { canonicalSkill } from "../../text/skill-names.js";
import { note } from "../notes.js";
import { blankTranscript, PROFILE, type Transcript } from "../transcript.js";
import { at, drop, isRecord, listAt, take, textAt } from "./json.js";
import { readOtherFields } from "./other-fields.js";

export function isDholesHouse(json: unknown): boolean {
  return isRecord(at(json, "Investigator", "Characteristics"));
}

export function readDholesHouse(json: unknown): Transcript {
  const investigator = at(json, "Investigator");
  const stat = (key: string): string => take(investigator, "Characteristics", key);
  const transcript = blankTranscript(take(investigator, "PersonalDetails", "Name"));
  const { skills, attacks } = transcript;
  transcript.seventhEdition = true;
  transcript.fields = {
    ...Object.fromEntries(PROFILE.map((field) => [field, stat(field.toUpperCase())])),
    luck: stat("Luck"),
    "hp now": stat("HitPts"),
    "hp max": stat("HitPtsMax"),
    "mp now": stat("MagicPts"),
    "mp max": stat("MagicPtsMax"),
    san: stat("Sanity") || stat("SanityStart"),
  };
  for (const skill of listAt(investigator, "Skills", "Skill")) {
    const [name, special] = [textAt(skill, "name"), textAt(skill, "subskill")];
    // "None" marks an unused slot.
    if (special !== "None") skills.push({ name: skillName(name, special), value: textAt(skill, "value") });
  }
  skills.push({ name: "Dodge", value: textAt(investigator, "Combat", "Dodge", "value") });
  for (const weapon of listAt(investigator, "Weapons", "weapon")) {
    const [name, skill] = [textAt(weapon, "name"), textAt(weapon, "skillname")];
    if (name === "" || name === "None") continue;
    attacks.push({
      name,
      skill,
      chance: textAt(weapon, "regular") || skills.find((known) => known.name.endsWith(`(${skill})`))?.value,
      damage: textAt(weapon, "damage"),
      range: textAt(weapon, "range"),
      shots: textAt(weapon, "attacks"),
      capacity: textAt(weapon, "ammo"),
      malfunction: textAt(weapon, "malf"),
    });
  }
  if (/pulp/i.test(textAt(investigator, "Header", "GameType"))) transcript.notes.push(note("pulp"));
  drop(
    at(investigator, "Characteristics"),
    "SanityStart",
    "SanityMax",
    "LuckMax",
    "OccupationSkillPoints",
    "PersonalInterestSkillPoints",
  );
  drop(at(investigator, "Combat"), "Dodge");
  drop(investigator, "Header", "Skills", "Weapons", "Cash", "Assets");
  readOtherFields(investigator, transcript);
  return transcript;
}

function skillName(name: string, special: string): string {
  if (special === "") return name;
  const full = `${name.replace(/ \(.*/, "")} (${special})`;
  return canonicalSkill(full) ?? canonicalSkill(special) ?? full;
}
