import type { Roll } from "../../../sim/catalog/entry.js";
import { canonicalSkill } from "../../text/skill-names.js";
import { quote } from "../../text/suggest.js";
import type { Sheet } from "../sheet.js";
import { pattern, words } from "../words/pattern.js";
import { asRoll, readRating } from "./characteristics.js";
import { isRanged, weaponsNamed } from "./nearest-weapon.js";
import { isAbsent } from "./values.js";

export interface Skills {
  /** By the names that scenarios use. */
  readonly values: Map<string, Roll>;
  readonly mythos: number;
  readonly noDodge: boolean;
}

const MOST_LISTED = 12;

/** The heading over the gun skills, which tables and notes use as a skill itself. */
export const IS_FIREARMS = pattern(
  `^${words("firearms, firearm, guns, стрельба, schusswaffen, armes à feu, armas de fuego")}$`,
);

export function readSkills({ skills, attacks, notes }: Sheet): Skills {
  const values = new Map<string, Roll>();
  const unknown: string[] = [];
  let noDodge = false;
  for (const { name, value } of withGunSkills(skills, notes)) {
    const skill = canonicalSkill(name) ?? gunSkill(name);
    if (skill === undefined) {
      if (!attacks.some((attack) => attack.skill === name)) unknown.push(name);
      continue;
    }
    if (skill === "dodge" && isAbsent(value)) noDodge = true;
    const rating = readRating(name, value, notes);
    const earlier = values.get(skill);
    if (!rating) continue;
    if (earlier === undefined) values.set(skill, asRoll(rating));
    else if (earlier !== asRoll(rating))
      notes.push(`${skill} is given as ${earlier} and as ${asRoll(rating)}; the first is used.`);
  }
  if (unknown.length > 0) {
    const more = unknown.length > MOST_LISTED ? ", …" : ".";
    notes.push(`left out, as no skill that the simulator knows: ${unknown.slice(0, MOST_LISTED).join(", ")}${more}`);
  }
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
function withGunSkills(skills: Sheet["skills"], notes: string[]): Sheet["skills"] {
  const open = ["handgun", "rifle/shotgun"].filter((gun) => !skills.some(({ name }) => canonicalSkill(name) === gun));
  return skills.flatMap(({ name, value }) => {
    if (!IS_FIREARMS.test(name) || open.length === 0 || !(Number.parseInt(value) > 1)) return { name, value };
    notes.push(`${quote(name)} names no kind of gun, and is taken for ${open.join(" and ")}.`);
    return open.map((gun) => ({ name: gun, value }));
  });
}
