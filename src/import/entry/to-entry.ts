import type { CombatantEntry, Roll, RuleEntry, WeaponEntry } from "../../../sim/catalog/entry.js";
import { SPELLS } from "../../../sim/catalog/spells.js";
import { TALENTS } from "../../../sim/catalog/talents.js";
import { average, maximum, minimum } from "../../../sim/dice/dice.js";
import { formatSanityLoss, parseDice, parseSanityLoss } from "../../../sim/dice/parse-dice.js";
import { LIMITS } from "../../../sim/limits.js";
import { magicPoints } from "../../../sim/rules/derived.js";
import { baseSkill } from "../../../sim/scenario/skills.js";
import { fold, namesOf, spelled } from "../../../sim/suggest.js";
import { note, type Note } from "../notes.js";
import type { Transcript } from "../transcript.js";
import { DIE, DRAINABLE } from "../words/damage.js";
import { pattern, words } from "../words/pattern.js";
import { NEVER_DODGES, withDigits } from "../words/rules.js";
import { oneLine, plainSigns } from "../words/signs.js";
import { ABSENT, AND, AUTOMATIC, EACH_ROUND, POINTS, UP_TO } from "../words/terms.js";
import { readProtection } from "./armor.js";
import { readBody, settled } from "./characteristics.js";
import { readDerived, settleStocks } from "./derived.js";
import { bearsOnPlay, notesOnProse, sentencesOf } from "./prose.js";
import { readSkills } from "./skills.js";
import { asRoll, isMissing, readNumber, rollOf, unlessRefused } from "./values.js";
import { readWeapons, type Wielder } from "./weapons.js";

const MOST_WEAPONS = 30;
const MOST_SKILLS = 300;
const LONGEST_TEXT = 10_000;
/** Of temporary insanity, which lasts 1d10. Sheets do not say how many are left. */
const USUAL_HOURS = 5;
const LOSS = String.raw`(?:${DIE}|\d+)(?: ?\+ ?(?:${DIE}|\d+))?`;
const SANITY_LOSS = pattern(String.raw`${LOSS} ?/ ?${LOSS}`);
const LONE_LOSS = pattern(String.raw`(?<=^|^${AUTOMATIC} )${LOSS}(?! ?/|[.,]?\d)`);
const UNIT_OF_LOSS = pattern(`${DRAINABLE.san}(?: ${POINTS})?`);
const NO_LOSS = pattern(`^${ABSENT}`);
const COUNT = String.raw`(${DIE}(?:[+-]\d+)?|\d+)`;
const ATTACKS = pattern(String.raw`^(${UP_TO} )?${COUNT}(?:[.,]0+)?`);
/** `It has 2 attacks a round`, `It attacks 2 times a round`. */
const ATTACKS_IN_PROSE = pattern(
  String.raw`(?<=^|[,;(] ?|${words("has, have, makes, make, gets, gains, attacks, strikes, атакует")} )(?:${UP_TO} )?${COUNT} (?:${words("attack, attacks, times, атак*, раза")} ?)?${EACH_ROUND}.*`,
);
/** `Anyone who is held cannot dodge` is said of someone else. */
const CANNOT_DODGE = pattern(
  String.raw`(?<=^|[,;:(] ?|${words("it, he, she, they, and, он, она, оно, они, и")} |^(?:the )?\p{L}{1,20} )${NEVER_DODGES}(?! (?:roll|is|allowed|possible|against|bullets))`,
);
const NEXT_NAME = pattern(String.raw`[,;.](?![^(]*\))| ${AND} `);

/** The one step from any format's transcript to a combatant. Each part of the transcript is played, or is in a note. */
export function toEntry(written: Transcript, asItStands: boolean): { entry: CombatantEntry; notes: Note[] } {
  const transcript = tidy(written);
  const { fields, notes, unused, prose } = transcript;
  settleStocks(transcript);
  const body = readBody(transcript);
  const age = /^\d/.test(fields.age ?? "") ? readNumber({ field: "age" }, fields.age!, notes) : undefined;
  for (const field of ["app", "edu", ...(age === undefined ? (["age"] as const) : [])] as const)
    if (!isMissing(fields[field] ?? "")) unused.push(`${field.toUpperCase()} ${fields[field]}`);
  const { values: skills, mythos, noDodge: saysNoDodge } = readSkills(transcript);
  const sanityLoss = readSanityLoss(transcript);
  fields.sanityLoss = sanityLoss;
  const { stated, bonus, left } = readDerived(transcript, body, age, mythos);

  // Powers stand among the prose, so that an attack finds its paragraph in either.
  const { talents, others } = readTalents(transcript.powers, notes);
  const named = new Set(others.flatMap(sentencesOf));
  prose.unshift(...others);
  const powers: RuleEntry[] = [];
  const wielder: Wielder = {
    skills,
    bonus,
    creature: sanityLoss !== undefined,
    powers,
    prose,
    remarks: [],
    unused,
    notes,
  };
  const weapons = readWeapons(transcript.attacks, wielder);
  const remarks = new Map(wielder.remarks.map(({ name, text }) => [text, name]));
  const rest = new Set([...remarks.keys(), ...prose.flatMap(sentencesOf)]);
  const protection = readProtection(fields.armor ?? "", rest, notes);
  const claim = (sign: RegExp, used: string): string | undefined => {
    const text = [...rest].find((sentence) => sign.test(withDigits(sentence)));
    if (text === undefined) return undefined;
    const [matched] = sign.exec(withDigits(text))!;
    rest.delete(text);
    notes.push(note(bearsOnPlay(withDigits(text).replace(matched, "")) ? "partlyPlayed" : "played", { text, used }));
    return matched;
  };
  const attacks = readAttacks(fields.attacks || (claim(ATTACKS_IN_PROSE, "its attacks") ?? ""), notes);
  const noDodge = saysNoDodge || (!skills.has("dodge") && claim(CANNOT_DODGE, "noDodge") !== undefined);
  const spells = readSpells(transcript, Number(stated.mp ?? magicPoints(settled(body.pow) ?? 50)));
  for (const { name, text } of wielder.remarks) if (rest.has(text)) notes.push(note("notUnderstood", { name, text }));
  for (const text of named) if (rest.has(text) && !isMissing(text)) notes.push(note("notUnderstood", { text }));
  notes.push(
    ...notesOnProse(
      [...rest].filter((text) => !remarks.has(text) && !named.has(text)),
      unused,
    ),
  );

  const dex = settled(body.dex);
  const dodge = dex === undefined ? undefined : baseSkill("dodge", dex);
  if (!skills.has("dodge") && !noDodge) notes.push(note("noDodge", { used: dodge?.toString() }));
  if (skills.get("dodge") === dodge) skills.delete("dodge");
  const now = standing(transcript, left, weapons);
  const isFresh = Object.keys(now).length === 0;
  if (!isFresh && !asItStands)
    notes.push(note("fresh", { text: JSON.stringify(now).replace(/[{}"]/g, "").replace(/[:,]/g, "$& ") }));
  const allPowers = [...talents, ...protection.powers, ...new Map(powers.map((power) => [power.name, power])).values()];
  const entry: CombatantEntry = {
    name: transcript.name,
    ...Object.fromEntries(Object.entries(body).map(([field, dice]) => [field, asRoll(dice)])),
    ...(age !== undefined && { age }),
    ...stated,
    ...(mythos > 0 && { mythos }),
    ...protection.entry,
    ...(attacks !== 1 && { attacks }),
    ...(sanityLoss && { sanityLoss }),
    ...(noDodge && { noDodge }),
    ...(skills.size > 0 && { skills: Object.fromEntries(skills) }),
    ...(weapons.length > 0 && { weapons }),
    ...(spells.length > 0 && { spells }),
    ...(allPowers.length > 0 && { powers: allPowers }),
    ...(!isFresh && asItStands && { now }),
  };
  return { entry, notes };
}

/** A copy with every value in plain signs, and of a size that a character can have. */
function tidy(transcript: Transcript): Transcript {
  const { fields, skills, attacks, spells, powers, prose, unused, notes } = transcript;
  const text = (value: string): string => plainSigns(value.slice(0, LONGEST_TEXT).replace(/\s+/g, " "));
  const plain = <Row extends object>(row: Row): Row =>
    Object.fromEntries(
      Object.entries(row).map(([key, value]) => [
        key,
        typeof value !== "string" ? value : key === "remark" ? text(value) : text(value).trim(),
      ]),
    ) as Row;
  const tooLong = attacks.length > MOST_WEAPONS || skills.length > MOST_SKILLS;
  return {
    ...transcript,
    notes: [...notes, ...(tooLong ? [note("tooLong")] : [])],
    fields: plain(fields),
    skills: skills.slice(0, MOST_SKILLS).map(plain),
    attacks: attacks
      .slice(0, MOST_WEAPONS)
      .map((attack) => ({ ...plain(attack), name: oneLine(attack.name, 80).replace(/["\\]/g, "") || "weapon" })),
    spells: spells.map(text),
    powers: [...new Set(powers)].map((power) => text(power).trim()),
    prose: [...new Set(prose)].map((line) => text(line).trim()),
    unused: [...new Set(unused)],
  };
}

/** Its first sentence. A loss with no slash has no check to pass, and is the same either way. */
function readSanityLoss({ fields, prose, notes }: Transcript): string | undefined {
  const [text = "", ...later] = sentencesOf(fields.sanityLoss ?? "");
  prose.push(...later);
  const [pair, lone] = [SANITY_LOSS.exec(text)?.[0], LONE_LOSS.exec(text)?.[0]];
  const loss = (pair ?? lone) && unlessRefused(() => formatSanityLoss(parseSanityLoss(pair ?? `${lone}/${lone}`)));
  const [facts, around] = [{ field: "sanityLoss", text }, text.replace(pair ?? lone ?? NO_LOSS, "")];
  if (!loss && (around === text || /\d/.test(text)) && !isMissing(text)) notes.push(note("notUnderstood", facts));
  else if (loss && (/\d/.test(around) || (!pair && loss !== "0/0")))
    notes.push(note("chosen", { ...facts, used: loss }));
  else prose.push(around.replace(UNIT_OF_LOSS, ""));
  return loss && loss !== "0/0" ? loss : undefined;
}

function readAttacks(text: string, notes: Note[]): Roll {
  if (text === "") return 1;
  const [matched = "", upTo, amount = ""] = ATTACKS.exec(withDigits(text)) ?? [];
  const fits = (count: Roll | undefined): boolean => {
    const dice = parseDice(String(count ?? 0));
    return minimum(dice) >= 1 && maximum(dice) <= LIMITS.attacks;
  };
  const count = rollOf(amount);
  // Dice that can give no attack at all are played as their average.
  const usual = count === undefined ? 1 : Math.round(average(parseDice(String(count))));
  const used = [count, usual].find(fits) ?? 1;
  const rest = withDigits(text).slice(matched.length);
  if (used !== count || upTo || /\d|other/i.test(rest))
    notes.push(note("chosen", { field: "attacks", text, used: String(used) }));
  return used;
}

/** Those of the catalogue. One that takes any number of magic points gets half of what the caster has. */
function readSpells({ spells, notes }: Transcript, mp: number): NonNullable<CombatantEntry["spells"]> {
  const names = spells
    .flatMap((text) => text.split(NEXT_NAME))
    .map((name) => name.trim())
    .filter((name) => !isMissing(name));
  // Books differ on Shriveling and Shrivelling.
  const key = (name: string): string =>
    fold(name.replace(/^.*\b(?:including|knows?|such as|suggested:?) |\([^\d]*\)|:.*/gi, "")).replaceAll("ll", "l");
  const known = SPELLS.filter((spell) => names.some((name) => key(name) === key(spell.name)));
  const others = names.filter((name) => /[\d:]/.test(name) || !known.some((spell) => key(name) === key(spell.name)));
  if (known.length > 0) notes.push(note("spells", { used: known.map(({ name }) => name).join(", ") }));
  if (others.length > 0) notes.push(note("otherSpells", { text: others.join(", ") }));
  const points = Math.min(LIMITS.dice, Math.max(1, Math.floor(mp / 2)));
  return known.map(({ name, takesPoints }) => (takesPoints ? { use: name, points } : name));
}

/** Talents that are named, alone or before what they do: `Tough Guy: soaks up damage`. */
function readTalents(powers: readonly string[], notes: Note[]): { talents: string[]; others: string[] } {
  const talents = new Set<string>();
  const others = powers.flatMap((line) => {
    const texts = line.includes(":") ? [line] : line.split(NEXT_NAME);
    const rest = texts.filter((text) => {
      const talent = spelled(text.replace(/[:(].*/, ""), namesOf(TALENTS));
      if (talent && talents.add(talent)) notes.push(note("played", { text: text.trim(), used: `"${talent}"` }));
      return !talent;
    });
    return rest.length === texts.length ? line : rest;
  });
  return { talents: [...talents], others };
}

/** Wounds, madness and what has been spent. */
function standing(
  { states, attacks }: Transcript,
  left: { hp?: number; mp?: number },
  weapons: readonly WeaponEntry[],
): NonNullable<CombatantEntry["now"]> {
  const has = (state: Transcript["states"][number]): boolean => states.includes(state);
  const status = (["dead", "dying", "unconscious"] as const).find(has) ?? (left.hp === 0 ? "unconscious" : undefined);
  const spent = weapons.flatMap(({ name, capacity = 0 }) => {
    const loaded = attacks.find((attack) => attack.name === name)?.loaded ?? "";
    return /^\d+$/.test(loaded) && Number(loaded) < capacity ? [[name!, Number(loaded)] as const] : [];
  });
  return {
    ...left,
    ...(status && { status }),
    ...((status === "dead" || status === "dying") && { hp: 0 }),
    ...(has("majorWound") && { majorWound: true }),
    ...(has("prone") && { prone: true }),
    ...(has("temporary") && { temporary: USUAL_HOURS }),
    ...(has("indefinite") && { indefinite: true }),
    ...(spent.length > 0 && { ammunition: Object.fromEntries(spent) }),
  };
}
