import type { Stream } from "../dice/chance.js";
import { Difficulty, isSuccess, Level, levelOf } from "../dice/levels.js";
import { PERCENTILE_DRAWS, rollOfDraw } from "../dice/percentile.js";
import { Sampler } from "../dice/sampler.js";
import type { SceneEffects } from "../effects/attach.js";
import { nodesIn } from "../effects/usage.js";
import { Fact } from "../rules/cause.js";
import { Targeting, type Character } from "../rules/character.js";
import type { SkillCheck } from "../rules/check.js";
import { strike } from "../rules/damage.js";
import { attackLands, Defence } from "../rules/opposed.js";
import type { Lineup, Scene } from "../rules/scene.js";
import type { Weapon } from "../rules/weapon.js";
import type { Tactics } from "../scenario/tactics.js";
import {
  ACTIONS,
  ACTOR,
  ATTACKS,
  CASTING,
  CORNERED,
  CURSOR,
  DEFENCES,
  DISABLED,
  DIVED,
  EVENTFUL,
  HELD_BY,
  HELPLESS,
  MANIA,
  MOV,
  NOBODY,
  PHOBIA,
  PRONE,
  RESULT,
  RUNNING,
  SIDES_LEFT,
  SPREAD,
  STATUS,
  UNAWARE,
  type CharacterSlot,
} from "../state/slots.js";
import { Result, Status } from "../state/values.js";
import { chooseOrder, NO_ORDER, wantsToFlee } from "../tactics/plan.js";
import { keepsOut } from "../tactics/stance.js";
import { chooseTarget, targetsWithin } from "../tactics/target.js";
import { meleeAttack } from "./melee.js";
import { move } from "./movement.js";

const DEFENDING = Fact.Dodging | Fact.FightingBack;

function isUsual({ penalty, difficulty }: Weapon): boolean {
  return penalty === 0 && difficulty === Difficulty.Regular;
}

/** Why an attack by or on someone may need the long way. V8 tests a number in a third of the time of a boolean. */
const enum Unusual {
  No = 0,
  Always = 1,
  /** Only while it is mad, held, surprised or the like. */
  Sometimes = 2,
  /** An effect must be told, and the routine can then go on. */
  Heard = 4,
  /** Its orders and habits must be asked whether they have a use for the turn. */
  Asked = 8,
}

/** Orders that roll nothing, and read nothing that a turn's beginning changes, may be asked early and asked again. */
function asksPlainly({ plan }: Tactics): boolean {
  const words = new Set(["db", "actions", "prone"]);
  return !nodesIn(plan).some((node) => node.type === "dice" || node.do === "use" || words.has(node.word as string));
}

/** What the routine asks of one character, one step away. */
class Fighter {
  readonly state: Character["state"];
  readonly foes: Lineup["state"];
  readonly place: number;
  readonly weapon: Weapon;
  readonly guard: Weapon;
  /** `guard`, then `weapon`. */
  readonly arms: readonly Weapon[];
  readonly check: SkillCheck;
  readonly answer: SkillCheck;
  readonly defence: Defence;
  readonly skill: CharacterSlot;
  readonly answerSkill: CharacterSlot;
  readonly spareDefences: number;
  readonly targetStream: Stream;
  /** 0 where its target is drawn by lot from all its foes. */
  readonly choosy: number;
  readonly inTurn: Unusual;
  readonly attacking: Unusual;
  readonly defending: Unusual;

  constructor(
    readonly who: Character,
    afflicts: boolean,
  ) {
    const { tactics, spec, on, usualDefence, usualBlade, usualGuard, scene } = who;
    this.state = who.state;
    this.foes = who.foes.state;
    this.place = who.place;
    this.weapon = usualBlade;
    this.guard = usualGuard;
    this.arms = [usualGuard, usualBlade];
    this.check = usualBlade.attack;
    this.answer = usualDefence === Defence.Dodge ? who.dodge : usualGuard.fightBack;
    this.defence = usualDefence;
    this.skill = usualBlade.attack.slot;
    this.answerSkill = this.answer.slot;
    this.spareDefences = who.spareDefences;
    this.targetStream = who.streams.target;
    this.choosy = +(who.choosy || who.targeting !== Targeting.Random);
    const sometimes = scene.uses.choices ? Unusual.Sometimes : Unusual.No;
    const rollsWithout = (facts: Fact): Unusual =>
      who.watchesDice ? Unusual.Always : who.alwaysHeedsRolls(facts) ? Unusual.Heard : Unusual.No;
    const chooses = usualDefence === Defence.None || who.policy !== undefined || tactics.counter !== undefined;
    const isExposed = spec.helpless || spec.impaired || who.guardian !== undefined;
    const hearsTurns = on.turn !== undefined || afflicts;
    const asks = who.onlyStrikes ? Unusual.No : Unusual.Asked;
    const mayAsk = who.onlyStrikes || (who.usuallyStrikes && !hearsTurns && asksPlainly(tactics));
    this.inTurn = +!mayAsk | sometimes | asks | (hearsTurns ? Unusual.Heard : Unusual.No);
    this.attacking = +(on.opposed !== undefined || !isUsual(usualBlade)) | sometimes | rollsWithout(DEFENDING);
    this.defending =
      +(on.targeted !== undefined || scene.uses.disarms || chooses || isExposed || !isUsual(usualGuard)) |
      sometimes |
      rollsWithout(Fact.Attacking);
  }
}

/** The fight's own turn, for what the routine cannot do. */
export interface Turns {
  readonly effects: SceneEffects;
  takeStock(actor: Character): void;
  judge(): void;
}

/**
 * A short cut through the commonest turn: one who strikes, at one who dodges or fights back. It decides turn by turn
 * and attack by attack whether that is so, and else leaves the state for `Encounter` to go on from. It makes the very
 * draws that the long way does, so every replay, which takes the long way, is a test of it.
 */
export class Routine {
  private readonly fighters: readonly Fighter[];
  /** Whether it may take turns where not all stand together: no effect can then change what a turn has left. */
  private readonly steps: boolean;
  private readonly melees: Scene["melees"];

  /** Once the state is laid out. */
  static of(scene: Scene, turns: Turns): Routine | undefined {
    const { chance, witness } = scene;
    return witness === undefined && chance instanceof Sampler ? new Routine(scene, chance, turns) : undefined;
  }

  private constructor(
    private readonly scene: Scene,
    private readonly sampler: Sampler,
    private readonly turns: Turns,
  ) {
    const { usage, afflictions } = turns.effects;
    const changesTurns = ["actions", "position", "distance", "dived"].some((word) => usage.changes.has(word));
    this.steps = !changesTurns && !usage.hears("turn") && afflictions.length === 0;
    this.melees = scene.melees;
    this.fighters = scene.characters.map((who) => new Fighter(who, afflictions.length > 0));
  }

  /** From between two turns, until the round or the fight is over, or a turn needs more. True if no turn is left. */
  play(): boolean {
    const { fighters } = this;
    const { state, order, uses } = this.scene;
    if (uses.delays) return false;
    const places = order.state;
    for (let next = state[CURSOR] + 1, { length } = fighters; next <= length; next++) {
      const actor = fighters[places[next]!]!;
      const own = actor.state;
      if (own[STATUS] !== Status.Up) continue;
      if (actor.inTurn !== Unusual.No && !this.isFree(actor)) {
        state[CURSOR] = next - 1;
        return false;
      }
      state[CURSOR] = next;
      state[ACTOR] = actor.place + 1;
      own[PRONE] = own[RUNNING] = 0;
      own[ACTIONS] = own[ATTACKS];
      if (actor.inTurn !== Unusual.No && !this.begins(actor)) return false;
      while (own[ACTIONS] > 0) {
        own[ACTIONS]--;
        this.attack(actor, undefined);
        if (state[SIDES_LEFT] < 2) this.turns.judge();
        if ((state[EVENTFUL] | state[RESULT]) !== Result.Undecided) return false;
      }
      state[ACTOR] = NOBODY;
    }
    state[CURSOR] = fighters.length;
    return true;
  }

  /** One melee attack of a turn that is taken the long way. */
  strike(by: Character, weapon: Weapon, target: Character): void {
    if (weapon === by.usualBlade) this.attack(this.fighters[by.place]!, this.fighters[target.place]!);
    else meleeAttack(by, weapon, target);
  }

  /** Nothing troubles it, it need not run, and it has no better use for the turn. */
  private isFree({ who, inTurn, state }: Fighter): boolean {
    if (inTurn & Unusual.Always || who.isTroubled) return false;
    if (this.scene.isSpread && (!this.steps || who.yardsToNearestFoe > state[MOV])) return false;
    if ((inTurn & Unusual.Asked) === 0) return true;
    return (
      (state[CASTING] | state[CORNERED]) === 0 && !wantsToFlee(who) && chooseOrder(who) === NO_ORDER && !keepsOut(who)
    );
  }

  /** False where the rest of the turn needs the long way. */
  private begins(actor: Fighter): boolean {
    const { state } = this.scene;
    if (actor.inTurn & Unusual.Heard) this.turns.takeStock(actor.who);
    if (state[SPREAD] !== 0) this.stepAndStrike(actor);
    return (state[EVENTFUL] | state[RESULT]) === Result.Undecided;
  }

  /** A turn's attacks where not all stand together, each after a step to its target. */
  private stepAndStrike(actor: Fighter): void {
    const { who, state } = actor;
    for (let moved = 0; state[ACTIONS] > 0; this.turns.judge()) {
      const reach = this.scene.isSpread ? state[MOV] - moved : 0;
      const among = targetsWithin(who, reach);
      state[ACTIONS] = among.size === 0 ? 0 : state[ACTIONS] - 1;
      if (among.size === 0) return;
      const target = chooseTarget(who, among);
      moved += move(who, target, reach);
      this.attack(actor, this.fighters[target.place]!);
    }
  }

  private targetOf(actor: Fighter): Fighter {
    const { foes } = actor;
    if (actor.choosy !== 0) return this.fighters[chooseTarget(actor.who, actor.who.foes).place]!;
    const size = foes[0];
    return this.fighters[foes[size > 1 ? 1 + this.sampler.lot(actor.targetStream, size) : 1]!]!;
  }

  private attack(actor: Fighter, given: Fighter | undefined): void {
    const target = given ?? this.targetOf(actor);
    const { state } = target;
    let skill = actor.state[actor.skill];
    let dice = (+(state[DEFENCES] >= state[ATTACKS] + target.spareDefences) + state[PRONE]) | 0;
    let answerSkill = state[target.answerSkill];
    let answerDice = 0;
    const unusual = actor.attacking | target.defending;
    if (unusual !== Unusual.No) {
      if (unusual & Unusual.Always || isHampered(actor, target))
        return meleeAttack(actor.who, actor.weapon, target.who);
      if (unusual & Unusual.Heard && isHeard(actor, target)) {
        declare(actor, target, dice);
        ({ skill, dice } = actor.check);
        ({ skill: answerSkill, dice: answerDice } = target.answer);
      }
      this.melees?.join(actor.who, target.who);
    }
    state[DEFENCES]++;
    const draws = this.sampler.drawTwo(actor.check.stream, target.answer.stream);
    const first = (draws / PERCENTILE_DRAWS) | 0;
    const second = (draws - Math.imul(first, PERCENTILE_DRAWS)) | 0;
    const level = levelOf(rollOfDraw(first, dice), skill, Difficulty.Regular);
    const answered = levelOf(rollOfDraw(second, answerDice), answerSkill, Difficulty.Regular);
    // Sums and products, since the processor cannot foresee a branch on a die.
    const lands = +attackLands(level, answered, target.defence);
    const repels = +isSuccess(answered) & (lands ^ 1);
    state[PRONE] &= (repels & +(state[STATUS] === Status.Up)) ^ 1;
    if ((lands | (repels & +(target.defence === Defence.FightBack))) === 0) return;
    const gap = Math.imul(lands, actor.place - target.place);
    const by = this.fighters[target.place + gap]!;
    strike(
      by.who,
      by.arms[lands]!.blow,
      this.fighters[actor.place - gap]!.who,
      Fact.FightingBack + Math.imul(lands, Fact.Attacking - Fact.FightingBack),
      answered + Math.imul(lands, level - answered),
      (lands & +(level >= Level.Extreme)) !== 0,
    );
  }
}

function isHeard(actor: Fighter, target: Fighter): boolean {
  return (target.defending & Unusual.Heard) !== 0 || actor.who.on.roll!.mayHold(~DEFENDING);
}

/** Leaves both checks with what effects make of their skills and dice. */
function declare({ who, weapon, check }: Fighter, target: Fighter, dice: number): void {
  const { answer, guard } = target;
  const facts = Fact.Attacking | (target.who.isOutnumbered ? Fact.Outnumbered : Fact.None);
  check.against(target.who, weapon.blow, facts).declare(dice, check.value);
  if (target.defence === Defence.Dodge) answer.against(who, weapon.blow, Fact.Dodging);
  else answer.against(who, guard.blow, Fact.FightingBack);
  check.awaitAnswer(answer, 0);
}

function madness({ state }: Fighter): number {
  return state[DISABLED] | state[PHOBIA] | state[MANIA];
}

function isHampered(actor: Fighter, target: Fighter): boolean {
  const { state } = target;
  return (state[UNAWARE] | state[HELPLESS] | state[DIVED] | state[HELD_BY] | madness(actor) | madness(target)) !== 0;
}
