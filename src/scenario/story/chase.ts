import type { StoryChase } from "../../../sim/scenario/story.js";
import type { Player } from "../cast/cast.js";
import { buildChase } from "../kinds/chase.js";
import { stated } from "../schema/stated.js";
import type { Pursued } from "./fight.js";
import type { WrittenScene } from "./scene-schema.js";
import {
  asDirected,
  carriedOf,
  isInvestigator,
  isWrittenIn,
  linkIn,
  partyIn,
  withAllies,
  withTactics,
} from "./telling.js";
import type { Company, Draft, Telling } from "./telling.js";

/** The party runs, unless it is named as the pursuers or the quarry alone is written out. */
export function ourRoleIn({ quarry, pursuers }: WrittenScene): StoryChase["ours"] {
  return pursuers?.length === 0 || (quarry?.length && !pursuers) ? "pursuers" : "quarry";
}

/** Ruling: in a story with fights, a standing plan is for those, and a chase follows only the orders written for it. */
function onTheRun(player: Player, side: StoryChase["ours"], { hasFights }: Telling): Player {
  if (!hasFights) return player;
  return withTactics(player, {
    plan: [],
    aim: false,
    waitFor: undefined,
    ...(side === "quarry" && { fleeAtHp: undefined }),
  });
}

/** `fight` is the company of the scene before, where that was a fight. */
export function buildStoryChase(
  draft: Draft,
  fight: Company | undefined,
  telling: Telling,
): { scene: StoryChase; company: Pursued } {
  const { written, lists, place, time } = draft;
  const role = ourRoleIn(written);
  const otherRole = role === "quarry" ? "pursuers" : "quarry";
  const party = partyIn(draft, telling);
  const link = linkIn(written, telling.party);
  const follows = fight !== undefined && link !== "everyone" && fight.ours.some((one) => party.includes(one));
  const stays = (one: Player): boolean => party.includes(one) || !isInvestigator(one, telling);
  const ours = withAllies(follows ? fight.ours.filter(stays) : party, draft);
  const theirs = lists.get(otherRole) ?? fight?.theirs.filter(({ combatant }) => !combatant.helpless) ?? [];
  const { track } = written;
  if (!track) place.at("track").refuse('a chase needs a track. Add "track: { length: 10 }".');
  if (theirs.length === 0)
    place.at(otherRole).refuse(`list the ${otherRole}: only a chase straight after a fight can leave them out.`);
  if (!fight && link === "follows")
    place.at("who").refuse("only a chase straight after a fight can be for those who fled. Take this out.");
  place.findings.settle();
  const directed = (players: readonly Player[], side: StoryChase["ours"]): Player[] =>
    players.map((one) => asDirected(isWrittenIn(draft, one) ? one : onTheRun(one, side, telling), draft, telling));
  const [quarry, pursuers] = role === "quarry" ? [ours, theirs] : [theirs, ours];
  const sides = { quarry: directed(quarry, "quarry"), pursuers: directed(pursuers, "pursuers") };
  const scene: StoryChase = {
    kind: "chase",
    ...stated({ title: written.title ?? written.name }),
    time,
    follows,
    carried: carriedOf([...ours, ...theirs], fight, telling),
    onDefeat: written.onDefeat ?? "taken",
    ours: role,
    ...buildChase({ maxRounds: telling.maxRounds, style: telling.style, ...written, track: track! }, sides, place),
  };
  const seen = follows ? fight.theirs.map(({ name }) => name) : [];
  return { scene, company: { ours, theirs, weRan: role === "quarry", seen } };
}
