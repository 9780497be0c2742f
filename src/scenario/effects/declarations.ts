import { maximum } from "../../../sim/dice/dice.js";
import { setsCounter } from "../../../sim/effects/usage.js";
import { LIMITS } from "../../../sim/limits.js";
import { Refusal } from "../../../sim/refusal.js";
import type { Condition, Counter, Rule } from "../../../sim/scenario/effects.js";
import { fold, quote } from "../../../sim/suggest.js";

// In the engine one name is one counter or condition. Entries are written apart, and may each have their own "held".

/** Who is speaking of a name. */
export interface Speaker {
  /** The combatant whose power or plan it is. */
  readonly owner?: string;
  readonly isReady?: boolean;
  readonly rule?: Rule;
  /** The list that its entry is in, where that gives counters to combatants, and the ready entry that it uses. */
  readonly list?: string;
  readonly use?: string;
}

export interface Meaning {
  /** The engine's name for it. */
  readonly name: string;
  readonly condition?: Condition;
  readonly signature: string;
  readonly speakers: Speaker[];
}

/** A copy of a tree with each counter and condition in it renamed. */
function renamed<Tree>(tree: Tree, rename: (name: string) => string): Tree {
  if (Array.isArray(tree)) return tree.map((part: unknown) => renamed(part, rename)) as Tree;
  if (typeof tree !== "object" || tree === null) return tree;
  const copy = Object.fromEntries(Object.entries(tree).map(([key, part]) => [key, renamed(part as unknown, rename)]));
  const isNamed = copy.type === "counter" || "lasts" in copy;
  return (isNamed ? { ...copy, name: rename(copy.name as string) } : copy) as Tree;
}

/** Each owner may start a counter at its own value, so that does not tell two apart. */
function signatureOf(declared: Counter | Condition): string {
  return "first" in declared ? declared.lasts : JSON.stringify(renamed(declared, fold));
}

/** Two entries of one list do not share a counter that each fills, nor two uses of one ready entry one that it sets. */
function keepsApart(one: Speaker, other: Speaker, name: string): boolean {
  if (one.list === undefined || one.list !== other.list || one.rule!.name === other.rule!.name) return false;
  const fills = ({ rule }: Speaker): boolean =>
    rule!.counters.some((counter) => fold(counter.name) === fold(name) && maximum(counter.first) !== 0);
  return (
    (fills(one) && fills(other)) || (one.use !== undefined && one.use === other.use && setsCounter(one.rule, name))
  );
}

function isBare(declared: Counter | Condition): boolean {
  return (
    "effects" in declared && declared.effects.length === 0 && !declared.endsWithSource && declared.lasts === "scene"
  );
}

export class Declarations {
  private readonly meanings = new Map<string, Meaning[]>();
  /** Where no name has two meanings, a rule comes out the same whoever has it. */
  private readonly settled = new Map<Rule, Rule>();

  /** `builtIn` are the counters of the engine's own entries. */
  constructor(speakers: readonly Speaker[], builtIn: readonly string[]) {
    for (const name of builtIn) this.meanings.set(fold(name), [{ name, signature: "built in", speakers: [] }]);
    const all = speakers.flatMap((speaker) =>
      [...speaker.rule!.counters, ...speaker.rule!.conditions].map((declared) => ({ speaker, declared })),
    );
    // A user's `stunned: []` only says that there is such a condition, if another entry says what it does.
    const defers = ({ speaker, declared }: (typeof all)[number]): boolean => !speaker.isReady && isBare(declared);
    for (const one of all) if (!defers(one)) this.add(one.speaker, one.declared);
    for (const { speaker, declared } of all.filter(defers)) {
      const meant = this.candidates(declared.name, { owner: speaker.owner }).filter(({ condition }) => condition);
      const isUsers = meant.length === 1 && meant[0]!.speakers.some(({ isReady }) => !isReady);
      if (isUsers) meant[0]!.speakers.push(speaker);
      else this.add(speaker, declared);
    }
    if ([...this.meanings.values()].flat().length > LIMITS.counters) {
      throw new Refusal(`this is past the limit of ${LIMITS.counters} different counters and conditions.`);
    }
  }

  private add(speaker: Speaker, declared: Counter | Condition): void {
    const known = this.meanings.get(fold(declared.name)) ?? [];
    const signature = signatureOf(declared);
    const isShared = (other: Speaker): boolean => "effects" in declared || !keepsApart(speaker, other, declared.name);
    const same = known.find((meaning) => meaning.signature === signature && meaning.speakers.every(isShared));
    if (same) return void same.speakers.push(speaker);
    const name = known.length === 0 ? declared.name : `${known[0]!.name} #${known.length + 1}`;
    const condition = "effects" in declared ? declared : undefined;
    this.meanings.set(fold(declared.name), [...known, { name, condition, signature, speakers: [speaker] }]);
  }

  /** The nearest meanings of a name: the entry's own, else its owner's, else the user's, else any. */
  private candidates(name: string, { rule, owner }: Speaker): readonly Meaning[] {
    const all = this.meanings.get(fold(name)) ?? [];
    const nearest = [
      (other: Speaker) => other.rule === rule && other.owner === owner,
      (other: Speaker) => other.rule === rule,
      (other: Speaker) => owner !== undefined && other.owner === owner,
      (other: Speaker) => !other.isReady,
    ].map((isNear) => all.filter(({ speakers }) => speakers.some(isNear)));
    return nearest.find((some) => some.length > 0) ?? all;
  }

  /** Of several of one name, a position means the second by `name #2`. */
  numbered(typed: string): Meaning | undefined {
    const [, name, place] = /^(.+) #(\d+)$/.exec(typed) ?? [];
    return name === undefined ? undefined : this.meanings.get(fold(name))?.[Number(place) - 1];
  }

  meaningOf(name: string, speaker: Speaker): Meaning {
    const [meaning, other] = this.candidates(name, speaker);
    if (!other) return meaning!;
    const [one, two] = [meaning!, other].map(({ speakers: [first] }) => (first ? quote(first.rule!.name) : "a spell"));
    throw new Refusal(
      `${one} and ${two} each declare ${quote(name)}, and each means its own, so it is not clear which is meant. Rename one.`,
    );
  }

  /** A tree, with the engine's names in it. */
  settle<Tree>(tree: Tree, speaker: Speaker): Tree {
    return this.meanings.size === 0 ? tree : renamed(tree, (name) => this.meaningOf(name, speaker).name);
  }

  /** A rule with the engine's names, in which a condition that it only names is declared in full. */
  settleRule(speaker: Speaker): Rule {
    const rule = speaker.rule!;
    const known = this.settled.get(rule);
    if (known) return known;
    const conditions = rule.conditions.map(({ name }) => {
      const { condition, speakers } = this.meaningOf(name, speaker);
      return this.settle(condition!, speakers[0]!);
    });
    const settled = { ...this.settle({ ...rule, conditions: [] }, speaker), conditions };
    if ([...this.meanings.values()].every(({ length }) => length === 1)) this.settled.set(rule, settled);
    return settled;
  }
}
