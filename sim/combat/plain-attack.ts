import type { Stream } from "../dice/chance.js";
import { Difficulty, isSuccess, Level, levelOf } from "../dice/levels.js";
import { rollOfDraw } from "../dice/percentile.js";
import { ANY_STREAM, PairedSampler, type Sampler } from "../dice/sampler.js";
import { byteTable } from "../dice/tables.js";
import { Fact } from "../rules/cause.js";
import type { Character } from "../rules/character.js";
import type { SkillCheck } from "../rules/check.js";
import { graze, strike, suffer, usualMajorAt } from "../rules/damage.js";
import { attackLands, Defence } from "../rules/opposed.js";
import type { Scene } from "../rules/scene.js";
import { exposures, impediments } from "../rules/troubles.js";
import type { Weapon } from "../rules/weapon.js";
import { ARMOR, ATTACKS, DEFENCES, MAX_HP, PRONE } from "../state/slots.js";
import { startIn, startOf } from "../state/state.js";
import { byPlace } from "./by-place.js";
import { meleeAttack } from "./melee.js";

/** What comes of an attack and its defence, as flags. Above them is the level of the roll that wounds. */
const enum Verdict {
  Lands = 1,
  Extreme = 2,
  Wounds = 4,
  Repelled = 8,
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

/** Why an attack may need the long way. */
const enum Unusual {
  No = 0,
  Always = 1,
  /** Only while the target is held, helpless, surprised or diving. */
  Exposed = 2,
  /** Only while a disability, a phobia or a mania impedes either. */
  Impeded = 4,
  /** Only while an effect on the attack or on either roll may hold. */
  Heard = 8,
}

const DEFENDING = Fact.Dodging | Fact.FightingBack;

/** One of the two ways in which a character deals a blow in melee. */
class Stroke {
  constructor(
    readonly by: Character,
    readonly weapon: Weapon,
    readonly facts: Fact,
    readonly stream: Stream,
  ) {}
}

/** Gives false where the attack has cost hit points at the most. `at` is where the actor's block starts. */
export type PlainAttack = (actor: number, at: number, target: number) => boolean;

/**
 * A short cut through the commonest attack: the usual blade, at one who dodges or fights back. It decides attack by
 * attack whether that is so, and else hands it over to `meleeAttack`, whose very draws it makes. Characters are places here.
 */
export function plainAttackIn(scene: Scene, sampler: Sampler): PlainAttack {
  const { characters, words, starts, melees } = scene;
  const notesMelees = melees !== undefined;
  const isPaired = sampler instanceof PairedSampler;
  const onAttack = characters.map((who) => who.hearingRolls(DEFENDING));
  const onDefence = characters.map((who) => who.hearingRolls(Fact.Attacking));
  const attacking = byPlace(characters, (who) => unusualInAttack(who) | unusualInRoll(who, DEFENDING));
  const defending = byPlace(characters, (who) => unusualInDefence(who) | unusualInRoll(who, Fact.Attacking));
  const skillAt = byPlace(characters, ({ state, usualBlade }) => startOf(state) + usualBlade.attack.slot);
  const answerSkillAt = byPlace(characters, (who) => startOf(who.state) + answerOf(who).slot);
  const defenceOf = byPlace(characters, ({ usualDefence }) => usualDefence << 6);
  const spareDefencesOf = byPlace(characters, ({ spareDefences }) => spareDefences);
  const answers = characters.map(answerOf);

  // Two for each place, so that a verdict's lowest bit picks one.
  const strokes = characters.flatMap((who) => [
    new Stroke(who, who.usualGuard, Fact.FightingBack, who.streams.damageBack),
    new Stroke(who, who.usualBlade, Fact.Attacking, who.streams.damage),
  ]);
  const isHeard = byPlace(strokes, (stroke) => +needsTelling(stroke));
  // And two for each stroke: its usual dice, and those of an extreme blow. They follow a rolled damage bonus.
  const dice = strokes.flatMap(({ weapon: { blow } }) => [blow.rolled, blow.extreme]);
  strokes.forEach(({ by, weapon }, stroke) => {
    const followBonus = (): void => {
      dice[2 * stroke] = weapon.blow.rolled;
      dice[2 * stroke + 1] = weapon.blow.extreme;
    };
    by.sheet.wielded.push({ followBonus });
  });

  function isPlain(actor: number, at: number, target: number, targetAt: number, unusual: Unusual): boolean {
    if (unusual & Unusual.Always || (unusual & Unusual.Exposed && exposures(words, targetAt) !== 0)) return false;
    if (attacking(actor) & Unusual.Impeded && impediments(words, at) !== 0) return false;
    if (defending(target) & Unusual.Impeded && impediments(words, targetAt) !== 0) return false;
    return (unusual & Unusual.Heard) === 0 || !mayBeHeard(actor, target);
  }

  function mayBeHeard(actor: number, target: number): boolean {
    if (onAttack[actor]?.mayHold(~DEFENDING) === true) return true;
    if (onDefence[target]?.mayHold(~Fact.Attacking) === true) return true;
    return characters[target]!.on.targeted?.mayHold(~(DEFENDING | Fact.Shot | Fact.Maneuver)) === true;
  }

  /** The target has then defended once more, and is on its feet if that worked. */
  function exchange(actor: number, target: number, targetAt: number): number {
    const draws = isPaired
      ? sampler.drawTwo(characters[actor]!.streams.attack, answers[target]!.stream)
      : sampler.drawTwo(ANY_STREAM, ANY_STREAM);
    const prone = words[targetAt + PRONE]! & 1;
    const defences = words[targetAt + DEFENCES]!;
    const isOutnumbered = defences >= ((words[targetAt + ATTACKS]! + spareDefencesOf(target)) | 0);
    const verdict = verdictOf(actor, target, draws, +isOutnumbered + prone);
    words[targetAt + DEFENCES] = defences + 1;
    words[targetAt + PRONE] = prone & +((verdict & Verdict.Repelled) === 0);
    return verdict;
  }

  /** Reads both rolls from one draw. */
  function verdictOf(actor: number, target: number, draws: number, bonusDice: number): number {
    const first = ((draws >>> 0) / 100) | 0;
    const second = (draws - Math.imul(first, 100)) | 0;
    const level = levelOf(rollOfDraw(first, bonusDice), words[skillAt(actor)]!, Difficulty.Regular);
    const answered = levelOf(second || 100, words[answerSkillAt(target)]!, Difficulty.Regular);
    return VERDICTS[defenceOf(target) | (level << 3) | answered]!;
  }

  /** As `strike` deals it, where nothing is told of it. Both are in the fight, so the victim is not dead. */
  function land(stroke: number, victim: number, verdict: number): boolean {
    const at = startIn(starts, victim);
    const stream = isPaired ? strokes[stroke]!.stream : ANY_STREAM;
    const rolled = sampler.roll(stream, dice[(stroke << 1) | +((verdict & Verdict.Extreme) !== 0)]!);
    const points = (rolled - words[at + ARMOR]!) | 0;
    const majorAt = usualMajorAt(words[at + MAX_HP]!);
    if (points <= 0 || graze(words, at, points, majorAt)) return false;
    const { by, weapon, facts } = strokes[stroke]!;
    suffer(characters[victim]!, points, majorAt, by, weapon.blow, facts, verdict >> VERDICT_BITS);
    return true;
  }

  function landAloud(stroke: number, victim: number, verdict: number): boolean {
    const { by, weapon, facts, stream } = strokes[stroke]!;
    const isExtreme = (verdict & Verdict.Extreme) !== 0;
    return strike(by, weapon.blow, characters[victim]!, facts, verdict >> VERDICT_BITS, isExtreme, stream);
  }

  function handOver(actor: number, target: number): true {
    const who = characters[actor]!;
    meleeAttack(who, who.usualBlade, characters[target]!);
    return true;
  }

  return function attack(actor, at, target) {
    const targetAt = startIn(starts, target);
    const unusual: Unusual = attacking(actor) | defending(target);
    if (unusual !== Unusual.No && !isPlain(actor, at, target, targetAt, unusual)) return handOver(actor, target);
    if (notesMelees) melees.join(actor, target);
    const verdict = exchange(actor, target, targetAt);
    if ((verdict & Verdict.Wounds) === 0) return false;
    // Who strikes whom is a sum, and so no branch.
    const lands = verdict & Verdict.Lands;
    const gap = (actor - target) & (0 - lands);
    const stroke = ((target + gap) << 1) | lands;
    const victim = (actor - gap) | 0;
    return isHeard(stroke) === 0 ? land(stroke, victim, verdict) : landAloud(stroke, victim, verdict);
  };
}

function answerOf({ usualDefence, dodge, usualGuard }: Character): SkillCheck {
  return usualDefence === Defence.Dodge ? dodge : usualGuard.fightBack;
}

function isUsual({ penalty, difficulty }: Weapon): boolean {
  return penalty === 0 && difficulty === Difficulty.Regular;
}

/** For a roll that has none of these facts. */
function unusualInRoll(who: Character, without: Fact): Unusual {
  if (who.watchesDice) return Unusual.Always;
  return (who.hearingRolls(without) ? Unusual.Heard : Unusual.No) | (who.canBeImpeded ? Unusual.Impeded : Unusual.No);
}

function unusualInAttack({ on, usualBlade }: Character): Unusual {
  return on.opposed !== undefined || !isUsual(usualBlade) ? Unusual.Always : Unusual.No;
}

function unusualInDefence({
  on,
  tactics,
  spec,
  scene,
  usualDefence,
  usualGuard,
  policy,
  guardian,
}: Character): Unusual {
  const chooses = usualDefence === Defence.None || policy !== undefined || tactics.counter !== undefined;
  const isExposed = spec.helpless || spec.impaired || guardian !== undefined;
  if (scene.uses.disarms || chooses || isExposed || !isUsual(usualGuard)) return Unusual.Always;
  return (on.targeted ? Unusual.Heard : Unusual.No) | (scene.uses.exposes ? Unusual.Exposed : Unusual.No);
}

/** Whether anyone's effects may hear of it, or it is more than one roll. */
function needsTelling({ by, weapon: { blow }, facts }: Stroke): boolean {
  const hears = (one: Character): boolean =>
    one.heedsWounds !== 0 || ((by.heedsBlowsDealt | one.heedsBlowsTaken) & (blow.facts | facts | Fact.Impaled)) !== 0;
  return blow.halved !== undefined || by.scene.characters.some((one) => one !== by && hears(one));
}
