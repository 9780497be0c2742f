import { FOES } from "../../../sim/catalog/foes.js";
import { Refusal } from "../../../sim/refusal.js";
import { didYouMean, quote, spelled } from "../../../sim/suggest.js";
import { nameKey } from "../../text/keys.js";
import { entriesIn, type Listed } from "../effects/entries.js";
import { combatantSchema, type Entry, type WrittenWeapon } from "../schema/entry-schema.js";
import type { Place } from "../source/place.js";
import type { ImportedFiles } from "./imported-files.js";
import { withHitPointsApart } from "./position.js";

/** One entry of a list with what it draws on laid under it: one being, or `count` alike. */
export interface Group {
  readonly name: string;
  readonly creature: string;
  readonly entry: Entry;
  /** The tactics that `use` and `from` give it, under any that are written. */
  readonly inherited: Entry["tactics"];
  readonly place: Place;
  readonly powers: readonly Listed[];
  /** Named by the catalogue, so that a second of the same is numbered and not refused. */
  readonly nameless: boolean;
  /** Skills that came with an imported sheet, and so are no slip of the pen. */
  readonly importedSkills: readonly string[];
}

const CATALOG = new Map<string, Entry>();

/** Each is read when it is first used, as reading them all would slow every quick command. */
function printedFoe(creature: string | undefined): Entry {
  const foe = FOES.find(({ name }) => name === creature);
  if (!foe) return {};
  return CATALOG.get(foe.name) ?? CATALOG.set(foe.name, combatantSchema.parse(foe.entry)).get(foe.name)!;
}

/** Whether this is a catalogue foe's own weapon, untouched. */
export function isPrinted(weapon: WrittenWeapon): boolean {
  return [...CATALOG.values()].some(({ weapons }) => weapons?.includes(weapon));
}

/** What a catalogue foe's own orders name among its own powers. */
export function printedActions(creature: string): string[] {
  const { powers = [], tactics } = printedFoe(creature);
  const ordered = (tactics?.plan ?? []).map((order) => order.do);
  return powers.flatMap(({ use = "", name = use }) => (spelled(name, ordered) ? name : []));
}

/** One group; or several, where `from` names a file of several characters. */
export function groupsOf(written: Entry, files: ImportedFiles, place: Place): Group[] {
  const { from } = written;
  if (typeof written.hp === "string" && written.now?.hp !== undefined)
    place
      .at("now", "hp")
      .coded({ code: "givenTwice" })
      .refuse(`this is given twice, also in "hp: ${written.hp}". Keep one.`);
  if (written.asItStands && from === undefined) place.at("asItStands").refuse('this is for a sheet that "from" names.');
  const spot = place.at("from");
  const imported =
    from === undefined
      ? [{}]
      : spot.attempt(() => chosen(files.read(from, written.asItStands ?? false, spot), written.name));
  return (imported ?? []).flatMap((sheet: Entry) => {
    if (sheet.from !== undefined) return spot.refuse('this file has a "from" of its own. Name that file here.') ?? [];
    const use = written.use ?? sheet.use;
    const model = overlay(printedFoe(use), withHitPointsApart(sheet));
    const entry = overlay(model, withHitPointsApart(written));
    const { name } = entry;
    if (name === undefined)
      return (
        place.coded({ code: "nameless" }).refuse('a combatant needs a name, or "use" with one from the catalogue.') ??
        []
      );
    const creature = use ?? (name.replace(/ \d+$/, "") || name);
    const nameless = (written.name ?? sheet.name) === undefined;
    const origin = written.powers ? "own" : sheet.powers ? "file" : "catalog";
    const powers = entriesIn(entry.powers, files.rules, place.named(name).at("powers"), "powers", origin);
    return {
      name,
      powers,
      creature,
      entry,
      inherited: model.tactics,
      place: place.named(name),
      nameless,
      importedSkills: [...(sheet.skills?.keys() ?? [])],
    };
  });
}

/** A name beside `from` renames a lone character, and picks one out of several. */
function chosen(entries: readonly Entry[], name: string | undefined): readonly Entry[] {
  if (name === undefined || entries.length === 1) return entries;
  const found = entries.filter((sheet) => nameKey(sheet.name ?? "") === nameKey(name));
  if (found.length > 0) return found;
  const names = entries.flatMap((sheet) => sheet.name ?? []);
  throw new Refusal(
    `this file holds several characters, and none is called ${quote(name)}. ${didYouMean(name, names)}`,
  );
}

/** Maps merge and lists replace. */
function overlay(under: Entry, over: Entry): Entry {
  return {
    ...under,
    ...over,
    ...(under.skills && over.skills && { skills: new Map([...under.skills, ...over.skills]) }),
    ...(under.tactics && over.tactics && { tactics: { ...under.tactics, ...over.tactics } }),
    ...(under.now && over.now && { now: { ...under.now, ...over.now } }),
  };
}
