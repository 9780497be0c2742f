import type { StoryFight } from "../../../sim/scenario/story.js";
import { nameKey } from "../../text/keys.js";
import type { Player } from "../cast/cast.js";
import { buildCombat, PARTY_NAMES } from "../kinds/combat.js";
import { stated } from "../schema/stated.js";
import type { WrittenScene } from "./scene-schema.js";
import { asDirected, carriedOf, isWrittenIn, linkIn, partyIn, withAllies, withTactics } from "./telling.js";
import type { Company, Draft, Telling } from "./telling.js";

/** The chase before a fight. */
export interface Pursued extends Company {
  readonly weRan: boolean;
  /** Those whom the party saw in the fight before that. */
  readonly seen: readonly string[];
}

/** The one of `sides` that the party is on: by its name, or by its being empty. */
export function ourSideIn({ sides = new Map() }: WrittenScene): string | undefined {
  const names = [...sides.keys()];
  return names.find((name) => PARTY_NAMES.includes(nameKey(name))) ?? names.find((name) => !sides.get(name)?.length);
}

function writtenFoes({ lists }: Draft): Player[] {
  return [...lists].flatMap(([name, players]) => (name === "allies" ? [] : players));
}

/** Whether a fight is that of those caught in the chase before: it says so, or it has no foes but that chase's. */
export function isForTheCaught(draft: Draft, chase: Company, telling: Telling): boolean {
  const link = linkIn(draft.written, telling.party);
  if (link) return link === "follows";
  const ran = ({ name }: Player): boolean => [...chase.ours, ...chase.theirs].some((one) => one.name === name);
  return partyIn(draft, telling).some(ran) && writtenFoes(draft).every(ran);
}

function sidesOf(draft: Draft, ours: readonly Player[], chase: Company | undefined): Map<string, readonly Player[]> {
  const { written, lists, place } = draft;
  const ourName = ourSideIn(written) ?? "party";
  if (written.foes && written.sides) place.at("foes").refuse('this scene has "sides" too. Make the foes one of them.');
  const names = [...new Set([...(written.sides?.has(ourName) ? [] : [ourName]), ...(written.sides?.keys() ?? [])])];
  if (names.length === 1) names.push("foes");
  const sideOf = (name: string): readonly Player[] =>
    name === ourName ? ours : (lists.get(name) ?? (names.length === 2 ? chase?.theirs : undefined) ?? []);
  for (const name of names.filter((one) => sideOf(one).length === 0))
    place
      .at(...(written.sides ? ["sides", name] : ["foes"]))
      .refuse("there is nobody to fight. List the foes: only a fight straight after a chase can leave them out.");
  place.findings.settle();
  return new Map(names.map((name) => [name, sideOf(name)]));
}

/** Ruling: the caught are cornered, and flee no more unless the scene's own tactics say so. */
function cornered(player: Player): Player {
  const plan = player.combatant.tactics.plan.filter(({ action }) => action.do !== "flee");
  return withTactics(player, { fleeAtHp: undefined, retreat: "never", plan });
}

/** A standing order to work on a check is for the scenes that have one. */
function withoutCheck(player: Player): Player {
  return withTactics(player, { plan: player.combatant.tactics.plan.filter(({ action }) => action.do !== "check") });
}

/** One who goes on from the scene before has arrived already. */
function present(player: Player): Player {
  const { arrives: _arrives, ...combatant } = player.combatant;
  return { ...player, combatant };
}

export function buildFight(
  draft: Draft,
  chase: Pursued | undefined,
  telling: Telling,
): { scene: StoryFight; company: Company } {
  const { written, place, time } = draft;
  const follows = chase !== undefined && isForTheCaught(draft, chase, telling);
  if (!chase && linkIn(written, telling.party) === "follows")
    place.at("who").refuse("only a fight straight after a chase can be for the caught. Take this out.");
  const ours = withAllies(follows ? chase.ours : partyIn(draft, telling), draft);
  const sides = sidesOf(draft, ours, chase);
  const ourName = ourSideIn(written) ?? "party";
  const everyone = [...sides.values()].flat();
  const carried = carriedOf(everyone, chase, telling);
  const cast = [...sides].map(([side, players]) => {
    const works = [...(written.goals ?? [])].some(([name, goal]) => nameKey(name) === nameKey(side) && goal.check);
    const isCaught = follows && (side === ourName) === chase.weRan;
    return players
      .map((one) => (works || isWrittenIn(draft, one) ? one : withoutCheck(one)))
      .map((one) => (carried.includes(one.name) ? present(one) : one))
      .map((one) => asDirected(isCaught ? cornered(one) : one, draft, telling));
  });
  const theirs = everyone.filter((one) => !ours.includes(one));
  const scene: StoryFight = {
    kind: "combat",
    ...stated({ title: written.title ?? written.name }),
    time,
    follows,
    carried,
    onDefeat: written.onDefeat ?? "taken",
    ours: [...sides.keys()].indexOf(ourName),
    seen: follows && theirs.every(({ name }) => chase.seen.includes(name)),
    ...buildCombat(
      { maxRounds: telling.maxRounds, style: telling.style, leadsToChase: draft.leadsToChase, ...written },
      [...sides.keys()],
      cast,
      place,
    ),
  };
  return { scene, company: { ours, theirs } };
}
