import { Status } from "../character/body.js";
import { fall } from "../character/wounds.js";
import { average, d, maximum } from "../dice/dice.js";
import { type BOUTS, INVOLUNTARY_ACTIONS } from "../events/sanity.js";
import { drawBout } from "../sanity/madness.js";
import { canBeShaken, Horror, Shaken, shock } from "../sanity/shock.js";
import type { Fight } from "./fight.js";
import type { Fighter } from "./fighter.js";
import { dropOut, leave, letGo, loseFocus } from "./harm.js";
import { Madness, Reflex } from "./stance.js";

const BOUT_ROUNDS = d(1, 10);
const DISABILITY_DICE = 2;

const REFLEXES: Record<(typeof INVOLUNTARY_ACTIONS)[number], Reflex> = {
  start: Reflex.None,
  scream: Reflex.None,
  run: Reflex.LoseTurn,
  freeze: Reflex.LoseTurn,
  "lash out": Reflex.LashOut,
};

const MADNESS: Record<(typeof BOUTS)[number], Madness> = {
  amnesia: Madness.None,
  disability: Madness.Disabled,
  violence: Madness.Violent,
  paranoia: Madness.Passive,
  "mistaken identity": Madness.Passive,
  faint: Madness.Fainted,
  panic: Madness.Panicked,
  hysterics: Madness.Passive,
  phobia: Madness.None,
  mania: Madness.None,
};

export function hasSanity({ spec }: Fighter): boolean {
  return canBeShaken(spec);
}

/** What one fighter has to look at. */
export interface Sight {
  readonly viewer: Fighter;
  /** The worst first. In a story, any of them may have dropped out in the scene before. */
  readonly monsters: readonly Fighter[];
  readonly horrors: readonly Horror[];
}

export function sightsIn({ fighters }: Fight): Sight[] {
  const dreadfulness = ({ spec }: Fighter): number =>
    1000 * maximum(spec.sanityLoss!.failed) + average(spec.sanityLoss!.failed) + average(spec.sanityLoss!.passed);
  const all = fighters.filter(({ spec }) => spec.sanityLoss).toSorted((a, b) => dreadfulness(b) - dreadfulness(a));
  return fighters.filter(hasSanity).flatMap((viewer) => {
    const monsters = all.filter(({ band }) => band !== viewer.band);
    const { mind } = viewer.who;
    const horrors = monsters.map(({ spec }) => new Horror(spec.sanityLoss!, true, mind.familiarityWith(spec.creature)));
    return monsters.length > 0 ? { viewer, monsters, horrors } : [];
  });
}

export function behold(fight: Fight, { viewer, monsters, horrors }: Sight): void {
  let worst = 0;
  while (worst < monsters.length && !monsters[worst]!.isUp) worst++;
  if (worst === monsters.length || !viewer.isUp || viewer.who.mind.san === 0) return;
  fight.witness?.({ type: "sees", who: viewer.name, what: monsters[worst]!.name });
  react(fight, viewer, shock(viewer.who, horrors[worst]!));
}

/** Plays out a shock to one who had some SAN before it. Ruling: one left with none is out of the fight, as subdued. */
export function react(fight: Fight, fighter: Fighter, shaken: number): void {
  if (fighter.who.mind.san === 0) return leave(fight, fighter, Status.Subdued);
  if (shaken & Shaken.Failed) {
    const action = INVOLUNTARY_ACTIONS[fight.chance.lot(fighter.streams.madness, INVOLUNTARY_ACTIONS.length)]!;
    fight.witness?.({ type: "involuntary", who: fighter.name, action });
    if (REFLEXES[action] !== Reflex.None) fighter.stance.reflex = REFLEXES[action];
  }
  if (shaken & Shaken.Bout) beginBout(fight, fighter);
}

/** A phobia or mania has its object present, so its penalty die lasts the whole fight. */
function beginBout(fight: Fight, fighter: Fighter): void {
  const { who, stance, streams } = fighter;
  const bout = drawBout(who);
  const rounds = fight.chance.roll(streams.for("bout"), BOUT_ROUNDS);
  fight.witness?.({ type: "bout", who: fighter.name, bout, rounds });
  stance.madness = MADNESS[bout];
  // A bout's length matters only while it has an effect, or shields from a later loss.
  stance.boutRounds = stance.madness !== Madness.None || fight.uses.spells ? rounds : 0;
  who.mind.inBout = stance.boutRounds > 0;
  if (bout === "amnesia") stance.reflex = Reflex.LoseTurn;
  else if (bout === "disability") who.handicap += DISABILITY_DICE;
  else if (bout === "phobia") who.dread = 1;
  else if (bout === "mania") who.handicap = 1;
  else if (bout === "faint") {
    fall(who, Status.Unconscious, "unconscious");
    dropOut(fight, fighter);
  } else {
    letGo(fight, fighter);
    loseFocus(fighter);
  }
}

export function endBout(fight: Fight, fighter: Fighter): void {
  const { who, stance, body } = fighter;
  if (stance.madness === Madness.Disabled) who.handicap -= DISABILITY_DICE;
  const wakes = stance.madness === Madness.Fainted && body.status === Status.Unconscious;
  if (wakes) body.status = Status.Up;
  if (fighter.isUp) fight.witness?.({ type: "bout ends", who: fighter.name });
  if (wakes) fight.muster();
  stance.madness = Madness.None;
  who.mind.inBout = false;
}
