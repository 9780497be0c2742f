import { Document, isMap, isScalar, isSeq, visit } from "yaml";
import { entriesReport, entryReport, type Shelf } from "../../reports/list/entries.js";
import { listReport } from "../../reports/list/list.js";
import type { Report } from "../../reports/report.js";
import { FOES } from "../../sim/catalog/foes.js";
import { HOUSE_RULES } from "../../sim/catalog/house-rules.js";
import { POWERS } from "../../sim/catalog/powers.js";
import { SCENE_RULES } from "../../sim/catalog/scene-rules.js";
import { SPELLS } from "../../sim/catalog/spells.js";
import { TOMES } from "../../sim/catalog/tomes.js";
import { WEAPON_POWERS, WEAPONS, type CatalogWeapon } from "../../sim/catalog/weapons.js";
import { Refusal } from "../../sim/refusal.js";
import { didYouMean, namesOf, quote, spelled } from "../../sim/suggest.js";
import type { Options, Values } from "./option.js";
import type { Lookup } from "./question.js";

/** What `list` can list. */
const TOPICS = [
  "weapons",
  "foes",
  "spells",
  "tomes",
  "vehicles",
  "rules",
  "house-rules",
  "powers",
  "scene-rules",
] as const;
export type Topic = (typeof TOPICS)[number];

const SHELVES = {
  "house-rules": { title: "House rules", field: "houseRules", topic: "house-rules", entries: HOUSE_RULES },
  powers: { title: "Powers and talents", field: "powers", topic: "powers", entries: POWERS },
  "scene-rules": { title: "Scene rules", field: "sceneRules", topic: "scene-rules", entries: SCENE_RULES },
} as const satisfies Partial<Record<Topic, Shelf>>;

function isShelved(topic: Topic): topic is keyof typeof SHELVES {
  return topic in SHELVES;
}

const OPTIONS = {
  topic: { type: "choice", choices: TOPICS, required: true, about: `One of ${TOPICS.join(", ")}` },
  name: { type: "text", about: "One entry, to print in full" },
} as const satisfies Options;

/** A weapon's power comes with the name that it uses. */
function withItsPower(weapon: CatalogWeapon): CatalogWeapon & { readonly use?: string } {
  return WEAPON_POWERS.has(weapon.name) ? { use: weapon.name, ...weapon } : weapon;
}

/** The entries of a topic as a scenario would write them, by the names that `use` takes, and where they go. */
function writtenIn(topic: Topic): { entries: Map<string, object>; where: string } {
  const byName = (entries: readonly { name: string }[]): Map<string, object> =>
    new Map(entries.map((entry) => [entry.name, entry]));
  if (isShelved(topic)) return { entries: byName(SHELVES[topic].entries), where: `"${SHELVES[topic].field}"` };
  if (topic === "weapons") return { entries: byName(WEAPONS.map(withItsPower)), where: '"weapons"' };
  if (topic === "spells")
    return { entries: byName(SPELLS.map(({ name, at }) => ({ name, ...at(1) }))), where: '"spells"' };
  if (topic === "tomes") return { entries: new Map(TOMES.map((tome) => [tome.name, { tome }])), where: '"events"' };
  if (topic === "foes") return { entries: new Map(FOES.map(({ name, entry }) => [name, entry])), where: "a side" };
  throw new Refusal(`"cocsim list ${topic}" shows each in full already. Leave the name out.`);
}

/** As an item of a list. What is short and flat goes on one line. */
function yamlOf(entry: object): string {
  const document = new Document([entry], { aliasDuplicateObjects: false });
  visit(document, {
    Collection(_, node, path) {
      const parts = isMap(node) ? node.items.map(({ value }) => value) : node.items;
      const isFlat = parts.every((part) => isScalar(part) || (isSeq(part) && part.items.every(isScalar)));
      node.flow = path.length > 2 && isFlat && JSON.stringify(node).length < 80;
    },
  });
  return document.toString({ lineWidth: 0 }).trimEnd();
}

function answerList({ topic, name: typed }: Values<typeof OPTIONS>): Report {
  if (typed === undefined) return isShelved(topic) ? entriesReport(SHELVES[topic]) : listReport(topic);
  const { entries, where } = writtenIn(topic);
  const name = spelled(typed, [...entries.keys()]);
  if (name !== undefined) return entryReport(name, entries.get(name)!, where, yamlOf(entries.get(name)!));
  const other = Object.values(SHELVES).find((shelf) => spelled(typed, namesOf(shelf.entries)));
  const fix = other ? `It is among the ${other.topic}.` : didYouMean(typed, entries.keys());
  throw new Refusal(`${quote(typed)} is not among the ${topic}. ${fix}`);
}

export const LIST: Lookup<typeof OPTIONS> = {
  name: "list",
  about: "Show the catalogues, or the rule switches",
  options: OPTIONS,
  trailing: "name",
  examples: [
    ["list foes", "The foes that a scenario can name under use:"],
    ["list rules", "Every switch, and how each preset sets it"],
    ["list house-rules", "The ready house rules, and their parameters"],
    ["list powers regeneration", "One entry in full, to copy and change"],
  ],
  answer: answerList,
};
