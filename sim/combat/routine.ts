import { Difficulty, isSuccess, Level, levelOf } from "../dice/levels.js";
import { rollOfDraw } from "../dice/percentile.js";
import { Sampler } from "../dice/sampler.js";
import { byteTable } from "../dice/tables.js";
import type { SceneEffects } from "../effects/attach.js";
import { Fact } from "../rules/cause.js";
import type { Character } from "../rules/character.js";
import { strike } from "../rules/damage.js";
import { attackLands, Defence } from "../rules/opposed.js";
import type { Scene } from "../rules/scene.js";
import type { Weapon } from "../rules/weapon.js";
import {
  ACTIONS,
  ACTOR,
  ATTACKS,
  ATTACKS_MADE,
  CASTING,
  CORNERED,
  CURSOR,
  DEFENCES,
  DIVED,
  EVENTFUL,
  MARK,
  MOV,
  NOBODY,
  POSITION,
  PRONE,
  RUNNING,
  RESULT,
  SIDES_LEFT,
  SPREAD,
  STATUS,
} from "../state/slots.js";
import { Result, Status } from "../state/values.js";
import { intentOf, NO_ORDER, wantsToFlee } from "../tactics/plan.js";
import { chooseTarget, markWithin, targetWithin } from "../tactics/target.js";
import { Fighter, isPlain, needsCare, Unusual, type Stroke } from "./fighter.js";
import { meleeAttack } from "./melee.js";
import { move } from "./movement.js";

/** What comes of an attack and its defence, as flags. Above them is the level of the roll that wounds. */
const enum Verdict {
  Lands = 1,
  Repelled = 2,
  Wounds = 4,
  Extreme = 8,
}
const VERDICT_BITS = 4;

function verdictOn(defence: Defence, level: Level, answered: Level): number {
  if (attackLands(level, answered, defence))
    return Verdict.Lands | Verdict.Wounds | (level >= Level.Extreme ? Verdict.Extreme : 0) | (level << VERDICT_BITS);
  if (!isSuccess(answered)) return 0;
  return Verdict.Repelled | (defence === Defence.FightBack ? Verdict.Wounds | (answered << VERDICT_BITS) : 0);
}

/** By defence and the two levels, three bits each, since the processor cannot foresee a branch on a die. */
const VERDICTS = byteTable(4 << 6, (at) => verdictOn(at >> 6, (at >> 3) & 7, at & 7));

/** The fight's own turn, for what the routine cannot do. */
export interface Turns {
  readonly effects: SceneEffects;
  beginTurn(actor: Character): void;
  goOnWithTurn(actor: Character, stepwise: boolean): void;
  actOn(actor: Character, intent: number): void;
  judge(): void;
}

/**
 * A short cut through the commonest turn: one who strikes, at one who dodges or fights back. It decides turn by turn
 * and attack by attack whether that is so, and else hands the turn or the attack over to the long way. It makes the very
 * draws that the long way does, so every replay, which takes the long way, is a test of it.
 */
export class Routine {
  private readonly fighters: readonly Fighter[];
  /** For each place, the blow with which it fights back and then the one with which it attacks. */
  private readonly strokes: readonly Stroke[];
  /** Whether it may take turns where not all stand together: no effect can then change what a turn has left, and nobody walks past a captive. */
  private readonly steps: boolean;
  private readonly state: Scene["state"];
  private readonly order: Scene["order"]["state"];
  private readonly size: number;
  /** The yards that the actor has stepped in this turn. */
  private moved = 0;

  /** Once the state is laid out. */
  static of(scene: Scene, turns: Turns): Routine | undefined {
    const { chance, witness, uses } = scene;
    return !witness && !uses.delays && chance instanceof Sampler ? new Routine(scene, chance, turns) : undefined;
  }

  private constructor(
    private readonly scene: Scene,
    private readonly sampler: Sampler,
    private readonly turns: Turns,
  ) {
    const { changes } = turns.effects.usage;
    this.steps =
      !scene.uses.captives && !["actions", "position", "distance", "dived"].some((word) => changes.has(word));
    this.state = scene.state;
    this.order = scene.order.state;
    this.size = scene.characters.length;
    this.fighters = scene.characters.map((who) => new Fighter(who, turns.effects.afflictions.length > 0));
    this.strokes = this.fighters.flatMap((one) => one.strokes());
  }

  /**
   * The rest of the round's turns, from between two of them. False where one of them decides the fight. In an arrow
   * function V8 takes `this` for a constant, and with it all that never changes in it.
   */
  readonly play = (): boolean => {
    const { state, order, fighters, strokes, size, sampler } = this;
    for (let next = state[CURSOR] + 1; next <= size; next++) {
      const actor = fighters[order[next]!]!;
      if (actor.state[STATUS] !== Status.Up) continue;
      state[CURSOR] = next;
      let left = this.begin(actor) | 0;
      if (left > 0)
        do {
          const target = fighters[actor.choosy === 0 ? foeByLot(actor, sampler) : this.targetOf(actor).place]!;
          left = (left - 1) | 0;
          actor.state[ACTIONS] = left;
          if (attack(actor, target, sampler, strokes)) left = this.goOn(actor) | 0;
        } while (left > 0);
      if (state[RESULT] !== Result.Undecided) return false;
    }
    state[CURSOR] = size;
    state[ACTOR] = NOBODY;
    return true;
  };

  /** One melee attack of a turn that is taken the long way. */
  strike(by: Character, weapon: Weapon, target: Character): void {
    const { fighters, sampler, strokes } = this;
    if (weapon === by.usualBlade) attack(fighters[by.place]!, fighters[target.place]!, sampler, strokes);
    else meleeAttack(by, weapon, target);
  }

  /** Gives how many plain attacks its turn has. With none, the turn is over. */
  private begin(actor: Fighter): number {
    const { state, inTurn } = actor;
    this.state[ACTOR] = (actor.place + 1) | 0;
    if (inTurn === Unusual.No) {
      state[PRONE] = 0;
      return state[ATTACKS];
    }
    this.moved = 0;
    if (needsCare(actor)) return this.beginWithCare(actor);
    state[PRONE] = state[RUNNING] = 0;
    state[ACTIONS] = state[ATTACKS];
    // Only now does an effect see the turn as it begins. To begin it twice does no harm.
    if (actor.onTurn?.mayHold(Fact.None) === true) return this.beginWithCare(actor);
    return ((inTurn & Unusual.Asked) | this.state[SPREAD]) === 0 ? state[ACTIONS] : this.ask(actor);
  }

  /** Gives how many attacks are left to it, once its orders and habits have had their say. */
  private ask(actor: Fighter): number {
    if (!this.isFree(actor)) return this.handOver(actor);
    const intent = actor.inTurn & Unusual.Asked ? intentOf(actor.who) : NO_ORDER;
    if (intent === NO_ORDER && (this.state[SPREAD] === 0 || this.isAtItsMark(actor))) return actor.state[ACTIONS];
    if (intent === NO_ORDER && this.isInReach(actor)) return this.stepAndStrike(actor);
    this.turns.actOn(actor.who, intent);
    return this.handOver(actor);
  }

  private isAtItsMark(actor: Fighter): boolean {
    const foe = this.markOf(actor);
    return foe !== undefined && foe.state[POSITION] === actor.state[POSITION];
  }

  private readonly beginWithCare = (actor: Fighter): number => {
    this.turns.beginTurn(actor.who);
    return this.ask(actor);
  };

  /** The same, after an attack of which something has come. */
  private goOn(actor: Fighter): number {
    const { state } = this;
    const isQuiet = (state[EVENTFUL] | state[RESULT] | state[SPREAD] | this.moved | actor.state[DIVED]) === 0;
    return isQuiet && state[SIDES_LEFT] >= 2 ? actor.state[ACTIONS] : this.goOnWithCare(actor);
  }

  private readonly goOnWithCare = (actor: Fighter): number => {
    const { state } = this;
    this.turns.judge();
    if ((state[SPREAD] | this.moved) !== 0 && this.mayStep(actor)) return this.stepAndStrike(actor);
    if ((state[EVENTFUL] | state[RESULT] | state[SPREAD] | actor.state[DIVED]) === 0) return actor.state[ACTIONS];
    state[ATTACKS_MADE] = 1;
    if (actor.inTurn & Unusual.Asked) state[EVENTFUL] = 1;
    return this.handOver(actor);
  };

  private handOver({ who }: Fighter): 0 {
    this.turns.goOnWithTurn(who, false);
    return 0;
  }

  /** Nothing troubles it, and it has the turn to spend as it likes. */
  private isFree({ who, inTurn, state }: Fighter): boolean {
    if (inTurn & Unusual.Always || (this.state[EVENTFUL] | this.state[RESULT]) !== 0 || state[ACTIONS] === 0)
      return false;
    return (inTurn & Unusual.Asked) === 0 || ((state[CASTING] | state[CORNERED]) === 0 && !wantsToFlee(who));
  }

  private mayStep({ who }: Fighter): boolean {
    return this.steps && who.priorities.length === 0;
  }

  private isInReach(actor: Fighter): boolean {
    const { who, state } = actor;
    return this.mayStep(actor) && (markWithin(who, state[MOV]) !== undefined || who.hasFoeWithin(state[MOV]));
  }

  /** Where not all stand together, each attack comes after a step to its target. Gives how many then need none. */
  private stepAndStrike(actor: Fighter): number {
    const { who, state } = actor;
    for (; state[ACTIONS] > 0; this.turns.judge()) {
      const reach = this.scene.isSpread ? state[MOV] - this.moved : 0;
      const areGathered = actor.staysOn === 0 && state[ACTIONS] > 1 && who.foes.areTogether;
      const target = areGathered ? who.foes.at(0) : targetWithin(who, reach);
      if (target === undefined || who.yardsTo(target) > reach) break;
      this.moved += move(who, target, reach);
      if ((areGathered || actor.staysOn === 1) && this.state[EVENTFUL] === 0) return state[ACTIONS];
      state[ACTIONS]--;
      this.strike(who, actor.weapon, areGathered ? chooseTarget(who, who.foes) : target);
    }
    state[ACTIONS] = 0;
    return this.handOver(actor);
  }

  private targetOf(actor: Fighter): Fighter {
    return this.markOf(actor) ?? this.fighters[chooseTarget(actor.who, actor.who.foes).place]!;
  }

  /** The foe that it is staying on, if that is still in the fight. */
  private markOf({ state, staysOn }: Fighter): Fighter | undefined {
    const mark = state[MARK];
    if (staysOn === 0 || mark === NOBODY) return undefined;
    const foe = this.fighters[mark - 1]!;
    return foe.state[STATUS] === Status.Up ? foe : undefined;
  }
}

function foeByLot({ foes, targetStream }: Fighter, sampler: Sampler): number {
  const size = foes[0];
  return foes[size > 1 ? 1 + sampler.lot(targetStream, size) : 1]!;
}

/** False where it has cost hit points at the most. */
function attack(actor: Fighter, target: Fighter, sampler: Sampler, strokes: readonly Stroke[]): boolean {
  if (!isPlain(actor, target)) {
    meleeAttack(actor.who, actor.weapon, target.who);
    return true;
  }
  const verdict = exchange(actor, target, sampler.drawTwo(actor.attackStream, target.answerStream));
  return (verdict & Verdict.Wounds) !== 0 && land(actor, target, verdict, strokes);
}

/** Who strikes whom is a sum, and so no branch. */
function land(actor: Fighter, target: Fighter, verdict: number, strokes: readonly Stroke[]): boolean {
  const lands = verdict & Verdict.Lands;
  const gap = (actor.place - target.place) & (0 - lands);
  const { by, weapon, facts, stream } = strokes[((target.place + gap) << 1) | lands]!;
  const victim = strokes[(actor.place - gap) << 1]!.by;
  return strike(by, weapon.blow, victim, facts, verdict >> VERDICT_BITS, (verdict & Verdict.Extreme) !== 0, stream);
}

/** Reads both rolls from one draw. The target has then defended once more, and is on its feet if that worked. */
function exchange(actor: Fighter, target: Fighter, draws: number): number {
  const { state } = target;
  const prone = state[PRONE] & 1;
  const defences = state[DEFENCES];
  const dice = +(defences >= state[ATTACKS] + target.spareDefences) + prone;
  const first = ((draws >>> 0) / 100) | 0;
  const second = (draws - Math.imul(first, 100)) | 0;
  const level = levelOf(rollOfDraw(first, dice), actor.state[actor.skill], Difficulty.Regular);
  const answered = levelOf(second || 100, state[target.answerSkill], Difficulty.Regular);
  const verdict = VERDICTS[(target.defence << 6) | (level << 3) | answered]!;
  state[DEFENCES] = defences + 1;
  state[PRONE] = prone & +((verdict & Verdict.Repelled) === 0);
  return verdict;
}
