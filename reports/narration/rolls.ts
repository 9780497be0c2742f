import type { RollEvent } from "../../sim/dice/narrator.js";
import { DIFFICULTY_NAMES, isSuccess, Level, LEVEL_NAMES, levelOf } from "../../sim/dice/levels.js";
import { capitalised, counted, skillName } from "../words.js";
import type { Line, Phrasebook } from "./phrasebook.js";

/** By the stream's purpose. Any other is the name of a skill. */
const CHECKS = new Map([
  ["attack", ""],
  ["defence", ""],
  ["conscious", "CON to stay conscious"],
  ["dying", "CON to stay alive"],
  ["sanity", "Sanity"],
  ["insight", "INT to grasp it"],
  ["care", "for the month's care"],
  ["speed", ""],
  ["luck of the dice", ""],
  ["will", "POW"],
  ["initiative", "DEX for initiative"],
]);

const ROLLS = new Map([
  ["damage", ""],
  ["damage back", ""],
  ["sanity loss", "SAN"],
  ["recovery", "SAN"],
  ["madness", "hours of insanity"],
  ["bout", "rounds of madness"],
  ["jam", "rounds to clear it"],
  ["spell", "the spell"],
]);

function checkLine({ who, purpose, skill, difficulty, dice, roll, units, tens }: RollEvent & { type: "check" }): Line {
  const level = levelOf(roll, skill, difficulty);
  const what = CHECKS.get(purpose) ?? skillName(purpose);
  const extra = counted(
    Math.abs(dice),
    dice > 0 ? "bonus die" : "penalty die",
    dice > 0 ? "bonus dice" : "penalty dice",
  );
  const faces = dice === 0 ? "" : ` (${extra}: tens ${tens.map((ten) => `${ten}0`).join(", ")}; units ${units})`;
  const needed = difficulty === 0 ? "" : ` at ${capitalised(DIFFICULTY_NAMES[difficulty]!)}`;
  const verdict = `${LEVEL_NAMES[level]}${isSuccess(level) && level !== Level.Critical ? " success" : ""}`;
  const text = `${who || "The Keeper"} rolls ${what && `${what}: `}${roll} against ${skill}${needed}${faces}, ${verdict}.`;
  return purpose === "dying" || purpose === "initiative" ? { deed: text } : { detail: text };
}

function rollLine({ who, purpose, dice, faces, total }: RollEvent & { type: "roll" }): Line {
  const sheet = purpose.startsWith("sheet ");
  if (purpose.startsWith("effect ")) purpose = `“${purpose.slice("effect ".length)}”`;
  const what = sheet ? skillName(purpose.slice("sheet ".length)) : (ROLLS.get(purpose) ?? purpose);
  const shown =
    faces.length === 1 && faces[0] === total ? "" : ` (${faces.length === 1 ? "die" : "dice"} ${faces.join(", ")})`;
  const text = `${who || "The Keeper"} rolls ${dice}${what && ` for ${what}`}: ${total}${shown}.`;
  return sheet ? { deed: text } : { detail: text };
}

export const ROLL_LINES: Phrasebook<RollEvent> = { check: checkLine, roll: rollLine };
