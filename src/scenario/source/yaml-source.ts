import { isAlias, isMap, isScalar, isSeq, type ParsedNode, type YAMLMap } from "yaml";
import { LIMITS } from "../../../sim/limits.js";
import { Refusal } from "../../../sim/refusal.js";
import { didYouMean, quote } from "../../../sim/suggest.js";
import { childOf, findKey, type Key } from "../../text/keys.js";
import { checkBulk, type Part, type Source } from "./source.js";
import { parseSyntax } from "./yaml-syntax.js";

type Offsets = Map<Key, { readonly key: number; readonly value: number }>;

/** Reads YAML or JSON to Maps, lists, text and null. */
export function yamlSource(text: string, file: string): Source {
  if (text.length > LIMITS.scenarioBytes || new TextEncoder().encode(text).length > LIMITS.scenarioBytes) {
    throw new Refusal(`${file}: this is past the limit of ${LIMITS.scenarioBytes / 1e6} MB for a scenario file.`);
  }
  const { document, text: parsed, at } = parseSyntax(text, file);
  const tree = new Tree(parsed, at);
  const data = tree.read(document.contents);
  checkBulk(data, file);
  const start = document.contents?.range[0] ?? 0;
  return { data, where: (path, part = 0) => at(tree.offsetOf(data, path, part) ?? start) };
}

class Tree {
  private readonly anchors = new Map<string, unknown>();
  private readonly offsets = new Map<unknown, Offsets>();
  private merged = 0;

  constructor(
    private readonly text: string,
    private readonly at: (offset: number) => string,
  ) {}

  read(node: ParsedNode | null): unknown {
    if (node === null) return "";
    if (isAlias(node)) {
      if (this.anchors.has(node.source)) return this.anchors.get(node.source);
      const fix = didYouMean(node.source, this.anchors.keys());
      throw this.refusal(node, `no anchor ${quote(node.source)} is set above this alias. ${fix}`);
    }
    const value = isMap(node) ? this.readMap(node) : isSeq(node) ? this.readList(node.items) : scalarOf(node);
    if (node.anchor) this.anchors.set(node.anchor, value);
    return value;
  }

  offsetOf(data: unknown, path: readonly Key[], part: Part): number | undefined {
    let offset: number | undefined;
    let value = data;
    for (const step of path) {
      // One thing may stand where a list of them is meant.
      if (step === 0 && !Array.isArray(value)) continue;
      const typed = value instanceof Map && !value.has(step) && findKey(String(step), [...value.keys()] as string[]);
      const key = typed || step;
      const found = this.offsets.get(value)?.get(key);
      if (!found) break;
      value = childOf(value, key);
      offset = typeof value === "string" && value !== "" && part !== "key" ? found.value : found.key;
    }
    if (offset === undefined || typeof value !== "string" || part === "key" || part === 0) return offset;
    // Past a quotation mark. Where escapes or folded lines come first, the start of the value has to do.
    const start = [offset, offset + 1].find((at) => this.text.startsWith(value.slice(0, part), at));
    return start === undefined ? offset : start + part;
  }

  private readList(items: readonly ParsedNode[]): unknown[] {
    const list = items.map((item) => this.read(item));
    this.offsets.set(list, new Map(items.map(({ range }, index) => [index, { key: range[0], value: range[0] }])));
    return list;
  }

  private readMap(node: YAMLMap.Parsed): Map<string, unknown> {
    const map = new Map<string, unknown>();
    const offsets: Offsets = new Map();
    const own = new Set<string>();
    for (const pair of node.items) {
      if (!isScalar(pair.key)) throw this.refusal(pair.key ?? node, "a key must be plain text.");
      const typed = pair.key.source;
      // `{dex:60}` is one word to YAML.
      const colon = pair.value === null ? typed.indexOf(":") : -1;
      const [key, value] = colon > 0 ? [typed.slice(0, colon), typed.slice(colon + 1)] : [typed, this.read(pair.value)];
      if (key === "<<") {
        for (const base of [value].flat()) this.merge(base, map, offsets, pair.key);
        continue;
      }
      if (own.has(key))
        throw this.refusal(pair.key, `${quote(key)} is given twice. Keep one, or start a new entry with "- ".`);
      own.add(key);
      if (pair.value) this.checkName(key, pair.value);
      map.set(key, value);
      offsets.set(key, { key: pair.key.range[0], value: (pair.value ?? pair.key).range[0] });
    }
    this.offsets.set(map, offsets);
    return map;
  }

  /** A name takes any text, so two slips that other values would refuse pass in it unseen. */
  private checkName(key: string, node: ParsedNode): void {
    if (!isScalar(node) || node.type !== "PLAIN" || !/^(?:name|title)$/i.test(key)) return;
    const [start, end] = node.range;
    if (/^ #\d/.test(this.text.slice(end, end + 3)))
      throw this.refusal(node, `YAML takes "#" for the start of a comment. Put quotes round the ${key}.`);
    const sequel = /\n\s*(?=\p{L}+(?:[:=]| =? ?\d+%?$))/mu.exec(this.text.slice(start, Math.min(end, start + 1_000)));
    if (!sequel) return;
    const where = this.at(start + sequel.index + sequel[0].length);
    throw new Refusal(
      `${where}  this is read as more of the ${key}. Line it up with that key, and write it as "dex: 60".`,
    );
  }

  private merge(base: unknown, map: Map<string, unknown>, offsets: Offsets, node: ParsedNode): void {
    if (!(base instanceof Map)) throw this.refusal(node, '"<<" takes an alias of a map, as in `<<: *thug`.');
    this.merged += base.size + 1;
    if (this.merged > LIMITS.scenarioBytes) throw this.refusal(node, "aliases multiply this file past the size limit.");
    for (const [key, offset] of this.offsets.get(base) ?? []) {
      if (map.has(String(key))) continue;
      map.set(String(key), base.get(key));
      offsets.set(key, offset);
    }
  }

  private refusal(node: ParsedNode, message: string): Refusal {
    return new Refusal(`${this.at(node.range[0])}  ${message}`);
  }
}

function scalarOf({ source, type }: { source: string; type?: string }): string | null {
  return type === "PLAIN" && (source === "null" || source === "~") ? null : source;
}
