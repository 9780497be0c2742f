import * as z from "zod/mini";
import { itemShape, VIEWS, type View } from "../saved.js";
import { loneChange } from "./merge.js";
import type { Change } from "./shelf.js";
import { recall, store } from "./storage.js";

const KEY = "v2.history";
const MOST_STEPS = 500;
/** Changes to one field that come faster than this are one piece of typing. */
const TYPING_MS = 700;

export type Direction = "undo" | "redo";

export interface Step extends Change {
  /** The view in which it was done, which need not be the item's. */
  readonly view: View;
}

const steps = z.array(z.object({ view: z.enum(VIEWS), before: z.optional(itemShape), after: z.optional(itemShape) }));

/** What this tab has done. Each view undoes its own. */
export class History {
  private readonly stacks: Record<Direction, Step[]> = recall(
    "sessionStorage",
    KEY,
    z.object({ undo: steps, redo: steps }),
  ) ?? { undo: [], redo: [] };
  private typing = { field: "", at: 0 };

  constructor() {
    addEventListener("pagehide", () => this.outlastReload());
  }

  has(direction: Direction, view: View): boolean {
    return this.stacks[direction].some((step) => step.view === view);
  }

  record(step: Step): void {
    const { undo, redo } = this.stacks;
    const path = step.before && step.after && loneChange(step.before, step.after);
    const typing = { field: path ? `${step.before.id}/${path}` : "", at: Date.now() };
    const goesOn = path && typing.field === this.typing.field && typing.at - this.typing.at < TYPING_MS;
    undo.push(goesOn ? { ...step, before: undo.pop()!.before } : step);
    if (undo.length > MOST_STEPS) undo.shift();
    this.stacks.redo = redo.filter(({ view }) => view !== step.view);
    this.typing = typing;
  }

  /** The change that takes back the view's last one, or makes it again. */
  take(direction: Direction, view: View): Change | undefined {
    const stack = this.stacks[direction];
    const at = stack.findLastIndex((step) => step.view === view);
    if (at < 0) return undefined;
    const [step] = stack.splice(at, 1) as [Step];
    this.stacks[direction === "undo" ? "redo" : "undo"].push(step);
    this.typing = { field: "", at: 0 };
    return direction === "undo" ? { before: step.after, after: step.before } : step;
  }

  private outlastReload(): void {
    const { undo, redo } = this.stacks;
    const fits = (most: number): boolean =>
      store("sessionStorage", KEY, { undo: undo.slice(-most), redo: redo.slice(-most) });
    if (![50, 5, 1].some(fits)) store("sessionStorage", KEY, undefined);
  }
}
