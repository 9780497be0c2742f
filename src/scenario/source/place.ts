import { Refusal, type Fault } from "../../../sim/refusal.js";
import { formatPath, keyOf, type Key } from "../../text/keys.js";
import type { Part, Source } from "./source.js";

const MOST_SHOWN = 20;

/** An error or a warning. */
export interface Finding {
  /** As the command says it: the place, then the message. */
  readonly text: string;
  readonly message: string;
  /** In the file. */
  readonly path: readonly Key[];
  /** The path of the edit that set the value, where one did. */
  readonly edit?: string;
  readonly fault?: Fault;
}

/** All the errors of a scenario. */
export class ScenarioRefusal extends Refusal {
  constructor(readonly findings: readonly Finding[]) {
    super(findings.map(({ text }, at) => (at < MOST_SHOWN ? text : "…and more.")).join("\n"), findings[0]?.fault);
  }
}

/** Gathers what is wrong with a scenario, so that it can all be said at once. */
export class Findings {
  readonly warnings = new Map<string, Finding>();
  private readonly errors = new Map<string, Finding>();

  /** No more would be shown, so their lines need not be looked for. */
  get isFull(): boolean {
    return this.errors.size > MOST_SHOWN;
  }

  refuse(finding: Finding): void {
    this.errors.set(finding.text, finding);
  }

  /** Throws the errors found so far, if there are any. */
  settle(): void {
    if (this.errors.size > 0) throw this.refusal();
  }

  refusal(): Refusal {
    return new ScenarioRefusal([...this.errors.values()]);
  }
}

/** A value that an edit set: where it went, and the path as it was given. */
export interface Edited {
  readonly path: readonly Key[];
  readonly given: string;
}

interface Position {
  /** In the file. */
  readonly path: readonly Key[];
  /** As people would say it: from the combatant's name on. */
  readonly label: readonly Key[];
  readonly edits: readonly Edited[];
  readonly fault?: Fault;
  /** The combatant that it is in, for an edit that was made to a whole side. */
  readonly who?: string;
}

/** What is needed of the spot of a list. */
export type ListPlace = Pick<Place, "at" | "refuse" | "findings">;

/** A spot in a scenario, about which something may be said. */
export class Place {
  constructor(
    readonly findings: Findings,
    private readonly source: Source,
    private readonly position: Position = { path: [], label: [], edits: [] },
  ) {}

  at(...keys: readonly Key[]): Place {
    const { path, label } = this.position;
    return this.with({ path: [...path, ...keys], label: [...label, ...keys] });
  }

  /** The same spot, called by a combatant's name. */
  named(name: string): Place {
    return this.with({ label: [name], who: name });
  }

  /** The same spot, for what would be as wrong in anyone. */
  inAnyone(): Place {
    return this.with({ who: undefined });
  }

  /** The same spot, with what is about to be said of it as values. */
  coded(fault: Fault | undefined): Place {
    return this.with({ fault });
  }

  /** The top of another file, whose faults are gathered with this one's. */
  within(source: Source): Place {
    return new Place(this.findings, source);
  }

  /** This spot as a list of one, for what may be written alone in place of a list. */
  holding(): ListPlace {
    return { findings: this.findings, refuse: (message) => this.refuse(message), at: (_, ...keys) => this.at(...keys) };
  }

  /** The same spot, knowing that an edit set something under it. */
  edited({ path, given }: Edited): Place {
    return this.with({ edits: [...this.position.edits, { path: [...this.position.path, ...path], given }] });
  }

  refuse(message: string, part?: Part): undefined {
    if (!this.findings.isFull) this.findings.refuse(this.say(message, part));
  }

  warn(message: string): void {
    const finding = this.say(message);
    this.findings.warnings.set(finding.text, finding);
  }

  /** Runs `read`, and records here any refusal that it throws. */
  attempt<Value>(read: () => Value): Value | undefined {
    try {
      return read();
    } catch (error) {
      if (error instanceof Refusal) return this.coded(error.fault).refuse(error.message);
      throw error;
    }
  }

  private with(change: Partial<Position>): Place {
    return new Place(this.findings, this.source, { ...this.position, ...change });
  }

  private say(message: string, part?: Part): Finding {
    const { path, label, edits, fault, who } = this.position;
    const edit = edits.findLast((candidate) => candidate.path.every((key, at) => isSame(key, path[at])));
    const subject = label.length > 0 ? `${printable(formatPath(label))}: ` : "";
    const member = edit && who && !keyOf(edit.given).includes(keyOf(who)) ? `, for ${printable(who)}` : "";
    const text = edit
      ? `${printable(formatPath([edit.given, ...path.slice(edit.path.length)]))}${member}: ${message}`
      : `${this.source.where(path, part)}  ${subject}${message}`;
    return { text, message, path, edit: edit?.given, fault };
  }
}

function isSame(key: Key, other: Key | undefined): boolean {
  return key === other || (other !== undefined && keyOf(String(key)) === keyOf(String(other)));
}

function printable(text: string): string {
  return text.slice(0, 300).replace(/\p{Cc}/gu, "\uFFFD");
}
