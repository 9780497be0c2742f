import type { ExpressionEntry, RuleEntry } from "../../../sim/catalog/entry.js";
import { LIMITS } from "../../../sim/limits.js";
import { Refusal } from "../../../sim/refusal.js";
import { didYouMean, namesOf, quote, spelled } from "../../../sim/suggest.js";
import { decodeText } from "../../text/decode.js";
import { entriesOf, findKey, nameKey, type Key } from "../../text/keys.js";
import { applyEdit, placeOfEdit, splitName, valueOf, type Edit } from "../edit/edit.js";
import { READY, RULE_FIELDS, ruleList, ruleSchema, type WrittenRule } from "../schema/rule-schema.js";
import { check } from "../schema/shapes.js";
import { flag } from "../schema/values.js";
import type { Place } from "../source/place.js";
import type { Source } from "../source/source.js";
import { yamlSource } from "../source/yaml-source.js";

// Lists of house rules, powers and scene rules: drawn from the catalogue and from files, and edited by path.

/** Which catalogue is looked in first. */
export type Shelf = keyof typeof READY;

export interface Listed {
  readonly name: string;
  readonly written: WrittenRule;
  readonly place: Place;
  readonly shelf: Shelf;
  /** Only a scenario's `own` entries were written with its weapons and its kind in mind. */
  readonly origin: "own" | "file" | "catalog";
}

/** The files of entries that `from` names, each read once however often the scenario is resolved. */
export class RuleFiles {
  private readonly sources = new Map<string, Source>();

  constructor(private readonly readFile: ((path: string) => Uint8Array) | undefined) {}

  read(path: string): Source {
    if (!this.readFile) throw new Refusal("other files cannot be read from here. Write the rules into the scenario.");
    // Warnings name the file and are kept in reports, which hold no absolute path.
    const name = path.replace(/^([/\\]|[a-z]:).*[/\\]/i, "");
    if (!this.sources.has(path)) this.sources.set(path, yamlSource(decodeText(this.readFile(path)), name));
    return this.sources.get(path)!;
  }
}

/** A file holds a list, or has one under the key that a scenario would use. */
function listIn({ data }: Source): [Key[], unknown] {
  const lists = entriesOf(data)?.filter(([key]) => findKey(key, ["houseRules", "powers", "sceneRules"])) ?? [];
  if (lists.length > 1) throw new Refusal(`this file has ${lists.map(([key]) => key).join(" and ")}. Keep one list.`);
  if (!data) throw new Refusal("this file is empty.");
  return lists[0] ? [[lists[0][0]], lists[0][1]] : [[], data];
}

function fromFile(written: WrittenRule, files: RuleFiles, place: Place, shelf: Shelf): Listed[] {
  const { from, enabled, ...beside } = written;
  const [stray] = Object.keys(beside);
  if (stray) place.at(stray).refuse('this cannot stand beside "from". Change the entry in its file, or by a path.');
  const source = files.read(from!);
  const [path, data] = listIn(source);
  const inFile = place.within(source).at(...path);
  return (check(ruleList, data, inFile) ?? []).flatMap((one, at) => {
    if (one.from !== undefined) return inFile.at(at, "from").refuse("name this file in the scenario itself.") ?? [];
    return listed({ ...one, ...(enabled === false && { enabled }) }, inFile.at(at), shelf, "file");
  });
}

function listed(written: WrittenRule, place: Place, shelf: Shelf, origin: Listed["origin"]): Listed[] {
  const name = written.name ?? written.use;
  if (name === undefined) return place.refuse('this needs a name, or "use" with a ready one.') ?? [];
  const isReady = written.use !== undefined && !hasEffects(written);
  return [{ name, written, place: place.named(name), shelf, origin: isReady ? "catalog" : origin }];
}

function hasEffects(written: WrittenRule): boolean {
  return (written.on ?? written.if ?? written.do ?? written.effects ?? written.conditions) !== undefined;
}

function expanded(one: WrittenRule, files: RuleFiles, place: Place, shelf: Shelf, origin: Listed["origin"]): Listed[] {
  if (one.from === undefined) return listed(one, place, shelf, origin);
  return place.at("from").attempt(() => fromFile(one, files, place, shelf)) ?? [];
}

/** The entries of one list, with those of its files in their places. */
export function entriesIn(
  written: readonly WrittenRule[] = [],
  files: RuleFiles,
  place: Place,
  shelf: Shelf,
  origin: Listed["origin"] = "own",
): Listed[] {
  const entries = written.flatMap((one, at) => expanded(one, files, place.at(at), shelf, origin));
  if (entries.length > LIMITS.entries) place.refuse(`this is past the limit of ${LIMITS.entries} entries.`);
  const seen = new Set<string>();
  for (const { name, place: spot } of entries) {
    if (seen.has(nameKey(name)))
      spot
        .coded({ code: "nameTaken", name })
        .refuse(`there is already an entry called ${quote(name)}. Give one another name.`);
    seen.add(nameKey(name));
  }
  return entries;
}

function readyFor({ written, shelf }: Listed): RuleEntry | undefined {
  return READY[shelf].find(({ name }) => name === written.use);
}

/** An entry laid over the ready one that it uses. Maps merge and lists replace. */
export function entryOf(one: Listed): RuleEntry {
  const { use: _use, from: _from, enabled: _enabled, ...own } = one.written;
  const ready = readyFor(one);
  if (!ready) return { ...own, name: one.name } as RuleEntry;
  const known = Object.keys(ready.params ?? {});
  const params = Object.entries(own.params ?? {}).map(([typed, value]): [string, ExpressionEntry] => {
    const name = spelled(typed, known);
    if (name === undefined && !hasEffects(own)) {
      const fix = known.length > 0 ? didYouMean(typed, known) : "It has none.";
      one.place.at("params", typed).refuse(`${ready.name} has no parameter ${quote(typed)}. ${fix}`, "key");
    }
    const isFlag = typeof ready.params?.[name ?? ""] === "boolean";
    return [name ?? typed, (isFlag ? flag.safeParse(value).data : undefined) ?? value];
  });
  // What it says of itself would no longer be true.
  const { about: _about, ...unsaid } = ready;
  const { on: _on, if: _if, do: _do, limit: _limit, ...bare } = unsaid;
  return {
    ...(own.effects ? bare : hasEffects(own) ? unsaid : ready),
    ...own,
    name: one.name,
    params: { ...ready.params, ...Object.fromEntries(params) },
    counters: { ...ready.counters, ...own.counters },
    conditions: { ...ready.conditions, ...own.conditions },
  } as RuleEntry;
}

/** Which entry a path means, and the steps after its name. A ready one that the list lacks is meant too. */
function targetOf(entries: readonly Listed[], steps: readonly string[]): { name: string; steps: string[] } | undefined {
  const [first = "", ...rest] = steps;
  const numbered = /^\d+$/.test(first) ? entries[Number(first)] : undefined;
  if (numbered) return { name: numbered.name, steps: rest };
  return splitName(steps.join("."), namesOf(entries)) ?? splitName(steps.join("."), namesOf(READY.houseRules));
}

export function hasEntry(entries: readonly Listed[], steps: readonly string[]): boolean {
  return namesOf(entries).includes(targetOf(entries, steps)?.name ?? "");
}

function withField(one: Listed, steps: readonly string[], edit: Edit): Listed {
  const [first = "enabled", ...rest] = steps;
  if (findKey(first, ["name", "use", "from"]))
    throw new Refusal("this says which it is, and can be changed only in the file.");
  const params = Object.keys(entryOf(one).params ?? {});
  const param = spelled(first, params);
  const field = findKey(first, Object.keys(RULE_FIELDS));
  if (!param && !field) {
    const fix = params.length > 0 ? didYouMean(first, params) : 'It has none: declare one under "params".';
    throw new Refusal(`${one.name} has no parameter ${quote(first)}. ${fix}`);
  }
  const [inner] = rest;
  if (field === "params" && inner !== undefined && !param) return withField(one, rest, edit);
  const path = param ? ["params", param, ...rest] : [first, ...rest];
  const changed = applyEdit({ data: one.written, place: one.place }, RULE_FIELDS, path, edit);
  if (!changed) return one;
  const origin = one.origin === "catalog" && changed.data.use && hasEffects(changed.data) ? "own" : one.origin;
  return { ...one, written: changed.data, place: changed.place, origin };
}

/**
 * `NAME=off`, `NAME.amount=3` and `NAME.if=hero` change an entry. `NAME=on` adds a ready one that the list lacks, and
 * `NAME={ on: …, do: … }` one of the user's own. `place` is the list's.
 */
export function editEntries(
  entries: readonly Listed[],
  steps: readonly string[],
  edit: Edit,
  { files, place, shelf }: { readonly files: RuleFiles; readonly place: Place; readonly shelf: Shelf },
): Listed[] {
  const spot = placeOfEdit(edit, place);
  const value = valueOf(edit);
  const target = targetOf(entries, steps);
  const isWhole = entriesOf(value) !== undefined && !target?.steps.length;
  if (isWhole || (!target && steps.length === 1 && steps[0] === String(entries.length))) {
    const written = check(ruleSchema, value, spot);
    const name = target?.name ?? steps.join(".");
    const called = written?.from ?? written?.name ?? (target ? undefined : written?.use);
    const added = written ? expanded(called ? written : { name, ...written }, files, spot, shelf, "own") : [];
    return [...new Map([...entries, ...added].map((one) => [nameKey(one.name), one])).values()];
  }
  if (!target) {
    const [first = ""] = steps;
    const names = [...namesOf(entries), ...namesOf(READY[shelf])];
    throw new Refusal(`there is no ${quote(first)} in this list, nor a ready one. ${didYouMean(first, names)}`);
  }
  const own = entries.find(({ name }) => name === target.name);
  const one = own ?? listed({ use: target.name }, spot, shelf, "catalog")[0]!;
  const changed = withField(
    one,
    target.steps,
    value === undefined && target.steps.length === 0 ? { ...edit, value: false } : edit,
  );
  return own ? entries.with(entries.indexOf(own), changed) : [...entries, changed];
}
