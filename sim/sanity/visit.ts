import { isDown } from "../character/body.js";
import type { Character } from "../character/character.js";
import { Stream } from "../dice/chance.js";
import { fixed } from "../dice/dice.js";
import { Difficulty, difficultyNamed } from "../dice/levels.js";
import type { Happening } from "../scenario/sanity.js";
import { attemptHaunted, isHaunted, needsAnalysis, phobiaHinders, soothe } from "./madness.js";
import { closeChapter, helpOneself, regain, takeCare } from "./recovery.js";
import { canBeShaken, Horror, Shaken, shock } from "./shock.js";

/** What one written event does to one character. A bout that it brings is left under way, for `sumUpBout`. */
export interface Visit {
  readonly who: Character;
  readonly play: () => void;
}

/** Finds a character by name. */
export type Cast = (name: string) => Character;

type Of<Type> = Extract<Happening, { type: Type }>;

const UNREALITY = new Horror({ passed: fixed(0), failed: fixed(1) }, false);

export function visitOf(happening: Happening, who: Character, cast: Cast): Visit {
  const tell = (): void => who.stage.witness?.({ type: "befalls", who: who.name, happening });
  const play = playOf(happening, who, cast, tell);
  const playIfInsane = (): void => {
    if (who.mind.isInsane) play();
  };
  return { who, play: happening.onlyInsane ? playIfInsane : play };
}

function playOf(happening: Happening, who: Character, cast: Cast, tell: () => void): () => void {
  const told = (play: () => void) => (): void => {
    tell();
    play();
  };
  switch (happening.type) {
    case "shock":
      return shockOf(happening, who, tell);
    case "reality check":
      return () => {
        if (isHaunted(who)) face(who, UNREALITY, tell);
      };
    case "check":
      return told(checkOf(happening, who));
    case "psychoanalysis":
      return analysisOf(happening, who, cast, tell);
    case "award":
      return told(() => regain(who, happening.gain));
    case "self-help":
      return told(() => helpOneself(who, happening.keyConnection));
    case "care":
      return told(() => takeCare(who, happening.care));
    case "chapter ends":
      return told(() => closeChapter(who));
  }
}

function face(who: Character, horror: Horror, tell: () => void): void {
  if (who.stage.witness) tell();
  if (shock(who, horror) & Shaken.Bout) who.mind.inBout = true;
}

function shockOf({ loss, mythos, creature }: Of<"shock">, who: Character, tell: () => void): () => void {
  if (!canBeShaken(who.spec)) return () => undefined;
  const horror = new Horror(loss, mythos, creature === undefined ? undefined : who.mind.familiarityWith(creature));
  return () => face(who, horror, tell);
}

function checkOf({ skill, difficulty, trigger }: Of<"check">, who: Character): () => void {
  const rating = who.sheet.rating(skill);
  const stream = who.streams.for(skill);
  const needed = difficultyNamed(difficulty);
  const hinders = phobiaHinders(skill);
  return () => {
    if (!attemptHaunted(who, stream, rating, needed, trigger, hinders)) who.mind.checksFailed++;
  };
}

function analysisOf({ by, trigger }: Of<"psychoanalysis">, who: Character, cast: Cast, tell: () => void): () => void {
  const analyst = typeof by === "string" ? cast(by) : undefined;
  const rating = analyst ? analyst.sheet.rating("psychoanalysis") : who.sheet.rating(by);
  const stream = analyst?.streams.for("psychoanalysis") ?? new Stream("The analyst", "psychoanalysis");
  return () => {
    if (!needsAnalysis(who) || (analyst && (isDown(analyst.body.status) || analyst.mind.san === 0))) return;
    tell();
    const passed = analyst
      ? attemptHaunted(analyst, stream, rating, Difficulty.Regular, trigger, true)
      : who.stage.chance.check(stream, rating.passes, 0) === 1;
    if (passed) soothe(who);
  };
}
