import { mayFlee } from "../../../sim/combat/features.js";
import type { Combatant } from "../../../sim/scenario/combatant.js";
import type { Scene, StoryChase, StoryFight } from "../../../sim/scenario/story.js";
import type { Player } from "../cast/cast.js";
import { checkChaseTactics } from "../cast/chase-tactics.js";
import { warnOfIdleTactics } from "../cast/idle-tactics.js";
import type { Finding, Findings, Place } from "../source/place.js";
import type { Telling } from "./telling.js";

export function warnIfNobodyFlees(fight: StoryFight, chase: StoryChase, place: Place): void {
  const runners = fight.sides.filter((_, at) => (at === fight.ours) === (chase.ours === "quarry"));
  const isNew = chase.ours === "pursuers" && chase.quarry.some(({ name }) => !chase.carried.includes(name));
  if (
    !chase.follows ||
    isNew ||
    runners.some(({ members, goal }) => members.some(mayFlee) || (goal && "check" in goal))
  )
    return;
  place.warn(
    'this chase is for those who flee the fight before, and nobody\'s tactics flee it. Give them "fleeAtHp"; or, for a chase that all of the party run, add "who: everyone".',
  );
}

/** The warnings that `check` gives, kept out of the findings. */
function warningsOf({ warnings }: Findings, check: () => void): Finding[] {
  const earlier = [...warnings];
  warnings.clear();
  check();
  const found = [...warnings.values()];
  warnings.clear();
  for (const [text, warning] of earlier) warnings.set(text, warning);
  return found;
}

function inCommon([first = [], ...others]: readonly Finding[][]): Finding[] {
  return first.filter((warning) => others.every((other) => other.some(({ text }) => text === warning.text)));
}

/** Warns of a tactic or weapon only where none of the scenes that one is in has a use for it. */
export function checkTactics(player: Player, scenes: readonly Scene[], { rules }: Telling): void {
  const { findings } = player.place;
  const own = ({ name }: Combatant): boolean => name === player.name;
  const fights = scenes.flatMap((scene) => (scene.kind === "combat" ? scene : []));
  const inFights = fights.map((fight) => warningsOf(findings, () => warnOfIdleTactics(fight, rules, [player])));
  const inChases = scenes.flatMap((chase) => {
    const combatant = chase.kind === "chase" && [...chase.quarry, ...chase.pursuers].find(own);
    return combatant ? [warningsOf(findings, () => checkChaseTactics(chase, rules, [{ ...player, combatant }]))] : [];
  });
  if (fights.some(({ sides }) => sides.some(({ members }) => members.find(own)?.tactics.defend === "best")))
    player.place.at("tactics", "defend").refuse('a story cannot play "best". Use dodge or fight-back.');
  for (const warning of inCommon(fights.length > 0 ? inFights : inChases)) findings.warnings.set(warning.text, warning);
}
