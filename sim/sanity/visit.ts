import { Stream } from "../dice/chance.js";
import { fixed } from "../dice/dice.js";
import { difficultyNamed, isSuccess, levelOf } from "../dice/levels.js";
import { Rollable } from "../dice/rollable.js";
import type { Character } from "../rules/character.js";
import { BY_SUCCESS, purposeOf, type SkillCheck } from "../rules/check.js";
import { isHaunted, loseSight, meet, objectsOf, soothe } from "../rules/obsession.js";
import { canBeShaken, Horror, Shaken, shock } from "../rules/sanity.js";
import type { Happening, Trigger } from "../scenario/sanity.js";
import { CHECKS_FAILED, INDEFINITE, SAN, STATUS } from "../state/slots.js";
import { isGone, Status } from "../state/values.js";
import { castingOf, lessonOf, readingOf } from "./lore.js";
import { closeChapter, helpOneself, regain, takeCare } from "./recovery.js";

type Of<Type> = Extract<Happening, { type: Type }>;

const UNREALITY = new Horror({ passed: fixed(0), failed: fixed(1) }, false);

/** What befalls even one who is unconscious, or has run off. */
const NEED_NO_PRESENCE = new Set<Happening["type"]>(["award", "care", "chapter ends"]);

/** What one written event does to one character. */
export class Visit {
  /** Most events are shocks, and where nobody is told of them they are played without a further call. */
  private readonly horror: Horror | undefined;
  private readonly onlyInsane: boolean;
  private readonly act: () => void;

  constructor(
    readonly happening: Happening,
    readonly who: Character,
  ) {
    const isBare = happening.type === "shock" && !happening.learn && who.witness === undefined;
    this.horror = isBare ? horrorOf(happening, who) : undefined;
    this.onlyInsane = happening.onlyInsane;
    this.act = this.actOf(happening);
  }

  /**
   * Nothing more befalls the dead and the permanently insane. A bout that it brings is left under way. False for a shock
   * that has left one as it found it.
   */
  play(): boolean {
    const { who, horror } = this;
    const { state } = who;
    if (state[SAN] === 0 || (state[STATUS] !== Status.Up && this.passesBy) || (this.onlyInsane && !who.isInsane))
      return true;
    if (horror !== undefined) return shock(who, horror) !== Shaken.Untouched;
    this.act();
    return true;
  }

  /** For one who is not up. */
  private get passesBy(): boolean {
    return isGone(this.who.status) || !NEED_NO_PRESENCE.has(this.happening.type);
  }

  private tell(happening = this.happening): void {
    this.who.witness?.({ type: "befalls", who: this.who.name, happening });
  }

  private actOf(happening: Happening): () => void {
    const { who } = this;
    const told = (act: () => void) => (): void => {
      this.tell();
      act();
    };
    switch (happening.type) {
      case "shock": {
        const horror = horrorOf(happening, who);
        if (happening.learn) return told(lessonOf(happening.learn, who, horror));
        return horror ? told(() => shock(who, horror)) : () => undefined;
      }
      case "learning":
        return told(lessonOf(happening.learn, who, undefined));
      case "tome":
        return readingOf(happening, who, (study) => who.witness && this.tell({ ...happening, study }));
      case "casting":
        return told(castingOf(happening, who));
      case "reality check": {
        const doubt = told(() => shock(who, UNREALITY));
        return () => (isHaunted(who) ? doubt() : undefined);
      }
      case "check":
        return told(checkOf(happening, who));
      case "psychoanalysis":
        return analysisOf(happening, who, () => this.tell());
      case "award": {
        const gain = new Rollable(happening.gain);
        return told(() => regain(who, gain));
      }
      case "self-help":
        return told(() => helpOneself(who, happening.keyConnection));
      case "care":
        return told(() => takeCare(who, happening.care));
      case "chapter ends":
        return told(() => closeChapter(who));
    }
  }
}

function horrorOf({ loss, mythos, creature }: Of<"shock">, { trial, spec }: Character): Horror | undefined {
  if (!canBeShaken(spec)) return undefined;
  return new Horror(loss, mythos, creature === undefined ? undefined : trial.familiarity(creature));
}

/** A check made while the object of a phobia or a mania may be present. */
function passesHaunted(check: SkillCheck, trigger: Trigger | undefined): boolean {
  const { who } = check;
  if (trigger === undefined || !isHaunted(who)) return check.passes();
  meet(who, objectsOf(trigger));
  const passed = check.passes();
  loseSight(who);
  return passed;
}

function checkOf({ skill, difficulty, trigger }: Of<"check">, who: Character): () => void {
  const check = who.check(skill, purposeOf(skill));
  const needed = difficultyNamed(difficulty);
  return () => void (who.state[CHECKS_FAILED] += +!passesHaunted(check.at(needed), trigger));
}

/** It reaches the temporarily insane alone. */
function analysisOf({ by, trigger }: Of<"psychoanalysis">, who: Character, tell: () => void): () => void {
  const check = typeof by === "string" ? who.scene.characterNamed(by).check("psychoanalysis") : undefined;
  const outsider = { stream: new Stream("The analyst", "psychoanalysis"), skill: Number(by), difficulty: 0, dice: 0 };
  return () => {
    if (!isHaunted(who) || who.state[INDEFINITE] !== 0) return;
    if (check && (!check.who.isUp || check.who.state[SAN] === 0)) return;
    tell();
    const passed = check
      ? passesHaunted(check.against(who), trigger)
      : isSuccess(levelOf(who.chance.check(outsider, BY_SUCCESS), outsider.skill));
    if (passed) soothe(who);
  };
}
