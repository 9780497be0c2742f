import { ANY_STREAM, PairedSampler, Sampler } from "../dice/sampler.js";
import type { SceneEffects } from "../effects/attach.js";
import { Fact } from "../rules/cause.js";
import { Targeting, type Character } from "../rules/character.js";
import type { Scene } from "../rules/scene.js";
import { troubles } from "../rules/troubles.js";
import type { Weapon } from "../rules/weapon.js";
import {
  ACTIONS,
  ACTOR,
  ATTACKS,
  ATTACKS_MADE,
  CASTING,
  CORNERED,
  CURSOR,
  DIVED,
  EVENTFUL,
  MARK,
  MOV,
  NOBODY,
  POSITION,
  PRONE,
  RESULT,
  RUNNING,
  SIDES_LEFT,
  SPREAD,
  STATUS,
} from "../state/slots.js";
import { startIn, startOf } from "../state/state.js";
import { Result, Status } from "../state/values.js";
import { intentOf, NO_ORDER, wantsToFlee } from "../tactics/plan.js";
import { chooseTarget, markWithin, targetWithin } from "../tactics/target.js";
import { byPlace } from "./by-place.js";
import { meleeAttack } from "./melee.js";
import { move } from "./movement.js";
import { plainAttackIn } from "./plain-attack.js";

/** Why a turn may need the long way. */
const enum Care {
  None = 0,
  Always = 1,
  /** Only while it is shaken, mad, held or the like. */
  Troubled = 2,
  /** Its orders and habits must be asked whether they have a use for the turn. */
  Asked = 4,
  /** Only while it bears a condition. */
  Afflicted = 8,
  /** It may stand apart, or have been running, and so its turn is never the barest. */
  Apart = 16,
  /** Only while an effect on its turn may hold. */
  Heard = 32,
}

/** How it comes by its target. */
const enum Aim {
  ByLot,
  /** No other comes before the foe that it is on. */
  StaysOn,
  Chooses,
}

/** The fight's own turn, for what the routine cannot do. */
export interface Turns {
  readonly effects: SceneEffects;
  beginTurn(actor: Character): void;
  goOnWithTurn(actor: Character, stepwise: boolean): void;
  actOn(actor: Character, intent: number): void;
  judge(): void;
}

/**
 * A short cut through the commonest turn: one who strikes. It decides turn by turn whether that is so, and else hands the
 * turn over to the long way. It makes the very draws that the long way does, so every replay is a test of it.
 */
export interface Routine {
  /** The rest of the round's turns, from between two of them. False where one of them decides the fight. */
  readonly play: () => boolean;
  /** One melee attack of a turn that is taken the long way. */
  readonly strike: (by: Character, weapon: Weapon, target: Character) => void;
}

/** Once the state is laid out. */
export function routineOf(scene: Scene, turns: Turns): Routine | undefined {
  const { chance, witness, uses } = scene;
  return !witness && !uses.delays && chance instanceof Sampler ? compileRoutine(scene, chance, turns) : undefined;
}

/** V8 takes all that these functions share for constants. `actor` is a place, and `at` is where its block starts. */
function compileRoutine(scene: Scene, sampler: Sampler, turns: Turns): Routine {
  const { characters, state, words, starts } = scene;
  const { usage, afflictions } = turns.effects;
  const order = scene.order.state;
  const size = characters.length;
  const isPaired = sampler instanceof PairedSampler;
  const attack = plainAttackIn(scene, sampler);
  const inTurn = byPlace(characters, (who) => careInTurn(who, afflictions.length > 0));
  const aimOf = byPlace(characters, aiming);
  const foesAt = byPlace(characters, ({ foes }) => startOf(foes.state));
  const conditions = afflictions.map(({ slot }) => slot);
  // It may take turns where not all stand together, if no effect can change what a turn has left, and nobody walks past a captive.
  const steps =
    !scene.uses.captives && !["actions", "position", "distance", "dived"].some((word) => usage.changes.has(word));
  const turn = { yardsStepped: 0 };
  const shared = { state, words, starts, order, size, aimOf, attack };

  function play(): boolean {
    // Within a loop V8 takes only a function's own names for constants.
    const { state, words, starts, order, size, aimOf, attack } = shared;
    for (let next = state[CURSOR] + 1; next <= size; next++) {
      const actor = order[next]!;
      const at = startIn(starts, actor);
      if (words[at + STATUS] !== Status.Up) continue;
      state[CURSOR] = next;
      let left = begin(actor, at) | 0;
      if (left > 0)
        do {
          const target = (aimOf(actor) === Aim.ByLot ? foeByLot(actor) : targetOf(actor, at)) | 0;
          words[at + ACTIONS] = left = (left - 1) | 0;
          if (attack(actor, at, target)) left = goOn(actor, at) | 0;
        } while (left > 0);
      if (state[RESULT] !== Result.Undecided) return false;
    }
    state[CURSOR] = size;
    state[ACTOR] = NOBODY;
    return true;
  }

  function strike(by: Character, weapon: Weapon, target: Character): void {
    if (weapon === by.usualBlade) attack(by.place, startIn(starts, by.place), target.place);
    else meleeAttack(by, weapon, target);
  }

  /** Gives how many plain attacks its turn has. With none, the turn is over. */
  function begin(actor: number, at: number): number {
    const care: Care = inTurn(actor);
    state[ACTOR] = (actor + 1) | 0;
    if (care === Care.None) {
      words[at + PRONE] = 0;
      return words[at + ATTACKS]!;
    }
    turn.yardsStepped = 0;
    if (needsCare(at, care)) return beginWithCare(actor);
    words[at + PRONE] = words[at + RUNNING] = 0;
    const attacks = (words[at + ACTIONS] = words[at + ATTACKS]!);
    // Only now does an effect see the turn as it begins. To begin it twice does no harm.
    if (care & Care.Heard && mayHearItsTurn(characters[actor]!)) return beginWithCare(actor);
    return ((care & Care.Asked) | state[SPREAD]) === 0 ? attacks : ask(actor);
  }

  function needsCare(at: number, care: Care): boolean {
    if (care & Care.Always || (care & Care.Troubled && troubles(words, at) !== 0)) return true;
    if (care & Care.Afflicted)
      for (let one = 0; one < conditions.length; one++) if (words[at + conditions[one]!]! > 0) return true;
    return false;
  }

  function beginWithCare(actor: number): number {
    turns.beginTurn(characters[actor]!);
    return ask(actor);
  }

  /** Gives how many attacks are left to it, once its orders and habits have had their say. */
  function ask(actor: number): number {
    const who = characters[actor]!;
    const at = startIn(starts, actor);
    const care: Care = inTurn(actor);
    if (!isFree(who, at, care)) return handOver(who);
    const intent = care & Care.Asked ? intentOf(who) : NO_ORDER;
    if (intent === NO_ORDER && (state[SPREAD] === 0 || isAtItsMark(actor, at))) return words[at + ACTIONS]!;
    if (intent === NO_ORDER && isInReach(who)) return stepAndStrike(who);
    turns.actOn(who, intent);
    return handOver(who);
  }

  /** Nothing troubles it, and it has the turn to spend as it likes. */
  function isFree(who: Character, at: number, care: Care): boolean {
    if (((care & Care.Always) | state[EVENTFUL] | state[RESULT]) !== 0 || words[at + ACTIONS] === 0) return false;
    return (care & Care.Asked) === 0 || ((words[at + CASTING]! | words[at + CORNERED]!) === 0 && !wantsToFlee(who));
  }

  /** The same, after an attack of which something has come. */
  function goOn(actor: number, at: number): number {
    const isQuiet = (state[EVENTFUL] | state[RESULT] | state[SPREAD] | turn.yardsStepped | words[at + DIVED]!) === 0;
    return isQuiet && state[SIDES_LEFT] >= 2 ? words[at + ACTIONS]! : goOnWithCare(actor);
  }

  function goOnWithCare(actor: number): number {
    const who = characters[actor]!;
    turns.judge();
    if ((state[SPREAD] | turn.yardsStepped) !== 0 && mayStep(who)) return stepAndStrike(who);
    if ((state[EVENTFUL] | state[RESULT] | state[SPREAD] | who.state[DIVED]) === 0) return who.state[ACTIONS];
    state[ATTACKS_MADE] = 1;
    if (inTurn(actor) & Care.Asked) state[EVENTFUL] = 1;
    return handOver(who);
  }

  function handOver(who: Character): 0 {
    turns.goOnWithTurn(who, false);
    return 0;
  }

  function mayStep(who: Character): boolean {
    return steps && who.priorities.length === 0;
  }

  function isInReach(who: Character): boolean {
    return mayStep(who) && (markWithin(who, who.state[MOV]) !== undefined || who.hasFoeWithin(who.state[MOV]));
  }

  /** Where not all stand together, each attack comes after a step to its target. Gives how many then need none. */
  function stepAndStrike(who: Character): number {
    const own = who.state;
    const staysOn = aimOf(who.place) === Aim.StaysOn;
    for (; own[ACTIONS] > 0; turns.judge()) {
      const reach = state[SPREAD] === 0 ? 0 : own[MOV] - turn.yardsStepped;
      const areGathered = !staysOn && own[ACTIONS] > 1 && who.foes.areTogether;
      const target = areGathered ? who.foes.at(0) : targetWithin(who, reach);
      if (target === undefined || who.yardsTo(target) > reach) break;
      turn.yardsStepped += move(who, target, reach);
      if ((areGathered || staysOn) && state[EVENTFUL] === 0) return own[ACTIONS];
      own[ACTIONS]--;
      strike(who, who.usualBlade, areGathered ? chooseTarget(who, who.foes) : target);
    }
    own[ACTIONS] = 0;
    return handOver(who);
  }

  function foeByLot(actor: number): number {
    const foes = foesAt(actor);
    const count = words[foes]!;
    const lot = count > 1 ? sampler.lot(isPaired ? characters[actor]!.streams.target : ANY_STREAM, count) : 0;
    return words[(foes + 1 + lot) | 0]!;
  }

  function targetOf(actor: number, at: number): number {
    const mark = markOf(actor, at);
    if (mark >= 0) return mark;
    const who = characters[actor]!;
    return chooseTarget(who, who.foes).place;
  }

  /** The foe that it is staying on, if that is still in the fight; or else -1. */
  function markOf(actor: number, at: number): number {
    const foe = (words[at + MARK]! - 1) | 0;
    return aimOf(actor) === Aim.StaysOn && foe >= 0 && words[startIn(starts, foe) + STATUS] === Status.Up ? foe : -1;
  }

  function isAtItsMark(actor: number, at: number): boolean {
    const foe = markOf(actor, at);
    return foe >= 0 && words[startIn(starts, foe) + POSITION] === words[at + POSITION];
  }

  return { play, strike };
}

function mayHearItsTurn({ on }: Character): boolean {
  return on.turn?.mayHold(Fact.None) === true || on.act?.mayHold(Fact.None) === true;
}

function aiming({ stays, priorities, scene, choosy, targeting }: Character): Aim {
  if (stays && priorities.length === 0 && !scene.uses.captives) return Aim.StaysOn;
  return choosy || targeting !== Targeting.Random ? Aim.Chooses : Aim.ByLot;
}

function careInTurn(who: Character, hasConditions: boolean): Care {
  const { on, usuallyStrikes, onlyStrikes, isUnshakable } = who;
  const { uses } = who.scene;
  // Where nobody can be exposed, only fright can trouble anyone.
  return (
    (usuallyStrikes ? Care.None : Care.Always) |
    (uses.exposes || (uses.troubles && !isUnshakable) ? Care.Troubled : Care.None) |
    (onlyStrikes ? Care.None : Care.Asked) |
    (hasConditions ? Care.Afflicted : Care.None) |
    (uses.distance || uses.ranged ? Care.Apart : Care.None) |
    ((on.turn ?? on.act) ? Care.Heard : Care.None)
  );
}
