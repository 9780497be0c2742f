import type { Character } from "../character/character.js";
import { passesCheck } from "../character/named-check.js";
import type { Rating } from "../character/sheet.js";
import type { Stream } from "../dice/chance.js";
import type { Difficulty } from "../dice/levels.js";
import type { Trigger } from "../scenario/sanity.js";
import { BOUTS } from "../events/sanity.js";

/** Rolls what form a bout takes. A phobia or mania is kept for good. */
export function drawBout(who: Character): (typeof BOUTS)[number] {
  const bout = BOUTS[who.stage.chance.lot(who.streams.madness, BOUTS.length)]!;
  if (bout === "phobia") who.mind.phobias++;
  else if (bout === "mania") who.mind.manias++;
  return bout;
}

/** In a timeline a bout is over before the next event. */
export function sumUpBout(who: Character): void {
  if (!who.mind.inBout) return;
  const bout = drawBout(who);
  who.mind.inBout = false;
  who.stage.witness?.({ type: "bout summed up", who: who.name, bout });
}

/** Only the insane hallucinate, and are ruled by their phobias and manias. */
export function isHaunted({ mind }: Character): boolean {
  return mind.isInsane && !mind.soothed;
}

const UNHINDERED_BY_PHOBIA = new Set(
  "brawl,axe,sword,spear,dodge,throw,bow,handgun,rifle/shotgun,submachine gun,machine gun,climb,jump,swim".split(","),
);

/** A phobia spares fighting and moving. */
export function phobiaHinders(skill: string): boolean {
  return !UNHINDERED_BY_PHOBIA.has(skill);
}

/** A skill roll, with a penalty die for a mania whose object is present, and one for a phobia's where that `hinders`. */
export function attemptHaunted(
  who: Character,
  stream: Stream,
  rating: Rating,
  difficulty: Difficulty,
  trigger: Trigger | undefined,
  hinders: boolean,
): boolean {
  const gripped = trigger !== undefined && isHaunted(who);
  const phobia = gripped && hinders && trigger !== "mania" && who.mind.phobias > 0;
  const mania = gripped && trigger !== "phobia" && who.mind.manias > 0;
  if (phobia || mania) who.stage.witness?.({ type: "triggered", who: who.name, phobia, mania });
  return passesCheck(who, stream, rating, difficulty, 0 - Number(phobia) - Number(mania));
}

/** Psychoanalysis reaches the temporarily insane alone. */
export function needsAnalysis(who: Character): boolean {
  return isHaunted(who) && !who.mind.indefinite;
}

/** Ruling: the relief lasts until the next bout. */
export function soothe(who: Character): void {
  who.mind.soothed = true;
  who.stage.witness?.({ type: "soothed", who: who.name });
}
