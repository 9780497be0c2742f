import { formatDice } from "../../sim/dice/dice.js";
import { formatSanityLoss } from "../../sim/dice/parse-dice.js";
import type { Happening, Tome, Trigger } from "../../sim/scenario/sanity.js";
import { capitalised, counted, present, skillName } from "../words.js";

const TRIGGER_WORDS: Record<Trigger, string> = {
  phobia: "phobia's object present",
  mania: "mania's object present",
  both: "objects of phobia and mania present",
};

/** What sort of event it is, and its particulars. */
type Parts = [string, ...(string | false | undefined)[]];

function gainWords(gain: string | number): string {
  return `+${gain} Mythos`;
}

function tomeParts({ name, loss, initial, full, language, difficulty }: Tome, study: boolean): Parts {
  const level = difficulty === "regular" ? "" : `${capitalised(difficulty)} `;
  const skill =
    typeof language === "string" ? skillName(language.replace(/^language \((.+)\)$/, "$1")) : `${language}%`;
  return [
    `${study ? "studying" : "reading"} ${name}`,
    !study && language !== undefined && `${level}${skill} roll`,
    `${formatDice(loss)} SAN`,
    gainWords(study ? full : initial),
  ];
}

function partsOf(happening: Happening): Parts {
  switch (happening.type) {
    case "shock": {
      const { name, creature, loss, mythos, learn } = happening;
      const cost = formatSanityLoss(loss) + (loss.passed ? "" : " with no check");
      return [creature ?? (name ? "" : "shock"), cost, mythos && "Mythos", learn && gainWords(formatDice(learn))];
    }
    case "learning":
      return [happening.name ? "" : "learning", gainWords(formatDice(happening.learn))];
    case "tome":
      return tomeParts(happening.tome, happening.study);
    case "casting": {
      const { name, magicPoints, sanityCost } = happening.spell;
      return [
        `casting ${name}`,
        magicPoints > 0 && counted(magicPoints, "magic point"),
        `${formatDice(sanityCost)} SAN`,
      ];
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
