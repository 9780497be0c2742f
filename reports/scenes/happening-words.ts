import { formatDice } from "../../sim/dice/dice.js";
import { formatSanityLoss } from "../../sim/dice/parse-dice.js";
import type { Happening, Trigger } from "../../sim/scenario/sanity.js";
import { capitalised, present, skillName } from "../words.js";

const TRIGGER_WORDS: Record<Trigger, string> = {
  phobia: "phobia's object present",
  mania: "mania's object present",
  both: "objects of phobia and mania present",
};

/** What sort of event it is, and its particulars. */
function partsOf(happening: Happening): [string, ...(string | false | undefined)[]] {
  switch (happening.type) {
    case "shock": {
      const { name, creature, loss, mythos } = happening;
      return [creature ?? (name ? "" : "shock"), formatSanityLoss(loss), mythos && "Mythos"];
    }
    case "reality check":
      return ["reality check"];
    case "check": {
      const { skill, difficulty, trigger } = happening;
      return [
        `${skillName(skill)} check`,
        difficulty !== "regular" && capitalised(difficulty),
        trigger && TRIGGER_WORDS[trigger],
      ];
    }
    case "psychoanalysis": {
      const { by, trigger } = happening;
      return [`Psychoanalysis ${typeof by === "string" ? `by ${by}` : `at ${by}%`}`, trigger && TRIGGER_WORDS[trigger]];
    }
    case "award":
      return ["award", `+${formatDice(happening.gain)} SAN`];
    case "self-help":
      return ["self-help", happening.keyConnection && "key connection"];
    case "care":
      return [happening.care === "private" ? "a month of private care" : "a month in an institution"];
    case "chapter ends":
      return ["the chapter ends"];
  }
}

/** "Ghoul (0/1d6, Mythos)", "The thing in the well (ghoul, 0/1d6, Mythos)". */
export function happeningWords(happening: Happening): string {
  const [title = "", ...notes] = present([happening.name, ...partsOf(happening)]).filter(Boolean);
  return capitalised(title) + (notes.length > 0 ? ` (${notes.join(", ")})` : "");
}

/** "Day 3, 21:00". */
export function timeWords({ day, hour }: { readonly day: number; readonly hour: number }): string {
  return `Day ${day}, ${String(hour).padStart(2, "0")}:00`;
}
