import { playScript, slotsOf } from "../../support/scripted.js";

/** Ada, with SAN 60 and INT 60, through these events from day 1. */
export function timeline(events, ada = {}, top = {}) {
  const [first, ...rest] = events;
  const investigators = [{ name: "Ada", pow: 60, int: 60, ...ada }];
  return { kind: "sanity", investigators, events: [{ day: 1, ...first }, ...rest], ...top };
}

/** Plays them to the end on exactly these dice, and gives Ada's metrics and mind. */
export function play(events, script, ada = {}, top = {}) {
  const played = playScript(timeline(events, ada, top), script);
  if (!played.ended) throw new Error(`The script has no answer to ${JSON.stringify(played.next)}`);
  const own = Object.entries(played.metrics).filter(([name]) => name.endsWith(".Ada"));
  const metrics = Object.fromEntries(own.map(([name, value]) => [name.split(".")[0], value]));
  const [who] = played.game.scene.characters;
  return { ...played, ada: metrics, mind: { ...slotsOf(who), isInsane: who.isInsane } };
}

/** Percentile rolls. */
export const [PASS, FAIL] = [1, 95];
/** Lots for a bout's form. */
export const [AMNESIA, PHOBIA, MANIA] = [0, 8, 9];

/** An event that costs so much whatever the roll, short of a fumble. */
export const losing = (loss, more = {}) => ({ loss: `${loss}/${loss}`, ...more });
/** The dice by which `losing(5)` brings temporary insanity. */
export const maddened = (hours, bout = AMNESIA) => [FAIL, PASS, hours, bout];
