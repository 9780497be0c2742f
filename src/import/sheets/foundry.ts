import { fold } from "../../../sim/suggest.js";
import { canonicalSkill } from "../../text/skill-names.js";
import { plainText } from "../blocks/blocks.js";
import { isRanged, weaponsUsing } from "../entry/nearest-weapon.js";
import { note } from "../notes.js";
import { blankTranscript, PROFILE, type Attack, type Transcript } from "../transcript.js";
import { pattern } from "../words/pattern.js";
import { BONUS } from "../words/terms.js";
import { at, drop, isRecord, isSet, listAt, take, textAt } from "./json.js";
import { readOtherFields, stateOf } from "./other-fields.js";

const NAMES_BONUS = pattern(BONUS);
const MOST_ITEMS = 400;
const MOST_CHANGES = 100;
const LONGEST_REMARK = 1_000;
/** Items whose figures no fight needs. */
const NAMED_ONLY = ["armor", "book", "status", "occupation", "archetype", "setup", "experiencepackage"];
/** A weapon's properties that are not played. */
const UNPLAYED = { stun: "stuns", burn: "burns", blst: "blast" };
/** An active effect's modes, by their numbers and their newer names. */
const MODES = ["custom", "multiply", "add", "downgrade", "upgrade", "override"];

/** Where an actor or an item keeps its values: `system` since 2023, `data` before. */
function rootOf(document: unknown): unknown {
  return at(document, "system") ?? at(document, "data");
}

function typeOf(document: unknown): string {
  return fold(textAt(document, "type").slice(0, 30));
}

/** Foundry writes 0 for what has not been rolled or filled in. */
function rolled(value: unknown, ...path: string[]): string {
  return take(value, ...path).replace(/^0$/, "");
}

export function isFoundryActor(json: unknown): boolean {
  return isRecord(at(rootOf(json), "characteristics")) && !["container", "vehicle"].includes(typeOf(json));
}

export function readFoundryActor(actor: unknown): Transcript {
  const transcript = blankTranscript(textAt(actor, "name"));
  transcript.seventhEdition = true;
  const all = listAt(actor, "items");
  const items = all.slice(0, MOST_ITEMS);
  if (all.length > MOST_ITEMS) transcript.notes.push(note("tooLong"));
  const skills = items
    .filter((item) => typeOf(item) === "skill")
    .map((item) => ({ id: textAt(item, "_id"), name: skillName(item), value: skillValue(item, actor) }));
  transcript.skills = [...skills];
  applyEffects(actor, items, transcript);
  readValues(rootOf(actor), transcript);
  const unknown: object[] = [];
  for (const item of items) {
    const [type, name] = [typeOf(item), textAt(item, "name")];
    if (type === "weapon") {
      const [id, named] = ["id", "name"].map((key) => textAt(rootOf(item), "skill", "main", key));
      const wanted = skillName({ name: named });
      const skill =
        skills.find((known) => id !== "" && known.id === id) ?? skills.find((known) => known.name === wanted);
      transcript.attacks.push({ ...readWeapon(item, skill?.name ?? (named || undefined)), chance: skill?.value });
    } else if (type === "spell") transcript.spells.push(name);
    else if (type === "talent") transcript.powers.push([name, ...descriptionsOf(item)].join(": "));
    // Armor that has no effect on the sheet's own value is never applied by Foundry either.
    else if (type === "armor" && listAt(item, "effects").length === 0)
      transcript.notes.push(note("notUnderstood", { field: "armor", text: name }));
    else if (type === "item") transcript.prose.push([name, ...descriptionsOf(item)].join(": "));
    else if (NAMED_ONLY.includes(type)) transcript.prose.push(name);
    else if (type !== "skill") unknown.push({ name, values: rootOf(item) });
  }
  const flags = at(actor, "flags");
  drop(flags, "core", "CoC7", "exportSource");
  drop(
    rootOf(actor),
    "characteristics",
    "flags",
    "credit",
    "monetary",
    "development",
    "pannel",
    "config",
    "items",
    "books",
  );
  drop(actor, "name", "type", "items", "effects");
  readOtherFields([actor, { powers: unknown }], transcript);
  return transcript;
}

function readValues(root: unknown, { fields }: Transcript): void {
  const [characteristics, attribs, special] = ["characteristics", "attribs", "special"].map((key) => at(root, key));
  for (const field of PROFILE)
    fields[field] = rolled(characteristics, field, "value") || rolled(characteristics, field, "formula");
  // What Foundry works out by itself it does not store, or stores stale.
  for (const field of ["db", "build", "mov"] as const)
    fields[field] = isSet(attribs, field, "auto") ? "" : textAt(attribs, field, "value");
  for (const field of ["hp", "mp"] as const) {
    const [value, most] = [take(attribs, field, "value"), rolled(attribs, field, "max")];
    fields[`${field} max`] = most;
    fields[most || isSet(attribs, field, "auto") ? (`${field} now` as const) : field] =
      most || value !== "0" ? value : "";
  }
  const loss = at(special, "sanLoss");
  const [passed, failed] = [take(loss, "checkPassed"), take(loss, "checkFailled") || take(loss, "checkFailed")];
  fields.sanityLoss = passed || failed ? `${passed || 0}/${failed}` : take(attribs, "san", "loss");
  fields.luck = rolled(attribs, "lck", "value");
  fields.san = rolled(attribs, "san", "value");
  fields.armor = take(attribs, "armor", "value");
  fields.attacks = rolled(special, "attacksPerRound") || rolled(root, "attacksPerRound");
  drop(at(attribs, "armor"), "auto", "localized", ...(isSet(attribs, "armor", "notes") ? ["notes"] : []));
  drop(attribs, "hp", "mp", "lck", "san", "db", "build", "mov");
  for (const condition of [at(root, "status"), at(root, "conditions")].flatMap((all) =>
    isRecord(all) ? Object.values(all) : [],
  ))
    drop(condition, "type");
}

/** Newer items carry an id that is the same in every language. */
function skillName(item: unknown): string {
  const name = textAt(item, "name");
  const id = textAt(item, "flags", "CoC7", "cocidFlag", "id").replace("i.skill.", "");
  const special = textAt(rootOf(item), "specialization");
  return canonicalSkill(id) ?? canonicalSkill(name) ?? canonicalSkill(`${special} (${name})`) ?? name;
}

/** A skill's percentage, which each generation of the format stores in its own way. */
function skillValue(item: unknown, actor: unknown): string {
  const root = rootOf(item);
  const adjustments = at(root, "adjustments");
  const parts = isRecord(adjustments) ? adjustments : {};
  const added = Object.values(parts).reduce<number>((sum, part) => sum + (Number(textAt(part)) || 0), 0);
  if (at(root, "value") === undefined && added > 0) return String(added);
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

/** Lays the active effects of the actor and of what it carries over its stored values, as Foundry does on loading. */
function applyEffects(actor: unknown, items: readonly unknown[], { skills, states, powers, notes }: Transcript): void {
  const carried = items.flatMap((item) => listAt(item, "effects").filter((effect) => at(effect, "transfer") !== false));
  const effects = [...listAt(actor, "effects"), ...carried].filter((effect) => !isSet(effect, "disabled"));
  for (const effect of effects.slice(0, MOST_CHANGES)) {
    const name = textAt(effect, "name") || textAt(effect, "label");
    const changes = [...listAt(effect, "changes"), ...listAt(effect, "system", "changes")].slice(0, MOST_CHANGES);
    const statuses = [...listAt(effect, "statuses"), at(effect, "flags", "core", "statusId"), name].flatMap(
      (status) => stateOf(textAt(status)) ?? [],
    );
    states.push(...statuses);
    if (changes.length === 0 && statuses.length === 0) powers.push(name);
    for (const change of changes) {
      const [key, amount] = [textAt(change, "key"), textAt(change, "value")];
      const [, group = "", which = "", part = ""] =
        /^(?:system|data)\.(attribs|characteristics|skills)\.(.+?)(?:\.system)?\.(value|max)$/.exec(key) ?? [];
      const skill = canonicalSkill(which.replace("i.skill.", "")) ?? which;
      const holder: unknown =
        group === "skills" ? skills.find((known) => known.name === skill) : at(rootOf(actor), group, which);
      const mode = textAt(change, "type") || MODES[Number(textAt(change, "mode"))];
      const stored = textAt(holder, part) || (which === "armor" ? "0" : "");
      // What Foundry works out by itself is not known here.
      const derived =
        isSet(holder, "auto") && which !== "armor" && !(["hp", "mp", "san"].includes(which) && part === "value");
      const value = isRecord(holder) ? changed(derived ? "" : stored, mode, amount) : undefined;
      if (value !== undefined) Object.assign(holder as object, { [part]: value, ...(derived && { auto: false }) });
      notes.push(
        value === undefined
          ? note("notUnderstood", { name, text: `${key} ${amount}` })
          : note("played", { text: name, used: `${which} ${value}` }),
      );
    }
  }
  if (effects.length > MOST_CHANGES) notes.push(note("tooLong"));
}

function changed(stored: string, mode: string | undefined, amount: string): string | undefined {
  if (mode === "override") return amount;
  if (mode === "add" && /^\+?\d*d\d/i.test(amount) && stored === "0") return amount;
  const [old, by] = [Number(stored || NaN), Number(amount || NaN)];
  const results = {
    add: old + by,
    subtract: old - by,
    multiply: old * by,
    upgrade: Math.max(old, by),
    downgrade: Math.min(old, by),
  };
  const result = at(results, mode ?? "");
  return typeof result === "number" && Number.isFinite(result) ? String(Math.floor(result)) : undefined;
}

function descriptionsOf(item: unknown): string[] {
  const description = at(rootOf(item), "description");
  const texts = [textAt(description), ...["special", "value", "keeper"].map((key) => textAt(description, key))];
  return texts.filter(Boolean).map((text) => plainText(text.slice(0, LONGEST_REMARK)));
}

function readWeapon(item: unknown, skill: string | undefined): Attack {
  const root = rootOf(item);
  const has = (property: string): boolean => isSet(root, "properties", property);
  // A whip is marked as ranged for its reach.
  const fights =
    canonicalSkill(skill ?? "") === "whip" ||
    (skill !== "brawl" && weaponsUsing(skill).some((weapon) => !isRanged(weapon)));
  const inHand = has("melee") || at(root, "properties", "rngd") === false;
  const kind = has("thrown") ? "thrown" : has("rngd") && !fights ? "firearm" : inHand || fights ? "melee" : undefined;
  // Other weapons than shotguns carry leftovers in their far ranges.
  const bands = (has("shotgun") ? ["normal", "long", "extreme"] : ["normal"])
    .map((band) => at(root, "range", band))
    .filter((band) => !/^0?$/.test(textAt(band, "damage")));
  const damage = bands.map((band) => textAt(band, "damage")).join("/");
  const bonus = NAMES_BONUS.test(damage) ? "" : has("addb") ? "+db" : has("ahdb") ? "+db/2" : "";
  const unplayed = Object.entries(UNPLAYED).flatMap(([property, word]) => (has(property) ? word : []));
  return {
    name: textAt(item, "name") + (has("mnvr") && !/mnvr/i.test(textAt(item, "name")) ? " (mnvr)" : ""),
    skill,
    kind,
    damage: damage.replace(/^[\dd+ -]*(?<![ +-])/i, (dice) => dice + bonus).replace(/^\+/, ""),
    range: bands.map((band) => `${rolled(band, "value")} ${textAt(band, "units")}`.trim()).join("/"),
    shots: rolled(root, "usesPerRound", "max") || rolled(root, "usesPerRound", "normal"),
    capacity: rolled(root, "bullets"),
    loaded: rolled(root, "ammo"),
    malfunction: rolled(root, "malfunction"),
    remark: [unplayed.join(", "), ...descriptionsOf(item)].join(". "),
    // Both are false until someone ticks them, so only `true` says anything.
    ...(has("auto") && { automatic: true }),
    ...(has("impl") && { impale: true }),
  };
}
