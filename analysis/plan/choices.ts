import type { OrderEntry, TacticsEntry } from "../../sim/catalog/entry.js";
import { average } from "../../sim/dice/dice.js";
import { hitPoints } from "../../sim/rules/derived.js";
import type { CombatScenario } from "../../sim/scenario/combat.js";
import { shoots, usualValue, type Combatant } from "../../sim/scenario/combatant.js";
import { INTO_MELEE, RETREATS, STANCES } from "../../sim/scenario/tactics.js";
import { foesOf, sideOf } from "../policy/recast.js";
import { withoutNumber } from "../trials/causes.js";

// What a player can decide. Each choice is laid over a style, and is written as the user would write it.

/** Orders are followed in this order of their topics. */
const ORDERED_TOPICS = ["flight", "own", "aid", "deed"] as const;

export interface Choice {
  /** One choice on a topic replaces another. */
  readonly topic: string;
  /** The same for the like choice of everyone who has it, so that all can make it together. */
  readonly name: string;
  readonly tactics: TacticsEntry;
}

/** One entry of the party. Those of a counted entry have one set of orders. */
export interface Player {
  readonly name: string;
  /** As sensible play and no orders leave it. */
  readonly sensible: Combatant;
  readonly written: TacticsEntry;
  /** From `use` or `from`. Pasted orders are laid over these. */
  readonly inherited: TacticsEntry;
}

/** One player's choices, by topic. */
export type Decisions = Readonly<Record<string, Choice>>;

const MOST_KINDS = 3;
const MOST_WEAPONS = 4;

/** A party retreats together, or not at all. */
export function canBeAlone(topic: string): boolean {
  return topic !== "retreat";
}

/** Many a Keeper will not have every fight end so. */
export function isKnockOut({ tactics: { maneuver, counter, plan } }: Choice): boolean {
  return JSON.stringify([maneuver, counter, plan]).search(/knock[- ]?out/i) >= 0;
}

function on(topic: string, ...all: readonly (TacticsEntry | false)[]): Choice[] {
  return all.flatMap((tactics) => (tactics ? { topic, name: JSON.stringify(tactics), tactics } : []));
}

function ordering(...plan: OrderEntry[]): TacticsEntry {
  return { plan };
}

function targets(foes: readonly Combatant[]): Choice[] {
  if (foes.length < 2) return [];
  const kinds = [...new Set(foes.map(({ name }) => withoutNumber(name)))];
  // The few are more often the ones to single out.
  const countOf = (kind: string): number => foes.filter(({ name }) => withoutNumber(name) === kind).length;
  const named = kinds.length > 1 ? kinds.toSorted((one, other) => countOf(one) - countOf(other)) : [];
  return [
    ...on("focus", ...named.slice(0, MOST_KINDS).map((target) => ({ singleOut: [target] }))),
    ...on("focus", foes.some(({ spells }) => spells.length > 0) && { singleOut: [] }),
    ...on("target", { target: "first" }, { target: "random" }, { stay: false }),
  ];
}

function arms({ weapons }: Combatant): Choice[] {
  const guns = weapons.flatMap(({ ranged }) => ranged ?? []);
  const named = weapons.length > 1 || guns.length > 0 ? weapons.slice(0, MOST_WEAPONS) : [];
  const counts = guns.flatMap(({ shots, burst = 1, automatic }) => [
    1,
    shots,
    burst,
    ...(automatic ? [5, 10, 20] : []),
  ]);
  return [
    ...on("weapon", ...named.map(({ name }) => ({ weapon: name }))),
    ...on("shots", ...[...new Set(counts)].map((shots) => ({ shots }))),
    ...on("into melee", ...INTO_MELEE.map((intoMelee) => guns.length > 0 && { intoMelee })),
    ...on("aim", guns.length > 0 && { aim: true }),
  ];
}

function maneuvers(foes: readonly Combatant[], { rules }: CombatScenario): Choice[] {
  const isArmed = foes.some(({ weapons }) => weapons.some(({ natural }) => !natural));
  const knocks = rules.knockOut && foes.some(({ noKnockOut }) => !noKnockOut);
  return [
    ...on("deed", isArmed && { maneuver: "disarm" }, knocks && { maneuver: "knock-out" }, { maneuver: "knock-down" }),
    ...on("deed", ordering({ when: "foes <= 1", do: "hold" })),
    ...on("counter", isArmed && { counter: "disarm" }, knocks && { counter: "knock-out" }),
  ];
}

function magic({ spells }: Combatant): Choice[] {
  return on(
    "deed",
    ...spells.map(({ name, magicPoints }) => ordering({ when: `mp >= ${magicPoints}`, do: `cast ${name}` })),
    // It comes before the orders of a style, and so no spell is cast.
    spells.length > 0 && ordering({ do: "attack" }),
  );
}

function tending(self: Combatant, friends: readonly Combatant[], hurt: number): Choice[] {
  const isMedic = usualValue(self, "first aid") > 0;
  const aid = (when: string): OrderEntry[] => (isMedic ? [{ when, do: "first aid" }] : []);
  if (friends.length === 0) return [];
  const whens = ["ally dying and foes <= 1", "ally dying and foes <= 2", "ally dying", "ally down", "allies"];
  const outOfIt = ordering(...aid("allies"), { when: "allies", do: "wait" });
  const whenHurt = ordering(...aid("ally down"), { when: `hp <= ${hurt} and allies`, do: "wait" });
  return [
    ...on("aid", ...whens.map((when) => isMedic && ordering(...aid(when)))),
    ...on("aid", self.noDodge ? outOfIt : { defend: "dodge", ...outOfIt }),
    { topic: "aid", name: "only defend when hurt", tactics: whenHurt },
  ];
}

function guarding(self: Combatant, friends: readonly Combatant[]): Choice[] {
  const skill = (one: Combatant): number => usualValue(one, "first aid");
  const [medic] = friends.toSorted((one, other) => skill(other) - skill(one));
  return on("shield", medic !== undefined && skill(medic) > skill(self) && { shield: medic.name });
}

const RUN_AT_ONCE: Choice = { topic: "flight", name: "at once", tactics: ordering({ do: "flee" }) };

/** What the file states, but for a defence that would need a search of its own in every plan. */
function ownOrders({ written }: Player): Choice {
  const { defend, ...rest } = written;
  return { topic: "own", name: "own", tactics: defend === "best" ? rest : written };
}

/** All that one player may be told. Some will not fit, or change nothing: the search finds that out. */
export function choicesOf(player: Player, scenario: CombatScenario): Choice[] {
  const { sensible: self } = player;
  const foes = foesOf(scenario, self.name);
  const friends = sideOf(scenario, self.name).members.filter(({ name }) => name !== self.name);
  const hurt = Math.floor(
    (self.hp ?? hitPoints(average(self.con), average(self.siz), scenario.rules.luck === "pulp")) / 2,
  );
  const isShotAt = !self.noDodge && foes.some(shoots);
  if (self.helpless) return [];
  return [
    ownOrders(player),
    ...on("style", { style: "reckless" }, { style: "cautious" }),
    ...on("defend", { defend: "fight-back" }, !self.noDodge && { defend: "dodge" }),
    ...on("dive", isShotAt && { dive: true }, isShotAt && { dive: false }),
    ...on("stance", ...STANCES.map((stance) => ({ stance }))),
    ...targets(foes),
    ...arms(self),
    ...maneuvers(foes, scenario),
    ...magic(self),
    ...tending(self, friends, hurt),
    ...guarding(self, friends),
    ...on("retreat", ...RETREATS.map((retreat) => ({ retreat }))),
    ...on("rescue", friends.length > 0 && { rescue: false }),
    { topic: "flight", name: "when hurt", tactics: { fleeAtHp: hurt } },
    RUN_AT_ONCE,
  ];
}

/** What the file says of someone that is not a choice of the moment, and what pasting orders would leave in place. */
export function circumstancesOf(
  { distance, luckLimit, maneuverSkill, morale }: TacticsEntry,
  { style: _style, plan: _plan, ...inherited }: TacticsEntry,
): TacticsEntry {
  const kept = Object.entries({ distance, luckLimit, maneuverSkill, morale });
  return { ...inherited, ...Object.fromEntries(kept.filter(([, value]) => value !== undefined)) };
}

/** Everyone has a style, so that flight is never free. */
export function tacticsFor({ sensible, written, inherited }: Player, decisions: Decisions): TacticsEntry {
  const { own, ...rest } = decisions;
  const stated = ORDERED_TOPICS.flatMap((topic) => decisions[topic]?.tactics.plan ?? []);
  // A style's orders come after stated ones, which would put its First Aid after a spell or a hold.
  const aid = sensible.tactics.plan.find(({ action }) => action.do === "first aid");
  const tends = aid && decisions.deed?.tactics.plan && !stated.some((order) => order.do === "first aid");
  const plan = tends ? stated.toSpliced(-1, 0, { when: aid.written ?? "always", do: "first aid" }) : stated;
  const others = Object.keys(rest)
    .toSorted()
    .map((topic) => rest[topic]!.tactics);
  const { plan: _plan, ...fields }: TacticsEntry = Object.assign(
    {},
    circumstancesOf(written, inherited),
    own?.tactics,
    ...others,
  );
  const style = fields.style === undefined || fields.style === "plain" ? "sensible" : fields.style;
  return Object.assign({ style }, fields, { style }, (plan.length > 0 || inherited.plan) && { plan });
}
