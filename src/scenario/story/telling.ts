import type { Ruleset } from "../../../sim/scenario/switches.js";
import type { Style, Tactics } from "../../../sim/scenario/tactics.js";
import { nameKey } from "../../text/keys.js";
import type { CastList, Player } from "../cast/cast.js";
import { buildTactics, tacticsOf } from "../cast/tactics.js";
import type { Place } from "../source/place.js";
import { findPeople } from "../timeline/happening.js";
import type { WrittenScene } from "./scene-schema.js";

/** What holds for every scene of a story. */
export interface Telling {
  readonly party: readonly Player[];
  /** Everyone in any scene. */
  readonly names: readonly string[];
  readonly rules: Ruleset;
  readonly maxRounds: number | undefined;
  readonly style: Style | undefined;
  readonly hasFights: boolean;
}

/** One scene as written, with the members of each of its lists. */
export interface Draft {
  readonly written: WrittenScene;
  readonly lists: ReadonlyMap<string, readonly Player[]>;
  readonly place: Place;
  readonly time: number;
  /** The next scene is a chase. */
  readonly leadsToChase?: boolean;
}

/** Who was in a fight or chase, each with its usual tactics, for the scene that follows from it. */
export interface Company {
  readonly ours: readonly Player[];
  readonly theirs: readonly Player[];
}

/** The lists of combatants that a scene has written out. `at` is its place among the scenes. */
export function listsOf(written: WrittenScene, at: number, ourSide: string | undefined): CastList[] {
  const own = (["foes", "allies", "quarry", "pursuers"] as const).map((name) => ({
    name,
    path: [name],
    entries: written[name] ?? [],
  }));
  const sides = [...(written.sides ?? [])].map(([name, entries]) => ({ name, path: ["sides", name], entries }));
  return [...own, ...sides]
    .filter(({ entries }) => entries.length > 0)
    .map(({ name, path, entries }) => ({
      name: name === ourSide ? "allies" : name,
      path: ["scenes", at, ...path],
      entries,
      heroes: false,
      scene: at,
    }));
}

/** A `who` that is one word for how the scene stands to the one before. */
export function linkIn({ who = [] }: WrittenScene, party: readonly Player[]): "follows" | "everyone" | undefined {
  const word = who.length === 1 ? nameKey(who[0]!) : "";
  if (party.some(({ name }) => nameKey(name) === word)) return undefined;
  if (["fled", "caught"].includes(word)) return "follows";
  return ["everyone", "all", "party"].includes(word) ? "everyone" : undefined;
}

/** Those of the party whom a scene is for. */
export function partyIn({ written, place }: Draft, { party }: Telling): readonly Player[] {
  if (written.who === undefined || linkIn(written, party)) return party;
  const specs = party.map(({ combatant }) => combatant);
  const names = findPeople(written.who, specs, place.at("who"));
  place.findings.settle();
  return party.filter(({ name }) => names.includes(name));
}

/** The party's side, with those whom the scene adds to it. One who is written out again takes its own place. */
export function withAllies(known: readonly Player[], { lists }: Draft): Player[] {
  const allies = lists.get("allies") ?? [];
  return [...known.filter(({ name }) => !allies.some((ally) => ally.name === name)), ...allies];
}

/** Whether this scene has one written out. */
export function isWrittenIn({ lists }: Draft, player: Player): boolean {
  return [...lists.values()].some((players) => players.includes(player));
}

export function isInvestigator({ name }: Player, { party }: Telling): boolean {
  return party.some((one) => one.name === name);
}

/** Those outside the party who are the very beings of the scene before: the same in all but tactics. */
export function carriedOf(players: readonly Player[], before: Company | undefined, telling: Telling): string[] {
  const essence = ({ combatant }: Player): string => JSON.stringify({ ...combatant, tactics: null });
  const known = new Set([...(before?.ours ?? []), ...(before?.theirs ?? [])].map(essence));
  return players.filter((one) => !isInvestigator(one, telling) && known.has(essence(one))).map(({ name }) => name);
}

export function withTactics(player: Player, change: Partial<Tactics>): Player {
  const { combatant } = player;
  // It counts as stated, so that no style changes it back.
  const entry = { ...player.entry, tactics: { ...player.entry.tactics, ...change, plan: player.entry.tactics?.plan } };
  return { ...player, entry, combatant: { ...combatant, tactics: { ...combatant.tactics, ...change } } };
}

/** An investigator with the scene's `tactics` laid over its own. */
export function asDirected(player: Player, { written, place }: Draft, telling: Telling): Player {
  if (!written.tactics || !isInvestigator(player, telling)) return player;
  const tactics = tacticsOf({ tactics: written.tactics });
  if (tactics.luckLimit !== undefined)
    place
      .at("tactics", "luckLimit")
      .refuse("this holds for the whole story. Put it in the investigator's own tactics.");
  const built = buildTactics(
    tactics,
    player.combatant,
    { names: telling.names, rulebook: player.rulebook },
    place.named(player.name).at("tactics"),
  );
  const fields = Object.keys(tactics) as (keyof typeof tactics)[];
  return withTactics(player, Object.fromEntries(fields.map((field) => [field, built[field]])));
}
