import { note } from "../notes.js";
import { blankTranscript, type Transcript } from "../transcript.js";
import { skillOf } from "../words/columns.js";
import { at, listAt, textAt } from "./json.js";
import { readOtherFields } from "./other-fields.js";

const MOST_ATTRIBUTES = 2_000;
/** The official sheet keeps a set of skills and weapons for each era. */
const ERA = /_(?:mdr|da|ow|inv|ic|et)(?=_|$)/i;
/** Ticks for improvement, halves and fifths, and the state of the sheet's own tabs. */
const OF_NO_PLAY = /checkbox|_(?:half|fifth|hard|extreme)$|toggle|^show|version|^_reporder/i;
const WOUND_TOGGLE = /^major[-_]wound[-_]toggle$/i;
/** What is left of each. The sheet works their most out by itself, and then does not store it. */
const IS_LEFT = /^(?:hp|mp)$/i;
/** `repeating_weapons_ID_weaponname`, `weapon1_damage`, `otherskill2_name`: a row, and which of its parts. */
const OF_A_ROW =
  /^(repeating_[a-z]+_(?:-[\w-]{19}(?=_)|[^_]+)|(?:weapon|otherskill|fightspec|firearms?spec)\w*?\d+)_?(?:weapon|(?:skill|spell)(?=.))?_?(.*)$/i;

function attributesOf(json: unknown): unknown[] {
  return ["attribs", "attributes"].flatMap((key) => (Array.isArray(at(json, key)) ? listAt(json, key) : []));
}

export function isRoll20(json: unknown): boolean {
  return at(attributesOf(json)[0], "current") !== undefined;
}

/** What a weapon's row adds to its damage: `+@{damage_bonus}`, half of that, or whatever was typed. */
function bonusOf(db: string): string {
  if (/damage_?bonus|db/i.test(db)) return db.includes("/2") ? "+db/2" : "+db";
  return /[1-9]/.test(db) ? db.replace(/^(?![+-])/, "+") : "";
}

/** A character as Roll20's exporters write it: a flat list of attributes, each with a `current` and a `max`. */
export function readRoll20(json: unknown): Transcript {
  const transcript = blankTranscript(textAt(json, "name"));
  const attributes = attributesOf(json);
  if (attributes.length > MOST_ATTRIBUTES) transcript.notes.push(note("tooLong"));
  const fields: object[] = [];
  const rows = new Map<string, Record<string, string>>();
  for (const attribute of attributes.slice(0, MOST_ATTRIBUTES)) {
    const [key, current, max] = [
      textAt(attribute, "name").replace(ERA, "").replace(/^npc_/, "").replace(WOUND_TOGGLE, "major wound"),
      textAt(attribute, "current"),
      textAt(attribute, "max"),
    ];
    const [, row, part] = OF_A_ROW.exec(key.slice(0, 100)) ?? [];
    if (OF_NO_PLAY.test(key) || current === transcript.name) continue;
    if (row) rows.set(row, { ...rows.get(row), [part || "value"]: current });
    else if (key === "san_start" || current.includes("@{")) transcript.unused.push(`${key} ${current}`);
    else fields.push({ [key]: max || IS_LEFT.test(key) ? { current, max } : current });
  }
  const named = [...rows].map(([row, { db = "", ...parts }]) => {
    if (/spell/i.test(row)) return { spells: parts };
    if (!/weapon/i.test(row)) return { skills: { name: parts.name, value: parts.value ?? parts.skill } };
    const skill = (parts.skill ?? "").replace(/[@{}]/g, "").replace(ERA, "");
    return {
      weapons: {
        ...parts,
        skill: skillOf(skill) ?? rows.get(skill)?.name ?? skill,
        damage: (parts.damage ?? "") + bonusOf(db),
      },
    };
  });
  readOtherFields([fields, named, { bio: at(json, "bio"), notes: at(json, "gmnotes") }], transcript);
  return transcript;
}
