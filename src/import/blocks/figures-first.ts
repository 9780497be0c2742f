import { canonicalSkill } from "../../text/skill-names.js";
import { weaponsNamed } from "../entry/nearest-weapon.js";
import { countProfile, labelOf } from "../words/columns.js";

// Where each figure stands before its name, reading in the usual order would give every name its neighbour's figure.

const PAIR = /(\d{1,3})%?\s{1,2}(\p{L}{2,12})/gu;
/** From the start of a line to a last label that has no figure after it. */
const PAIRS =
  /^(?:\d{1,3}%?\s{1,2}\p{Lu}{2,4}(?![\p{L}:])[,;]?\s{1,2}){2,15}\d{1,3}%?\s{1,2}\p{Lu}{2,4}(?=[.,;]?$)(?!\n(?:\d+(?![\d%])|[-+(]|n\/a))/gmu;

/** `65 STR 60 CON 70 SIZ` as `STR 65 CON 60 SIZ 70`. */
export function withLabelsFirst(text: string): string {
  return text.replace(PAIRS, (run, at: number) => {
    const labels = [...run.matchAll(PAIR)].map(([, , label = ""]) => label);
    const above = /\p{L}+(?=:?\s*$)/u.exec(text.slice(Math.max(0, at - 20), at))?.[0] ?? "";
    const turned = countProfile(labels) >= 3 && labels.every(labelOf) && countProfile([above]) === 0;
    return turned ? run.replace(PAIR, "$2 $1") : run;
  });
}

const CHANCE_THEN_NAME =
  /(?<=^|[,;\n]) ?(\d{1,3} ?%(?: ?\(\d+\/\d+\))?):? ([\p{L}.][^,;\n%]{0,40}?)(?=[,;\n]|\.?$|\.\n|:? \d{0,2}d\d)/gu;

/** `50% Brawl, 35% Dodge` as `Brawl 50%, Dodge 35%`, where a stretch of skills opens that way. */
export function withNamesFirst(text: string): string {
  if (!/^\s*\d{1,3} ?%/.test(text)) return text;
  const [first] = text.matchAll(CHANCE_THEN_NAME);
  const name = first && text.slice(0, first.index).trim() === "" ? (first[2] ?? "") : "";
  return canonicalSkill(name) || weaponsNamed(name).length > 0 ? text.replace(CHANCE_THEN_NAME, " $2 $1") : text;
}
