import type { CharacterEvent } from "../../sim/events/character.js";
import { capitalised, counted } from "../words.js";
import type { Phrasebook } from "./phrasebook.js";

const FALLS = {
  unconscious: "falls unconscious",
  dying: "is dying",
  killed: "is killed outright",
  dead: "dies",
  abandoned: "dies, with no ally standing to give First Aid",
};

/** Settings that a Keeper would not say as a number. */
const SETTINGS = new Map([
  ["targets foes", "It attacks its foes."],
  ["targets allies", "It turns on its allies."],
  ["targets anyone", "It attacks friend and foe alike."],
  ["leaves 0", "There is no getting away."],
  ["luckBuys regular", "Luck can buy no more than a regular success."],
  ["push 1", "The roll is pushed."],
]);

const ABBREVIATED = new Set(["str", "con", "siz", "dex", "int", "pow", "mov"]);

function settingWords({ who, word, value, ends }: Extract<CharacterEvent, { type: "effect sets" }>): string {
  if (!who) return SETTINGS.get(`${word} ${value}`) ?? `${capitalised(word)} is now ${value}.`;
  if (value === "forever") return `${who} is now “${word}”, until something ends it.`;
  if (ends) return `${who} is no longer “${word}”.`;
  if (word === "actions") return `${who} has ${value === 0 ? "no action" : counted(Number(value), "action")} left.`;
  if (word === "distance") return `${who} is now ${counted(Number(value), "yard")} from the nearest foe.`;
  return `${who}'s ${ABBREVIATED.has(word) ? word.toUpperCase() : word} is now ${value}.`;
}

export const CHARACTER_LINES: Phrasebook<CharacterEvent> = {
  wound: ({ who, damage, hp, major }) => ({
    detail: `${who} takes ${damage}${major ? ", a major wound," : ""} and has ${counted(hp, "hit point")} left.`,
  }),
  falls: ({ who, how }) =>
    how === "abandoned" ? { deed: `${who} ${FALLS[how]}.` } : { detail: `${who} ${FALLS[how]}.` },
  "first aid": ({ who, patient }) => ({ deed: `${who} gives First Aid${patient === who ? "" : ` to ${patient}`}.` }),
  treated: ({ who, how, hp }) => ({
    detail:
      how === "stable"
        ? `${who} is stabilised.`
        : `${who} ${how === "woken" ? "comes round" : "is patched up"}, with ${counted(hp, "hit point")}.`,
  }),
  "luck on a roll": ({ who, spent, left, roll }) => ({
    detail: `${who} spends ${spent} Luck to make it ${roll} (${left} left).`,
  }),
  effect: ({ who, name }) => ({ detail: who ? `“${name}” takes effect for ${who}.` : `“${name}” takes effect.` }),
  "effect sets": (event) => ({ detail: settingWords(event) }),
  regains: ({ who, hp }) => ({ detail: `${who} heals, to ${counted(hp, "hit point")}.` }),
  luck: ({ who, to, spent, left }) => ({ detail: `${who} spends ${spent} Luck to ${to} (${left} left).` }),
};
