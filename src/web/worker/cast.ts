// The encounter's combatants as they will be played, for the form to show.
import { recast } from "../../../analysis/policy/recast.js";
import { replayTrial } from "../../../analysis/replay/replay.js";
import { withoutNumber } from "../../../analysis/trials/causes.js";
import { Refusal } from "../../../sim/refusal.js";
import { hitPoints } from "../../../sim/rules/derived.js";
import type { CombatScenario } from "../../../sim/scenario/combat.js";
import type { Combatant } from "../../../sim/scenario/combatant.js";
import type { Ruleset } from "../../../sim/scenario/switches.js";
import type { Tactics } from "../../../sim/scenario/tactics.js";
import { viewOf, type CombatantView } from "../../import/view.js";
import { withFields } from "../form/entry.js";
import { withEach } from "../form/position.js";
import type { Encounter, Entry } from "../saved.js";
import { fightIn } from "./source.js";

export interface Played extends CombatantView {
  /** What the characteristics give, whatever is stated. */
  readonly byFormula: Pick<CombatantView, "hp" | "db" | "build">;
  /** Missing while the fight as a whole cannot be played. */
  readonly tactics?: Tactics;
}

export interface Fighter {
  readonly name: string;
  readonly side: string;
  /** Within the side. */
  readonly place: number;
  readonly maxHp: number;
  /** Its hit points are rolled, so marking a wound has to fix them. */
  readonly isRolled: boolean;
  readonly arrives: number;
}

export interface CastAnswer {
  /** For each side in order, and each of its entries. One that cannot be read has nothing. */
  readonly played: readonly (readonly (Played | undefined)[])[];
  /** For a fight that is under way. In the order of play. */
  readonly fighters?: readonly Fighter[];
}

function playedView(one: Combatant, rules: Ruleset): Played {
  const derived = viewOf({ ...one, hp: undefined, db: undefined, build: undefined });
  const isPulp = rules.luck === "pulp" && one.hero;
  const hp = derived.hp && hitPoints(Number(derived.con), Number(derived.siz), isPulp);
  return { ...viewOf(one), hp: one.hp ?? hp, byFormula: { hp, db: derived.db, build: derived.build } };
}

function fightOf(encounter: Encounter): CombatScenario | undefined {
  try {
    return fightIn(encounter).scenario;
  } catch (error) {
    if (error instanceof Refusal) return undefined;
    throw error;
  }
}

/** Its numbers depend on nobody else, so they can be shown while something else is wrong or missing. */
function alone(entry: Entry, side: string, { rules, sides }: Encounter): Played | undefined {
  const body = withFields(entry, { name: "One", count: undefined, tactics: undefined, now: undefined });
  const lists = [...Object.keys(sides), "another"].map((name, at) => [
    name,
    [name === side ? body : { name: `${at}` }],
  ]);
  const fight = fightOf({ rules, sides: Object.fromEntries(lists) });
  const one = fight?.sides.flatMap(({ members }) => members).find(({ name }) => name === "One");
  return one && playedView(one, fight!.rules);
}

/** Rules and powers may change the order and the hit points, so both are read off the opening of a trial. */
function fightersOf(fight: CombatScenario): Fighter[] {
  const fresh = recast({ ...fight, now: undefined, surprise: undefined, maxRounds: 1 }, (one) => ({
    ...one,
    now: undefined,
    arrives: undefined,
    tactics: { ...one.tactics, defend: "fight-back" },
  }));
  const { events } = replayTrial(fresh, 1, 1);
  const roster = events.find((event) => event.type === "roster")!.fighters;
  const order = events.find((event) => event.type === "order")?.names ?? [];
  // Those of one kind draw lots in each trial, and are listed by their numbers.
  const kinds = order.map(withoutNumber);
  const rank = ({ name }: Fighter): number =>
    order.includes(name) ? kinds.indexOf(withoutNumber(name)) : order.length;
  const fighters = fight.sides.flatMap(({ name: side, members }) =>
    members.map((one, place) => {
      const { name, arrives = 1 } = one;
      const maxHp = roster.find((each) => each.name === name)!.hp;
      return { name, side, place, maxHp, isRolled: viewOf(one).hp === null, arrives };
    }),
  );
  return fighters.toSorted((one, other) => rank(one) - rank(other));
}

/** With nothing marked, so that a mark that is wrong does not hide the field in which to mend it. */
function unmarked(encounter: Encounter): CombatScenario | undefined {
  return fightOf({ ...withEach(encounter, (entry) => withFields(entry, { now: undefined })), now: { round: 1 } });
}

export async function* cast(encounter: Encounter): AsyncGenerator<CastAnswer> {
  const fight = fightOf(encounter);
  const played = Object.entries(encounter.sides).map(([side, entries], at) => {
    const members = [...(fight?.sides[at]!.members ?? [])];
    return entries.map((entry) => {
      const [one] = members.splice(0, Number(entry.count ?? 1));
      return one ? { ...playedView(one, fight!.rules), tactics: one.tactics } : alone(entry, side, encounter);
    });
  });
  const followed = encounter.now ? (fight ?? unmarked(encounter)) : undefined;
  yield { played, fighters: followed && fightersOf(followed) };
}
