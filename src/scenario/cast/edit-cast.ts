import { Refusal } from "../../../sim/refusal.js";
import { didYouMean, quote } from "../../../sim/suggest.js";
import { findKey, nameKey, type Key } from "../../text/keys.js";
import { applyEdit, placeOfEdit, splitName, type Edit } from "../edit/edit.js";
import { stepsOf } from "../edit/set-path.js";
import { editEntries, entriesIn, type RuleFiles } from "../effects/entries.js";
import { COMBATANT_FIELDS, type Entry } from "../schema/entry-schema.js";
import type { Place } from "../source/place.js";
import type { Member } from "./combatant.js";
import type { Group } from "./groups.js";
import { overriding } from "./overrides.js";
import { withHitPointsApart } from "./position.js";
import { shifted, signedIn } from "./relative.js";

export interface Listed extends Group {
  /** The list that it is in, by index and by name. */
  readonly list: number;
  readonly listName: string;
  readonly scene: number | undefined;
  /** Its members have a pulp hero's hit points. */
  readonly isPulpHero: boolean;
}

export interface Numbered extends Member {
  readonly group: Listed;
}

/** Applies the edits to `count`, which come first because they decide what names there are. */
export function editCounts(written: readonly Listed[], edits: readonly Edit[]): { groups: Listed[]; rest: Edit[] } {
  let groups = [...written];
  const rest: Edit[] = [];
  for (const edit of edits) {
    const isCount = findKey(stepsOf(edit.path).at(-1) ?? "", ["count"]);
    const target = isCount ? splitName(edit.path, namesOf(groups)) : undefined;
    if (target?.steps.length !== 1) {
      rest.push(edit);
      continue;
    }
    const chosen = groupsCalled(target.name, groups);
    if (chosen.length > new Set(chosen.map(({ scene }) => scene)).size) {
      throw new Refusal(
        `${edit.path}: ${quote(target.name)} stands for ${chosen.length} entries, so it is not clear which count is meant. Give the one to change a name of its own, and use that.`,
      );
    }
    groups = groups.map((group) => {
      const changed =
        chosen.includes(group) &&
        applyEdit({ data: group.entry, place: group.place }, COMBATANT_FIELDS, target.steps, {
          ...edit,
          ...shifted(group.entry, target.steps, edit.value, false),
        });
      return changed ? { ...group, entry: changed.data, place: changed.place } : group;
    });
  }
  return { groups, rest };
}

export function editMembers(
  numbered: readonly Numbered[],
  groups: readonly Listed[],
  edits: readonly Edit[],
  { fieldNames, files }: { readonly fieldNames: readonly string[]; readonly files: RuleFiles },
  root: Place,
): Numbered[] {
  const members = [...numbered];
  const names = [...members.map(({ name }) => name), ...namesOf(groups)];
  const made: { at: number; path: readonly Key[]; edit: Edit }[] = [];
  for (const edit of edits) {
    placeOfEdit(edit, root).attempt(() => {
      const { name, steps } = targetOf(edit.path, names, fieldNames);
      const called = membersCalled(name, members, groups);
      for (const [member, { path, ...change }] of changes(called, (one) => changeOf(one, steps, edit, files))) {
        const at = members.indexOf(member);
        members[at] = { ...member, ...change };
        made.push({ at, path, edit });
      }
    });
  }
  for (const { at, path, edit } of made) {
    const { entry, group } = members[at] as Numbered;
    const reason = overriding(path, entry);
    if (reason) placeOfEdit(edit, root).warn(`for ${group.name}, ${reason}`);
  }
  return members;
}

function targetOf(
  path: string,
  names: readonly string[],
  fieldNames: readonly string[],
): { name: string; steps: string[] } {
  const target = splitName(path, names);
  if (!target) {
    const [first = ""] = stepsOf(path);
    const isField = findKey(first, Object.keys(COMBATANT_FIELDS));
    const fix = isField
      ? `Say whose, as in ${quote(`${names[0]}.${path}`)}.`
      : didYouMean(first, new Set([...names, ...fieldNames]));
    throw new Refusal(`there is no combatant, side or field called ${quote(first)}. ${fix}`);
  }
  const [field] = target.steps;
  if (field === undefined) throw new Refusal(`say which field of it, as in ${quote(`${target.name}.dex`)}.`);
  if (findKey(field, ["count"]))
    throw new Refusal("a count belongs to a whole entry. Leave the number out of the name.");
  if (findKey(field, ["name", "use", "from"]))
    throw new Refusal("this says who it is, and can be changed only in the file.");
  return target;
}

type Change = Partial<Member> & { readonly path: readonly Key[] };

function changeOf(member: Numbered, steps: readonly string[], given: Edit, files: RuleFiles): Change | undefined {
  const relative = shifted(member.entry, steps, given.value, member.group.isPulpHero);
  if (relative && "power" in relative) {
    const { power: written } = relative;
    const power = { name: written.name!, written, place: member.place, shelf: "powers", origin: "catalog" } as const;
    return { powers: signedIn(given.value) === 0 ? member.powers : [...member.powers, power], path: ["powers"] };
  }
  const edit = { ...given, ...relative };
  const isPowers = findKey(steps[0]!, ["powers"]) !== undefined;
  if (isPowers && steps.length > 1) {
    const where = { files, place: member.place.at("powers"), shelf: "powers" } as const;
    return { powers: editEntries(member.powers, steps.slice(1), edit, where), path: ["powers"] };
  }
  // Lists that were left out are empty, not missing, so that a name is looked for in them.
  const entry: Entry = { weapons: [], spells: [], ...member.entry };
  const changed = applyEdit({ data: entry, place: member.place }, COMBATANT_FIELDS, steps, edit);
  if (!changed) return undefined;
  const { data, place, path } = changed;
  const powers = isPowers ? entriesIn(data.powers, files, place.at("powers"), "powers") : member.powers;
  return { entry: withHitPointsApart(data), place, powers, path };
}

/** A path that leads nowhere for some, such as to a weapon that they lack, is refused only if it does for all. */
function changes(members: readonly Numbered[], make: (member: Numbered) => Change | undefined): Map<Numbered, Change> {
  const changed = new Map<Numbered, Change>();
  const refusals: Refusal[] = [];
  for (const member of members) {
    try {
      const change = make(member);
      if (change) changed.set(member, change);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      refusals.push(error);
    }
  }
  if (refusals[0] && refusals.length === members.length) throw refusals[0];
  return changed;
}

function namesOf(groups: readonly Listed[]): string[] {
  return [...groups.map(({ name }) => name), ...groups.map(({ listName }) => listName)];
}

/** An entry's name wins over a list's. */
function groupsCalled(name: string, groups: readonly Listed[]): Listed[] {
  const own = groups.filter((group) => nameKey(group.name) === nameKey(name));
  return own.length > 0 ? own : groups.filter(({ listName }) => listName === name);
}

function membersCalled(name: string, members: readonly Numbered[], groups: readonly Listed[]): Numbered[] {
  const one = members.filter((member) => member.name === name);
  const chosen = groupsCalled(name, groups);
  return one.length > 0 ? one : members.filter(({ group }) => chosen.includes(group));
}
