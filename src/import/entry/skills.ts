import type { Roll } from "../../../sim/catalog/entry.js";
import { canonicalSkill } from "../../text/skill-names.js";
import { note, type Note } from "../notes.js";
import type { Transcript } from "../transcript.js";
import { pattern, words } from "../words/pattern.js";
import { readRating } from "./characteristics.js";
import { isRanged, weaponsNamed } from "./nearest-weapon.js";
import { asRoll, isAbsent } from "./values.js";

export interface Skills {
  /** By the names that scenarios use. */
  readonly values: Map<string, Roll>;
  readonly mythos: number;
  readonly noDodge: boolean;
}

/** The heading over the gun skills, which tables and notes use as a skill itself. */
export const IS_FIREARMS = pattern(
  `^${words("firearms, firearm, guns, стрельба, schusswaffen, armes à feu, armas de fuego, broń palna, 射撃, 射击, 射擊")}$`,
);

export function readSkills({ skills, attacks, notes }: Transcript): Skills {
  const values = new Map<string, Roll>();
  const unknown: string[] = [];
  let noDodge = false;
  for (const { name, value } of withGunSkills(skills, notes)) {
    const skill = canonicalSkill(name) ?? gunSkill(name);
    if (skill === undefined) {
      if (!attacks.some((attack) => attack.skill === name && attack.chance === value)) unknown.push(`${name} ${value}`);
      continue;
    }
    if (skill === "dodge" && isAbsent(value)) noDodge = true;
    const rating = readRating({ name }, value, notes);
    const earlier = values.get(skill);
    if (!rating) continue;
    if (earlier === undefined) values.set(skill, asRoll(rating));
    else if (earlier !== asRoll(rating)) notes.push(note("twice", { name: skill, used: String(earlier), text: value }));
  }
  if (unknown.length > 0) notes.push(note("otherSkills", { text: unknown.join(", ") }));
  const mythos = values.get("cthulhu mythos");
  values.delete("cthulhu mythos");
  return {
    values,
    mythos: typeof mythos === "number" ? Math.min(mythos, 99) : 0,
    noDodge: noDodge && !values.has("dodge"),
  };
}

/** Skills are often named for the gun: `Firearms (Revolver)`, `Handgun (.38)`. */
function gunSkill(name: string): string | undefined {
  return name.includes("(") ? weaponsNamed(name).find(isRanged)?.skill : undefined;
}

/** A bare `Firearms` stands for each of the two common gun skills that is not given itself. */
function withGunSkills(skills: Transcript["skills"], notes: Note[]): Transcript["skills"] {
  const open = ["handgun", "rifle/shotgun"].filter((gun) => !skills.some(({ name }) => canonicalSkill(name) === gun));
  return skills.flatMap(({ name, value }) => {
    if (!IS_FIREARMS.test(name) || open.length === 0 || !(Number.parseInt(value) > 1)) return { name, value };
    notes.push(note("firearms", { name, used: open.join(", ") }));
    return open.map((gun) => ({ name: gun, value }));
  });
}
