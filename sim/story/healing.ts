import { Status } from "../character/body.js";
import type { Character } from "../character/character.js";
import { attempt } from "../character/luck.js";
import { d } from "../dice/dice.js";
import { CheckTable, isSuccess, Level } from "../dice/levels.js";
import { HOURS_A_DAY } from "../sanity/time.js";
import type { Actor } from "./actor.js";

const enum Week {
  Wasted,
  Good,
  Extreme,
}

const HOURS_A_WEEK = 7 * HOURS_A_DAY;
const weeks = new CheckTable((level) =>
  level >= Level.Extreme ? Week.Extreme : isSuccess(level) ? Week.Good : Week.Wasted,
);
const [D3, TWO_D3] = [d(1, 3), d(2, 3)];

/** A point a day, or a check a week with a major wound; and a magic point an hour. Odd hours add up over rests. */
export function heal(actor: Actor, hours: number): void {
  if (!actor.isInStory) return;
  const { who } = actor;
  const { body, sheet } = who;
  // It is now too late for First Aid.
  body.injuries = 0;
  who.mp = Math.min(sheet.mp, who.mp + hours);
  if (body.majorWound && !actor.mendingMajorWound) actor.mending = 0;
  actor.mending += hours;
  for (; body.majorWound && actor.mending >= HOURS_A_WEEK; actor.mending -= HOURS_A_WEEK) convalesce(who);
  actor.mendingMajorWound = body.majorWound;
  if (body.majorWound) return;
  const days = Math.floor(actor.mending / HOURS_A_DAY);
  if (days > 0 && body.hp < sheet.hp) regain(who, days, false);
  actor.mending = body.hp === sheet.hp ? 0 : actor.mending - days * HOURS_A_DAY;
}

/** Ruling: "regaining half one's hit points" is healing up to half the maximum, or past it. */
function convalesce(who: Character): void {
  const { body, sheet, streams, stage } = who;
  stage.witness?.({ type: "convalesces", who: who.name });
  const week: Week = attempt(who, streams.for("con"), weeks.at(sheet.con.value), 0);
  if (week === Week.Wasted) return;
  regain(who, stage.chance.roll(streams.for("healing"), week === Week.Extreme ? TWO_D3 : D3), true);
  if (week !== Week.Extreme && 2 * body.hp < sheet.hp) return;
  body.majorWound = false;
  stage.witness?.({ type: "wound closes", who: who.name });
}

function regain(who: Character, points: number, weekly: boolean): void {
  const { body, sheet, stage } = who;
  const gain = Math.min(points, sheet.hp - body.hp);
  body.hp += gain;
  stage.witness?.({ type: "heals", who: who.name, gain, hp: body.hp, weekly });
  if (body.status === Status.Up) return;
  body.status = Status.Up;
  stage.witness?.({ type: "comes round", who: who.name });
}
