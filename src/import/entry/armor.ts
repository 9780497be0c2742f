import type { CombatantEntry, Roll, RuleEntry } from "../../../sim/catalog/entry.js";
import type { Hide } from "../../../sim/scenario/combatant.js";
import { note, type Note } from "../notes.js";
import type { Source } from "../words/rules.js";
import { mayBeOwnRule, rulesIn, type Resistance, type Rules } from "./armor-rules.js";
import type { Harm } from "./armor-wordings.js";
import { sentencesOf } from "./prose.js";
import { isMissing } from "./values.js";

const TESTS: Partial<Record<Source, string>> = {
  ordinary: "melee or shot",
  blunt: "(melee and not impaling)",
  edged: "(melee and impaling)",
};
const NAMES: Partial<Record<Source, string>> = {
  ordinary: "ordinary weapons",
  blunt: "blunt weapons",
  edged: "blades",
  impaling: "impaling weapons",
  firearm: "firearms",
  shot: "missiles",
  electric: "electricity",
};
const STEPS: Readonly<Record<Exclude<Harm, "full">, (amount?: Roll) => readonly [name: string, step: string]>> = {
  none: () => ["no damage from", "damage = 0"],
  noImpale: () => ["no impale from", "damage = weapon.max"],
  least: () => ["minimum damage from", "damage = weapon.min"],
  half: () => ["half damage from", "damage /= 2"],
  quarter: () => ["quarter damage from", "damage /= 4"],
  double: () => ["double damage from", "damage *= 2"],
  most: (amount) => [`${amount} damage from`, `damage = min(damage, ${amount})`],
  armor: (amount) => [`armor ${amount} against`, `armor = ${amount}`],
};
const WARD_STEPS = ["soaked = min(ward, damage)", "ward -= soaked", "damage -= soaked", "soaked = 0"];

interface Protection {
  readonly entry: Pick<CombatantEntry, "armor" | "hide" | "regains">;
  readonly powers: RuleEntry[];
  /** Amounts of armor beyond the first. */
  readonly spare: readonly Roll[];
}

/**
 * Armor, and the rules that lessen damage or heal it, from the armor's own text and from sentences of prose. Those that
 * are such rules are taken out of `prose`.
 */
export function readProtection(armor: string, prose: Set<string>, notes: Note[]): Protection {
  const rulesOf = (sentence: string): Rules[] => sentence.split(/; ?/).map(rulesIn);
  const own = sentencesOf(armor).flatMap(rulesOf);
  const alone = protectionOf(own);
  const facts = { field: "armor", text: armor, used: summaryOf(alone) };
  // What does full harm is named only as an exception, so with no rule beside it the rule has been missed.
  const harms = own.flatMap(({ resistances }) => resistances.map(({ harm }) => harm));
  const isHalfRead = harms.length > 0 && harms.every((harm) => harm === "full");
  if (isHalfRead || alone.spare.length > 0 || own.some(({ unread }) => unread))
    notes.push(facts.used ? note("partlyPlayed", facts) : note("notUnderstood", { field: "armor", text: armor }));
  else if (!isMissing(armor) && armor !== String(alone.entry.armor ?? 0))
    notes.push(note("played", { ...facts, used: facts.used || "no armor" }));

  const told = [...prose].filter(mayBeOwnRule).flatMap((text) => {
    const untitled = text.replace(/^(?!flesh ward)[^:]{1,40}: /i, "");
    const found = rulesOf(mayBeOwnRule(untitled) ? untitled : text).map((one) => ({
      ...one,
      points: one.wearsAway ? one.points.slice(-1) : [],
    }));
    const used = summaryOf(protectionOf(found));
    if (!used || !found.some((one) => isMoreThanArmor(one) || one.resistances.some(isOfWeapons))) return [];
    notes.push(note(found.some(({ unread }) => unread) ? "partlyPlayed" : "fromProse", { text, used }));
    prose.delete(text);
    return found;
  });
  return protectionOf([...own, ...told]);
}

function isMoreThanArmor({ regains, wearsAway, headOnly, hardToSee }: Rules): boolean {
  return Boolean(regains ?? wearsAway ?? headOnly ?? hardToSee);
}

/** `Its venom does double damage` is about its own attack. */
function isOfWeapons({ harm, sources }: Resistance): boolean {
  return (
    harm === "none" ||
    (harm !== "full" && sources.some((source) => ["ordinary", "firearm", "impaling", "shot"].includes(source)))
  );
}

function protectionOf(all: readonly Rules[]): Protection {
  const resistances = all.flatMap((one) => one.resistances);
  const points = all.flatMap((one) => one.points);
  // What wears away is the amount that was named last before it was said.
  const worn = all.slice(0, all.findIndex(({ wearsAway }) => wearsAway) + 1).flatMap((one) => one.points).length;
  const [ward] = worn > 0 ? points.splice(worn - 1, 1) : [];
  const [armor, ...spare] = new Set(points);
  const regains = all.find((one) => one.regains)?.regains;
  const headOnly = all.some((one) => one.headOnly);
  const hidden = headOnly ? undefined : resistances.find((one) => hideOf(one, resistances));
  const hide = headOnly ? "head-only" : hidden && hideOf(hidden, resistances);
  // That hide has a bullet's impale do 2 already.
  const isInHide = (one: Resistance): boolean =>
    one === hidden || (hide === "one-a-bullet" && one.amount === 2 && one.sources.includes("impaling"));
  const powers = resistances.flatMap((one) => (isInHide(one) ? [] : (powerOf(one, resistances) ?? [])));
  if (typeof regains === "string") powers.push({ name: "regeneration", on: "round end", do: { heal: regains } });
  if (all.some((one) => one.hardToSee)) powers.push({ name: "hard to see", on: "targeted", do: "dice -= 1" });
  if (ward) powers.push({ name: "ward", counters: { ward, soaked: 0 }, on: "wound", if: "ward > 0", do: WARD_STEPS });
  return {
    entry: { ...(!!armor && { armor }), ...(hide && { hide }), ...(typeof regains === "number" && { regains }) },
    powers: [...new Map(powers.map((power) => [power.name, power])).values()],
    spare,
  };
}

function hideOf({ harm, amount, sources, except }: Resistance, all: readonly Resistance[]): Hide | undefined {
  const within = (...kinds: Source[]): boolean =>
    sources.length > 0 && sources.every((source) => kinds.includes(source));
  if (except.length > 0) return undefined;
  if (harm === "half" && within("firearm", "shot")) return "halves-bullets";
  if (harm === "least" && sources.includes("impaling") && within("impaling", "firearm", "shot"))
    return "blunts-impales";
  if (harm !== "most" || amount !== 1) return undefined;
  if (within("firearm")) return "one-a-bullet";
  return (sources.length === 0 || sources.includes("ordinary")) && !all.some((one) => one.harm === "full")
    ? "one-a-hit"
    : undefined;
}

/** A rule for ordinary weapons, or for anything, spares what another kind of rule names: a torch is fire. */
function powerOf({ harm, amount, sources, except }: Resistance, all: readonly Resistance[]): RuleEntry | undefined {
  if (harm === "full") return undefined;
  const isOrdinary = sources.includes("ordinary");
  const others = (isOrdinary || sources.length === 0 ? all : []).flatMap((other) =>
    other.harm !== harm ? other.sources : isOrdinary && other.sources.length === 0 ? other.except : [],
  );
  const spared = [...(isOrdinary ? (["magic"] as const) : []), ...except, ...others].filter(
    (source) => !sources.includes(source),
  );
  const anyOf = (some: readonly Source[], names: typeof NAMES): string =>
    [...new Set(some)].map((source) => names[source] ?? source).join(" or ");
  const bracketed = (test: string): string => (test.includes(" or ") ? `(${test})` : test);
  const hit = [harm === "noImpale" ? "impaled" : "", anyOf(sources, TESTS)].filter(Boolean);
  const unless = spared.length > 0 ? [`not ${bracketed(anyOf(spared, TESTS))}`] : [];
  const test = [...(hit.length + unless.length > 1 ? hit.map(bracketed) : hit), ...unless].join(" and ");
  const [title, step] = STEPS[harm](amount);
  const name = `${title} ${anyOf(sources, NAMES) || "anything"}${except.length > 0 ? ` but ${anyOf(except, NAMES)}` : ""}`;
  return { name, on: "take damage", ...(test && { if: test }), do: step };
}

function summaryOf({ entry, powers }: Protection): string {
  return [
    ...Object.entries(entry).map(([key, value]) => `${key}: ${value}`),
    ...powers.map(({ name }) => `"${name}"`),
  ].join(", ");
}
