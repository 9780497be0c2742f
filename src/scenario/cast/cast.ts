import { LIMITS } from "../../../sim/limits.js";
import type { Combatant } from "../../../sim/scenario/combatant.js";
import { quote } from "../../../sim/suggest.js";
import { nameKey, type Key } from "../../text/keys.js";
import type { Edit } from "../edit/edit.js";
import { Rulebook, type Owner } from "../effects/rulebook.js";
import type { RuleList, Stage } from "../effects/stages.js";
import type { Entry } from "../schema/entry-schema.js";
import type { Place } from "../source/place.js";
import { buildBody, buildCombatant, entriesOf, isHero, skillsUsedBy, type Member } from "./combatant.js";
import { editCounts, editMembers, type Listed, type Numbered } from "./edit-cast.js";
import { groupsOf, type Group } from "./groups.js";
import type { ImportedFiles } from "./imported-files.js";

/** A list of combatants in a scenario file: a side, the investigators, the quarry. */
export interface CastList {
  /** What a path calls all of its members. */
  readonly name: string;
  /** Where it stands in the file. */
  readonly path: readonly Key[];
  readonly entries: readonly Entry[];
  /** Whether its members are investigators unless they say otherwise. */
  readonly heroes: boolean;
  /** For those who can be replaced: what the file says of it for all. */
  readonly players?: { readonly replace?: boolean };
  /** In a story, the one scene that it is in. Names may recur in other scenes, and are numbered afresh there. */
  readonly scene?: number;
}

/** A finished combatant, with what was written for it and where. */
export interface Player extends Member {
  readonly combatant: Combatant;
  readonly rulebook: Rulebook;
  readonly group: Group;
}

export interface CastRequest {
  readonly lists: readonly CastList[];
  /** Skills that the scenario's own checks name. */
  readonly usedSkills: readonly string[];
  /** Those that are not to the file's own fields. */
  readonly edits: readonly Edit[];
  /** The file's own fields, for "did you mean". */
  readonly fieldNames: readonly string[];
  readonly files: ImportedFiles;
  readonly ruleLists: readonly RuleList[];
  readonly stages: readonly Stage[];
  readonly isStory: boolean;
  readonly isPulp: boolean;
}

/** The members of each list, in order: drawn from the catalogue and sheets, numbered, edited and checked. */
export function buildCast(request: CastRequest, root: Place): { cast: Player[][]; rulebook: Rulebook } {
  const { lists, usedSkills, edits, fieldNames, files, ruleLists, stages, isStory, isPulp } = request;
  const written = lists.flatMap(({ name, path, entries, scene, heroes }, index) =>
    entries.flatMap((entry, at) =>
      groupsOf(entry, files, root.at(...path, at)).map((group): Listed => ({
        ...group,
        list: index,
        listName: name,
        scene,
        isPulpHero: isPulp && isHero(group.entry, heroes),
      })),
    ),
  );
  root.findings.settle();
  const { groups, rest } = editCounts(written, edits);
  checkSize(groups, lists, root);
  const numbered = numberByScene(groups);
  root.findings.settle();
  const members = editMembers(numbered, groups, rest, { fieldNames, files: files.rules }, root);
  root.findings.settle();
  const names = members.map(({ name }) => name);
  const used = new Set([
    ...usedSkills,
    ...groups.flatMap(({ entry, importedSkills }) => [...importedSkills, ...skillsUsedBy(entry)]),
  ]);
  const bodies = members.map((member) => buildBody(member, lists[member.group.list]!.heroes));
  const owners = members.map((member, at): Owner => {
    const { scene } = member.group;
    return { ...bodies[at]!.body, ...entriesOf(member), stages: scene === undefined ? stages : stages.slice(scene) };
  });
  const rulebook = new Rulebook(ruleLists, owners, root);
  const setting = { names, rulebook, isPulp, usedSkills: [...used, ...rulebook.usedSkills] };
  const players = members.map((member, at) => {
    const { scene } = member.group;
    const isFight = (scene !== undefined || !isStory) && stages[scene ?? 0]!.kind === "combat";
    if (!isFight) refuseWhatNeedsFight(member);
    const combatant = buildCombatant(member, bodies[at]!, owners[at]!, setting);
    const replace = replaces(member, lists[member.group.list]!);
    return { ...member, rulebook, combatant: replace === undefined ? combatant : { ...combatant, replace } };
  });
  return { cast: lists.map((_, index) => players.filter(({ group }) => group.list === index)), rulebook };
}

function replaces({ entry, place }: Member, { players }: CastList): boolean | undefined {
  if (players) return entry.replace ?? players.replace;
  if (entry.replace)
    place.at("replace").warn("this changes nothing: only a timeline's investigators and a story's party are replaced.");
  return undefined;
}

function refuseWhatNeedsFight({ entry, place }: Member): void {
  if (entry.arrives !== undefined) place.at("arrives").refuse("only one who is written into a fight can arrive late.");
  if (entry.now?.heldBy !== undefined)
    place.at("now", "heldBy").refuse("only one who is written into a fight can start it held.");
}

function checkSize(groups: readonly Listed[], lists: readonly CastList[], root: Place): void {
  let total = 0;
  for (const { entry, place } of groups) {
    total += entry.count ?? 1;
    if (total <= LIMITS.combatants) continue;
    place
      .at("count")
      .coded({ code: "tooMany", most: LIMITS.combatants })
      .refuse(`this takes the scenario past the limit of ${LIMITS.combatants} combatants.`);
    throw root.findings.refusal();
  }
  lists.forEach(({ name, path }, index) => {
    const own = groups.filter(({ list }) => list === index);
    if (own.some(({ entry }) => entry.count !== 0)) return;
    (own.at(-1)?.place.at("count") ?? root.at(...path))
      .coded({ code: "emptySide" })
      .refuse(`${quote(name)} has nobody in it. It needs at least one combatant.`);
  });
}

/** Each scene's are numbered after those who are in every scene, and may not take their names. */
function numberByScene(groups: readonly Listed[]): Numbered[] {
  return [...new Set(groups.map(({ scene }) => scene))].flatMap((scene) =>
    number(groups.filter((group) => group.scene === undefined || group.scene === scene)).filter(
      ({ group }) => group.scene === scene,
    ),
  );
}

function number(groups: readonly Listed[]): Numbered[] {
  const reached = new Map<string, number>();
  const taken = new Set<string>();
  return groups.flatMap((group) => {
    const { name, creature, entry, place, powers } = group;
    const key = nameKey(name);
    const count = entry.count ?? (isRepeated(group, groups) ? 1 : undefined);
    const before = reached.get(key) ?? 0;
    reached.set(key, before + (count ?? 0));
    const names = count === undefined ? [name] : Array.from({ length: count }, (_, at) => `${name} ${before + at + 1}`);
    return names.map((own) => {
      if (taken.has(nameKey(own))) {
        place
          .at("name")
          .coded({ code: "nameTaken", name: own })
          .refuse(`there is already someone called ${quote(own)}. Rename one, or give each a count to number them.`);
      }
      taken.add(nameKey(own));
      return { name: own, creature, entry, place, powers, group };
    });
  });
}

function isRepeated(group: Group, groups: readonly Group[]): boolean {
  return group.nameless && groups.some((other) => other !== group && nameKey(other.name) === nameKey(group.name));
}
