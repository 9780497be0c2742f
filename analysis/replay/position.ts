import type { CombatGame } from "../../sim/combat/combat-game.js";
import type { Fight } from "../../sim/combat/fight.js";
import type { TrialEvent } from "../../sim/events/trial.js";
import type { Character } from "../../sim/rules/character.js";
import { isRolled } from "../../sim/rules/game.js";
import { canBeShaken } from "../../sim/rules/sanity.js";
import type { CombatScenario } from "../../sim/scenario/combat.js";
import { FOREVER } from "../../sim/scenario/effect-words.js";
import type { Moment } from "../../sim/scenario/position.js";
import * as Slot from "../../sim/state/slots.js";
import { isDead, isDying, Status, Turn as TurnState } from "../../sim/state/values.js";
import { namesOf } from "../../sim/suggest.js";
import type { ReplayResult } from "./replay.js";
import { stretchesOf } from "./stretches.js";

export interface Turn {
  /** The place of its first event in the replay. */
  readonly event: number;
  readonly round: number;
  readonly who: string;
}

/** How a replayed fight stands as a turn begins, in the words of a scenario file. */
export interface ReplayPosition extends Turn {
  /** Each combatant's `now`, by name. */
  readonly now: Readonly<Record<string, object>>;
  /** The fight's own `now`. */
  readonly moment: Moment;
  /** Yards between the nearest two who are foes. */
  readonly distance: number;
  /** All of that as `--set` would give it, to lay over the scenario that was replayed. */
  readonly edits: readonly { readonly path: string; readonly value: unknown }[];
  /** What holds at this moment and cannot be written in a `now`. */
  readonly leftOut: readonly { readonly who: string; readonly what: Unwritten }[];
}

const UNWRITTEN = {
  rolled: ({ sheet }) => isRolled(sheet),
  drained: ({ state, sheet }) =>
    !isRolled(sheet) && [Slot.STR, Slot.CON, Slot.POW].some((slot) => state[slot] !== sheet.region.first[slot]),
  subdued: ({ status }) => status === Status.Subdued,
  stabilised: ({ status }) => status === Status.Stable,
  aiming: ({ state }) => state[Slot.AIMED] !== 0,
  dived: ({ state }) => state[Slot.DIVED] !== 0,
  casting: ({ state }) => state[Slot.CASTING] !== 0,
  helpless: ({ state, spec }) => state[Slot.HELPLESS] !== 0 && !spec.helpless,
  shaken: ({ state }) => state[Slot.REFLEX] !== 0,
  surprised: ({ state }) => state[Slot.UNAWARE] !== 0,
  disarmed: ({ weapons }) => weapons.some(({ isLost }) => isLost),
  jammed: ({ weapons }) => weapons.some(({ state }) => state[Slot.JAMMED] !== 0),
  spent: ({ state, trial }) =>
    trial.layout.slots.some(({ name }, slot) => name.startsWith("firings of ") && state[slot] !== 0),
  poised: ({ isUp, state }) => isUp && state[Slot.TURN] >= TurnState.Covering,
  apart: ({ isUp, side, state }) =>
    isUp && side.members.some((one) => one.isUp && one.state[Slot.POSITION] !== state[Slot.POSITION]),
} as const satisfies Record<string, (who: Character) => boolean>;

export type Unwritten = keyof typeof UNWRITTEN;

/** Without what is false or not there. */
function stated(fields: Record<string, unknown>): object {
  return Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== undefined && value !== false));
}

function statusOf({ status, state }: Character): string | undefined {
  if (status === Status.Up) return undefined;
  if (status <= Status.Subdued && state[Slot.HP] > 0) return "fled";
  return isDead(status) ? "dead" : isDying(status) ? "dying" : "unconscious";
}

/** The counters and conditions that are not as a trial begins, or that a `start` may set. */
function countersOf({ state, trial, scene, name }: Character, { effects }: Fight): object {
  const [counters, conditions] = [new Map<string, number>(), new Map<string, object>()];
  const rules = effects.owned.get(scene.characterNamed(name))!;
  const own = rules.flatMap((rule) => namesOf(rule.counters));
  const declarations = new Set(namesOf(trial.layout.slots));
  const all = [...effects.owned.values()].flat().flatMap((rule) => rule.counters);
  const derived = namesOf(all.filter((one) => one.derived));
  trial.layout.slots.forEach(({ name: declared }, slot) => {
    if (!declared.startsWith("counter ")) return;
    const [counter, value] = [declared.slice("counter ".length), Math.max(0, state[slot]!)];
    const affliction = effects.afflictions.find((one) => one.slot === slot);
    if (!affliction && (value > 0 || own.includes(counter)) && !derived.includes(counter))
      counters.set(declarations.has(`${declared} #2`) ? `${counter} #1` : counter, value);
    if (!affliction || value === 0) return;
    const source = state[affliction.source] && scene.characterIn(state[affliction.source]).name;
    conditions.set(
      counter.replace(/ #\d+$/, ""),
      stated({ turns: value < FOREVER && value, source: source || undefined }),
    );
  });
  return stated({
    counters: counters.size > 0 && Object.fromEntries(counters),
    conditions: conditions.size > 0 && Object.fromEntries(conditions),
  });
}

function mindOf({ state, spec, name, isUp, sheet }: Character, past: readonly TrialEvent[]): object {
  const own = past.filter((event) => "who" in event && event.who === name);
  const losses = own.filter((event) => event.type === "sanity loss");
  const lost = losses.reduce((sum, { loss }) => sum + loss, 0);
  const kind = own.findLast((event) => event.type === "bout")?.bout ?? spec.now?.bout?.kind;
  const rounds = state[Slot.BOUT_ROUNDS];
  // A fight that has no more use for minds wipes them, so the events are asked and not the state.
  const isInsane = (how: string): boolean => own.some((event) => event.type === "insanity" && event.kind === how);
  return stated({
    san: canBeShaken(spec) && !isRolled(sheet) && (losses.at(-1)?.san ?? spec.now?.san),
    lostToday: Math.min(99, lost + (spec.now?.lostToday ?? 0)) || undefined,
    temporary: state[Slot.TEMPORARY_HOURS] || (isInsane("temporary") ? 1 : spec.now?.temporary),
    indefinite: isInsane("indefinite") || spec.now?.indefinite,
    bout: isUp && kind !== undefined && rounds > 0 && { kind, rounds },
  });
}

function nowOf(who: Character, fight: Fight, past: readonly TrialEvent[]): object {
  const { state, sheet, weapons, isUp } = who;
  const changed = (slot: Slot.CharacterSlot): number | false => state[slot] !== sheet.region.first[slot] && state[slot];
  const guns = weapons.filter(({ ranged, state: own }) => (ranged?.capacity ?? 0) > own[Slot.LOADED]);
  const status = statusOf(who);
  return {
    ...stated({
      hp: status === "dead" ? 0 : state[Slot.HP],
      majorWound: state[Slot.MAJOR_WOUND] !== 0,
      prone: isUp && state[Slot.PRONE] !== 0,
      defences: state[Slot.DEFENCES] || undefined,
      status,
      mp: changed(Slot.MP),
      luck: changed(Slot.LUCK),
      heldBy: who.heldBy?.name,
      ammunition: guns.length > 0 && Object.fromEntries(guns.map((gun) => [gun.name, gun.state[Slot.LOADED]])),
    }),
    ...mindOf(who, past),
    ...countersOf(who, fight),
  };
}

function momentOf({ keeper, effects, trial }: Fight, { round, who }: Turn): Moment {
  const names = effects.owned
    .get(keeper)!
    .flatMap(({ counters }) => namesOf(counters.filter(({ derived }) => !derived)));
  const counters = names.map((name) => [name, Math.max(0, keeper.state[trial.counter(name)])]);
  return { round: Math.max(1, round), turn: who, ...(names.length > 0 && { counters: Object.fromEntries(counters) }) };
}

function positionOf(fight: Fight, turn: Turn, past: readonly TrialEvent[]): ReplayPosition {
  const present = fight.characters.filter(({ status }) => status !== Status.Absent);
  const now = present.map((who) => [who.name, nowOf(who, fight, past)] as const);
  const facing = present.filter(({ isUp, foes }) => isUp && foes.size > 0);
  const distance = facing.length > 0 ? Math.min(...facing.map((who) => who.yardsToNearestFoe)) : fight.combat.distance;
  const moment = momentOf(fight, turn);
  const edits = [
    { path: "now", value: moment },
    { path: "distance", value: distance },
    { path: "surprise", value: null },
    ...now.map(([name, value]) => ({ path: `${name}.now`, value })),
  ];
  const leftOut = present
    .filter(({ status }) => !isDead(status))
    .flatMap((who) =>
      (Object.keys(UNWRITTEN) as Unwritten[]).flatMap((what) => (UNWRITTEN[what](who) ? { who: who.name, what } : [])),
    );
  return { ...turn, now: Object.fromEntries(now), moment, distance, edits, leftOut };
}

/** The turns of a replayed fight, at any of which it can be taken up. */
export function turnsOf(scenario: CombatScenario, { seed, trial, events }: ReplayResult): Turn[] {
  const turns: Turn[] = [];
  for (const { from, who, round } of stretchesOf(scenario, seed, trial)) {
    if (from >= events.length) break;
    if (who !== undefined && round !== undefined) turns.push({ event: from, round, who });
  }
  return turns;
}

/** As the turn that holds this event begins, or else the next. Undefined once the last turn is over. */
export function positionAt(scenario: CombatScenario, told: ReplayResult, event: number): ReplayPosition | undefined {
  for (const { game, before, from, to, who, round } of stretchesOf(scenario, told.seed, told.trial)) {
    if (to <= event || who === undefined || round === undefined) continue;
    game.trial.state.words.set(before);
    return positionOf((game as CombatGame).scene, { event: from, round, who }, told.events.slice(0, from));
  }
  return undefined;
}
