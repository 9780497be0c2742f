import * as z from "zod/mini";
import { itemShape, VIEWS, type Item, type Saved, type Shared, type View } from "../saved.js";
import { carryOver, respelled, takeEarlierVisit } from "./earlier.js";
import { History, type Direction } from "./history.js";
import { isSame } from "./merge.js";
import { newId, Shelf, type Change } from "./shelf.js";
import { STARTERS } from "./starters.js";
import { recall, store } from "./storage.js";

const ids = z.record(z.string(), z.string());
const tabShape = z.object({
  /** The item that each view shows, and the last of the user's own that it showed. */
  open: ids,
  own: ids,
  /** What came by a link. It goes on the shelf only once it is changed or kept. */
  visit: z.array(itemShape),
});

/** What has just happened, where the user may not have meant it or seen it. */
export interface Notice {
  readonly what: "removed" | "adopted" | "ordered" | "kept" | "left" | "clash" | "following" | "leftOut";
  readonly name?: string;
}

function starter(view: View): Item {
  return { id: `first-${view}`, view, value: STARTERS[view], made: 0 };
}

/** One tab's hold on the user's work. Nothing is ever put in place of something else: it is added to the view's list. */
export class Work {
  /** The view that is in sight, whose history a change joins. */
  view: View = "duel";
  notice: Notice | undefined;
  private readonly shelf = new Shelf(() => this.changed());
  private readonly history = new History();
  private readonly tab = recall("sessionStorage", "v2.tab", tabShape) ?? {
    open: {},
    own: recall("localStorage", "v2.own", ids) ?? {},
    visit: [],
  };

  constructor(private readonly changed: () => void) {
    carryOver(this.shelf);
    // What another tab adds must not take the place of what this one shows.
    for (const view of VIEWS) this.point(this.current(view));
    const earlier = takeEarlierVisit();
    if (earlier) this.arrive(earlier);
    if (earlier) for (const after of this.tab.visit) this.shelf.apply({ after });
  }

  /** False while the browser has refused to store something. */
  get isSafe(): boolean {
    return this.shelf.isSafe;
  }

  /** The oldest first. */
  list<Part extends View>(view: Part): Item<Part>[] {
    const visiting = this.tab.visit.filter(({ id }) => !this.shelf.has(id));
    const items = [...this.shelf.all, ...visiting].filter((item) => item.view === view);
    const first = starter(view);
    const isWanted = this.tab.own[view] === first.id || items.every(({ linked }) => linked);
    if (isWanted && !this.shelf.has(first.id)) items.push(first);
    return items.toSorted((one, other) => one.made - other.made) as Item<Part>[];
  }

  current<Part extends View>(view: Part): Item<Part> {
    const items = this.list(view);
    const [open, own] = [this.tab.open, this.tab.own].map((each) => items.find(({ id }) => id === each[view]));
    return open ?? own ?? items.findLast(({ linked }) => !linked)!;
  }

  open(item: Item): void {
    this.point(item);
    this.settle();
  }

  /** `edit` is given the value as it is now, which may be later than the one that the caller saw. */
  update<Part extends View>(item: Item<Part>, edit: (value: Saved[Part]) => Saved[Part], notice?: Notice): void {
    const before = this.list(item.view).find(({ id }) => id === item.id) ?? item;
    const value = edit(before.value);
    if (!isSame(value, before.value)) this.commit({ before, after: { ...before, value } }, notice);
  }

  /** Shows a new item; or the one that is just like it, unless a copy is what is wanted. */
  add<Part extends View>(
    view: Part,
    value: Saved[Part],
    { isCopy, notice, ...more }: Pick<Item, "linked" | "origin"> & { isCopy?: boolean; notice?: Notice } = {},
  ): void {
    if (isCopy) this.hold(view);
    const twin = isCopy ? undefined : this.list(view).find((item) => isSame(item.value, value));
    if (twin) return this.open(twin);
    const after = { id: newId(), view, value, made: Date.now(), ...more };
    this.point(after);
    this.commit({ after }, notice, view);
  }

  /** Makes a starter the user's own, so that it stays in the list beside a copy of it. */
  hold(view: View): void {
    const open = this.current(view);
    if (!open.linked && !this.shelf.has(open.id)) this.shelf.apply({ after: open });
  }

  remove(item: Item, name: string): void {
    this.tab.visit = this.tab.visit.filter(({ id }) => id !== item.id);
    if (this.tab.own[item.view] === item.id) delete this.tab.own[item.view];
    this.commit({ before: item }, { what: "removed", name });
  }

  can(direction: Direction): boolean {
    return this.history.has(direction, this.view);
  }

  step(direction: Direction): void {
    const change = this.history.take(direction, this.view);
    if (!change) return;
    if (change.after) this.point(change.after);
    this.settle(this.shelf.apply(change) ? { what: "clash" } : undefined);
  }

  dismiss(): void {
    this.settle();
  }

  /** Opens what a link holds. Says whether it will outlast a reload. */
  arrive(shared: Shared): boolean {
    this.tab.visit = VIEWS.flatMap((view) => {
      const value = shared[view];
      return value ? { id: newId(), view, value: respelled(view, value), made: Date.now(), linked: true } : [];
    });
    for (const item of this.tab.visit) this.point(item);
    return this.settle();
  }

  /** Makes the user's own all that is open and came by a link. */
  keepVisit(): void {
    for (const before of this.visiting()) {
      const after = { ...before, linked: undefined };
      this.point(after);
      this.commit({ before, after });
    }
    this.tab.visit = [];
    this.settle({ what: "kept" });
  }

  leaveVisit(): void {
    const visiting = this.visiting();
    for (const { view } of visiting) delete this.tab.open[view];
    this.tab.visit = [];
    this.settle(visiting.some(({ id }) => this.shelf.has(id)) ? { what: "left" } : undefined);
  }

  private visiting(): Item[] {
    return VIEWS.map((view) => this.current(view)).filter(({ linked }) => linked);
  }

  private point({ id, view, linked }: Item): void {
    this.tab.open[view] = id;
    if (!linked) this.tab.own[view] = id;
  }

  private commit(change: Change, notice?: Notice, view = this.view): void {
    this.history.record({ ...change, view });
    this.settle(this.shelf.apply(change) ? { what: "clash" } : notice);
  }

  private settle(notice?: Notice): boolean {
    this.notice = notice;
    this.changed();
    store("localStorage", "v2.own", this.tab.own);
    return store("sessionStorage", "v2.tab", this.tab);
  }
}
