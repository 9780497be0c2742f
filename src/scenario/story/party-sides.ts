import { childOf, entriesOf, findKey, nameKey } from "../../text/keys.js";
import { PARTY_NAMES } from "../kinds/combat.js";
import { unwrapped } from "./scene-schema.js";

// A scene may name the party's side, as `quarry: party` or `sides: { party: [Ada, Ruth], … }`. Such a list is read as
// an empty one, which marks the party's side, and the names as the scene's `who`.

function field(data: unknown, name: string): unknown {
  return childOf(data, findKey(name, entriesOf(data)?.map(([key]) => key) ?? []) ?? name);
}

function withField(data: unknown, name: string, change: (value: unknown) => unknown): unknown {
  const pairs = entriesOf(data);
  return pairs ? new Map(pairs.map(([key, value]) => [key, findKey(key, [name]) ? change(value) : value])) : data;
}

/** The name in `Ada` or `{ name: Ada }`. */
function bareName(entry: unknown): string {
  const name = entriesOf(entry)?.length === 1 ? field(entry, "name") : entry;
  return typeof name === "string" ? name : "";
}

function markSides(scene: unknown, party: readonly string[]): unknown {
  let who: string[] = [];
  const marked = (list: unknown): unknown => {
    const names = [list].flat().map(bareName);
    if (names.length === 1 && PARTY_NAMES.includes(nameKey(names[0]!))) return [];
    if (!names.every((name) => party.includes(nameKey(name)))) return list;
    if (names.length > 0) who = names;
    return [];
  };
  const eachSide = (sides: unknown): unknown => {
    const pairs = entriesOf(sides);
    return pairs ? new Map(pairs.map(([name, list]) => [name, marked(list)])) : sides;
  };
  const result = withField(withField(withField(scene, "quarry", marked), "pursuers", marked), "sides", eachSide);
  return who.length === 0 || field(scene, "who") !== undefined
    ? result
    : new Map([...entriesOf(result)!, ["who", who]]);
}

/** A story file with each list that names the party, or some of it, emptied. */
export function withPartySidesMarked(file: unknown): unknown {
  const names = [field(file, "party")].flat().map((entry) => field(entry, "name"));
  const party = names.flatMap((name) => (typeof name === "string" && name !== "" ? nameKey(name) : []));
  const mark = (scene: unknown): unknown => markSides(unwrapped(scene), party);
  return withField(file, "scenes", (scenes) => (Array.isArray(scenes) ? scenes.map(mark) : mark(scenes)));
}
