import { canonicalSkill } from "../../text/skill-names.js";
import { fold } from "../../text/suggest.js";
import { at, isRecord, textAt } from "./json.js";

/** Where an actor or an item keeps its values: `system` since 2023, `data` before. */
export function rootOf(document: unknown): unknown {
  return at(document, "system") ?? at(document, "data");
}

export function typeOf(document: unknown): string {
  return fold(textAt(document, "type").slice(0, 30));
}

/** Newer items carry an id that is the same in every language. */
export function skillName(item: unknown): string {
  const name = textAt(item, "name");
  const id = textAt(item, "flags", "CoC7", "cocidFlag", "id").replace("i.skill.", "");
  const special = textAt(rootOf(item), "specialization");
  return canonicalSkill(id) ?? canonicalSkill(name) ?? canonicalSkill(`${special} (${name})`) ?? name;
}

/** A skill's percentage, which each generation of the format stores in its own way. */
export function skillValue(item: unknown, actor: unknown): string {
  const root = rootOf(item);
  const adjustments = at(root, "adjustments");
  const parts = isRecord(adjustments) ? adjustments : {};
  const added = Object.values(parts).reduce<number>((sum, part) => sum + (Number(textAt(part)) || 0), 0);
  if (at(root, "value") === undefined && "base" in parts) return String(added);
  const [value, base] = [textAt(root, "value"), textAt(root, "base")];
  const summed =
    value === "" || value === "-1" || (typeOf(actor) === "character" && (added > 0 || "personal" in parts));
  const text = summed ? base : value;
  const number = evaluate(text || "0", actor);
  if (number === undefined) return text.includes("@") && added === 0 ? "" : text;
  return String(summed ? number + added : number);
}

/** A number, or a share of a characteristic: `1/2*@DEX`, `1/2 @DEX`, `@DEX/2`, `@EDU`. */
function evaluate(formula: string, actor: unknown): number | undefined {
  if (/^\d+$/.test(formula)) return Number(formula);
  const [, above = 1, below = 1, name = "", sign, factor = 1] =
    /^(?:(\d+)(?:\/(\d+))?\*?)?@([a-z]{3})(?:([*/])(\d+))?$/i.exec(formula.slice(0, 50).replace(/[\s()]/g, "")) ?? [];
  const value = Number(textAt(rootOf(actor), "characteristics", name.toLowerCase(), "value"));
  if (!value) return undefined;
  const share = (value * Number(above)) / Number(below);
  return Math.floor(sign === "/" ? share / Number(factor) : share * Number(factor));
}
