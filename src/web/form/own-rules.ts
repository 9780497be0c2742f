// The common kinds of house rule, as choices that are put together into an entry.
import type { RuleEntry } from "../../../sim/catalog/entry.js";
import type { OwnRule } from "../saved.js";

export const WHO = { everyone: "", heroes: "hero", others: "not hero", monsters: "monster" };

export const WHEN = {
  always: "",
  hurt: "hp <= maxHp / 2",
  wounded: "majorWound",
  prone: "prone",
  first: "round <= 1",
  alone: "allies = 0",
  friendDown: "allyDown",
};

export const ROLLS = {
  attack: "attacking",
  melee: "attacking and melee",
  shot: "attacking and shot",
  dodge: "dodging",
  fightBack: "fightingBack",
  sanity: 'check = "sanity"',
  any: "",
};

export const BLOWS = {
  any: "",
  melee: "melee",
  shot: "shot",
  fightBack: "fightingBack",
  extreme: "level >= extreme",
};

interface Kind {
  readonly asks: readonly ("roll" | "blow" | "amount")[];
  readonly on: string;
  readonly do: (amount: string) => RuleEntry["do"];
}

export const KINDS = {
  penaltyDie: { asks: ["roll"], on: "roll", do: () => "dice -= 1" },
  bonusDie: { asks: ["roll"], on: "roll", do: () => "dice += 1" },
  skillUp: { asks: ["roll", "amount"], on: "roll", do: (amount) => `skill += ${amount}` },
  skillDown: { asks: ["roll", "amount"], on: "roll", do: (amount) => `skill -= ${amount}` },
  damage: { asks: ["blow", "amount"], on: "deal damage", do: (amount) => `damage += ${amount}` },
  armor: { asks: ["blow", "amount"], on: "take damage", do: (amount) => `armor += ${amount}` },
  heal: { asks: ["amount"], on: "turn", do: (heal) => ({ heal }) },
  hitPoints: { asks: ["amount"], on: "start", do: (amount) => `maxHp += ${amount}` },
  flee: { asks: [], on: "turn", do: () => ({ exit: "fled" }) },
} as const satisfies Record<string, Kind>;

/** Undefined for a rule that is written as text. */
export function kindOf({ kind }: OwnRule): Kind | undefined {
  return new Map<string, Kind>(Object.entries(KINDS)).get(kind);
}

export function newRule(name: string): OwnRule {
  const choices = { kind: "penaltyDie", who: "everyone", when: "hurt", roll: "attack", blow: "any" };
  return {
    name,
    enabled: true,
    ...choices,
    amount: "2",
    once: false,
    text: "on: roll\nif: dodging\ndo: skill -= 10\n",
  };
}

/** `amount` has been read as a number or dice. */
export function entryOf(rule: OwnRule, kind: Kind, amount: string): RuleEntry {
  const chosen = (choices: Record<string, string>, choice: string): string =>
    Object.hasOwn(choices, choice) ? choices[choice]! : "";
  const tests = [
    chosen(WHO, rule.who),
    kind.asks.includes("roll") ? chosen(ROLLS, rule.roll) : kind.asks.includes("blow") && chosen(BLOWS, rule.blow),
    kind.on !== "start" && chosen(WHEN, rule.when),
  ].filter(Boolean);
  return {
    name: rule.name,
    on: kind.on,
    ...(tests.length > 0 && { if: tests.join(" and ") }),
    do: kind.do(amount),
    ...(rule.once && { limit: "1 per scene" }),
  } as RuleEntry;
}
