import { capitalised } from "../../../../reports/words.js";
import { FOES } from "../../../../sim/catalog/foes.js";
import { WEAPONS } from "../../../../sim/catalog/weapons.js";
import { PRESETS } from "../../../../sim/scenario/switches.js";
import type { Words } from "../../words/words.js";
import type { Option } from "./controls.js";

export function nameOptions(names: readonly string[], words: Words): Option[] {
  return names.map((name) => [name, capitalised(words.name(name))]);
}

export function foeGroups(words: Words): [string, Option[]][] {
  return (["project", "game"] as const).map((from) => [
    words.say(`catalogue.${from}`),
    FOES.filter(({ source }) => source === from)
      .map(({ name, entry }) => [name, words.name(entry.name ?? name)] as const)
      .toSorted(([, one], [, other]) => one.localeCompare(other, words.language)),
  ]);
}

export function weaponNames(ranged: boolean): string[] {
  return WEAPONS.filter(({ range }) => (range !== undefined) === ranged).map(({ name }) => name);
}

export function presetOptions(words: Words): Option[] {
  return words.choices("preset", Object.keys(PRESETS));
}
