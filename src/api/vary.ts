import type { Axis, Cell } from "../../analysis/sweep/grid.js";
import { grouped, LIMITS } from "../../sim/limits.js";
import { Refusal } from "../../sim/refusal.js";
import type { Scenario } from "../../sim/scenario/scenario.js";
import { quote } from "../../sim/suggest.js";
import { signedIn, takesSign } from "../scenario/cast/relative.js";
import { stepsOf } from "../scenario/edit/set-path.js";
import type { Draft, Edit, Loaded } from "../scenario/load/draft.js";
import { editsOf, type Context, type Settings } from "./settings.js";

export interface VarySettings extends Settings {
  /** Each value is a list, or text such as `a,b` or `20..90:10`. */
  readonly vary?: readonly Edit[];
}

/** Splits at commas, but not inside brackets or double quotes. */
function splitValues(text: string): string[] {
  const parts = [""];
  let depth = 0;
  for (const [piece] of text.matchAll(/"[^"]*"|./gs)) {
    if (/^[[{(]$/.test(piece)) depth++;
    if (/^[\]})]$/.test(piece)) depth--;
    if (piece === "," && depth <= 0) parts.push("");
    else parts[parts.length - 1] += piece;
  }
  return parts.map((part) => part.trim());
}

/** `1..6`, `20..90:10` `6..1`, or with signs `-2..+2`. Anything without two dots is one value. */
function expanded(text: unknown, path: string): unknown[] {
  if (typeof text !== "string") return [text];
  const isRelative = takesSign(path) && /(?:^|\.\. ?)[-+]\d/.test(text);
  if (/^-?\d{1,15}$/.test(text) && !isRelative) return [Number(text)];
  if (!/^[-+\d\s]*\.\./.test(text)) return [text];
  const [, from, to, by = "1"] = /^([-+]?\d{1,10}) ?\.\. ?([-+]?\d{1,10})(?: ?: ?(\d{1,10}))?$/.exec(text) ?? [];
  const [first, last, step] = [Number(from), Number(to), Number(by)];
  if (from === undefined || step === 0)
    throw new Refusal(`${path}: cannot read ${quote(text)} as a range. Write 1..6, or 20..90:10 for steps of 10.`);
  const length = Math.floor(Math.abs(last - first) / step) + 1;
  checkCount(length, LIMITS.sweepCells, `values of ${path}`);
  const values = Array.from({ length }, (_, at) => first + at * step * Math.sign(last - first));
  return isRelative ? values.map((value) => (value < 0 ? String(value) : `+${value}`)) : values;
}

function checkCount(count: number, most: number, what: string): void {
  if (count <= most) return;
  const [given, limit] = [count, most].map(grouped);
  throw new Refusal(`${given} ${what} are past the limit of ${limit}. Give fewer values, or steps: 20..90:10.`);
}

function valuesOf({ path, value }: Edit): readonly unknown[] {
  const parts: readonly unknown[] = typeof value === "string" ? splitValues(value) : [value].flat();
  checkCount(parts.length, LIMITS.sweepCells, `values of ${path}`);
  if (parts.includes("")) throw new Refusal(`${path}: a value is missing. Is there a stray comma?`);
  const values: unknown[] = [];
  for (const part of parts) checkCount(values.push(...expanded(part, path)), LIMITS.sweepCells, `values of ${path}`);
  return values;
}

/** `example` is a `--vary` that would suit the command. */
export function axesOf({ vary = [] }: VarySettings, example: string): Axis[] {
  if (vary.length === 0) throw new Refusal(`Say what to vary, as in --vary ${example}.`);
  return vary.map((edit, at) => {
    const { path } = edit;
    if (vary.findIndex((other) => other.path.toLowerCase() === path.toLowerCase()) < at)
      throw new Refusal(`${path} is varied twice. Give all its values at once, with commas between them.`);
    const values = valuesOf(edit);
    if (values.length < 2) throw new Refusal(`${path} needs two or more values, as in --vary ${example}.`);
    return { path, values };
  });
}

/** Every way to give each path one of its values. The last path changes fastest. */
export function combinations(axes: readonly Axis[], most: number, what: string): Edit[][] {
  const count = axes.reduce((product, { values }) => product * values.length, 1);
  checkCount(count, most, what);
  return axes.reduce<Edit[][]>(
    (made, { path, values }) => made.flatMap((edits) => values.map((value) => [...edits, { path, value }])),
    [[]],
  );
}

export function isCount({ path }: { readonly path: string }): boolean {
  return stepsOf(path).at(-1)?.toLowerCase() === "count";
}

function leavesSideEmpty(error: unknown): boolean {
  return error instanceof Refusal && error.fault?.code === "emptySide";
}

/** A count may be varied down to nobody. That side is then played as one who has already gone, so that no blow is struck. */
export function resolveVariant(draft: Draft, fixed: readonly Edit[], varied: readonly Edit[]): Loaded {
  try {
    return draft.resolve([...fixed, ...varied]);
  } catch (error) {
    const counts = leavesSideEmpty(error) ? varied.filter(isCount) : [];
    for (const { path } of counts) {
      const gone = [
        { path, value: 1 },
        { path: path.replace(/count\s*$/i, "now"), value: { status: "fled" } },
      ];
      try {
        return draft.resolve([...fixed, ...varied, ...gone]);
      } catch (again) {
        if (!(again instanceof Refusal)) throw again;
      }
    }
    throw error;
  }
}

/** Makes the variants of one scenario, and tells of each warning once however many of them share it. */
export class Variants {
  private readonly told = new Set<string>();

  constructor(
    private readonly draft: Draft,
    private readonly settings: VarySettings,
    private readonly context: Context,
  ) {
    for (const edit of settings.vary ?? []) {
      const values = valuesOf(edit);
      if (takesSign(edit.path) && values.includes(0) && values.some((value) => signedIn(value) !== undefined))
        this.warn(`${edit.path}: 0 has no sign, so it is the value itself. Write +0 for no change.`);
    }
  }

  with(edits: readonly Edit[]): Scenario {
    const { scenario, warnings } = resolveVariant(this.draft, editsOf(this.settings), edits);
    for (const warning of warnings) this.warn(warning);
    return scenario;
  }

  cells(axes: readonly Axis[]): Cell[] {
    return combinations(axes, LIMITS.sweepCells, "cells").map((edits) => ({
      at: edits.map(({ value }) => value),
      scenario: () => this.with(edits),
    }));
  }

  warn(warning: string): void {
    if (!this.told.has(warning)) this.context.warn(warning);
    this.told.add(warning);
  }

  get provenance(): { command: string; warnings: string[] } {
    return { command: this.context.command, warnings: [...this.told] };
  }
}
