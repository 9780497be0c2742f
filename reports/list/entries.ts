import { SCHEMA_VERSION } from "../../analysis/metrics/result.js";
import type { RuleEntry } from "../../sim/catalog/entry.js";
import { readRule } from "../../sim/language/rule.js";
import type { Report } from "../report.js";

export interface Shelf {
  readonly title: string;
  /** Where a scenario names them, and the topic that lists them. */
  readonly field: string;
  readonly topic: string;
  readonly entries: readonly RuleEntry[];
}

/** Ready house rules, powers or scene rules: what each does, and what can be set. */
export function entriesReport({ title, field, topic, entries }: Shelf): Report {
  const rows = entries.map((entry) => [
    entry.name,
    readRule(entry, { ofScene: field === "sceneRules" }).about ?? "",
    Object.entries(entry.params ?? {})
      .map(([name, value]) => `${name}: ${value}`)
      .join("; "),
  ]);
  const list = rows.map(([name, about, params]) => `${name}: ${about}${params ? ` (${params})` : ""}`);
  return {
    title,
    answer: `Name any of these under "${field}". What stands in brackets can be set under "params". "cocsim list ${topic} NAME" prints one in full, to copy and change.`,
    sections: [{ heading: title, blocks: [{ list }] }],
    rows: [["name", "about", "params"], ...rows],
    result: { schemaVersion: SCHEMA_VERSION, [field]: entries },
  };
}

/** One entry of any catalogue, with `yaml` the text that a scenario would hold. */
export function entryReport(name: string, entry: object, where: string, yaml: string): Report {
  return {
    title: name,
    answer: `Copy this under ${where}, and change what you like.`,
    sections: [{ heading: "In full", blocks: [{ code: yaml }] }],
    rows: [
      ["name", "yaml"],
      [name, yaml],
    ],
    result: { schemaVersion: SCHEMA_VERSION, entry },
  };
}
