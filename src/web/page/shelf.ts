import { itemShape, type Item } from "../saved.js";
import { isSame, merge } from "./merge.js";
import { keysAfter, recall, restOf, store } from "./storage.js";

const KEY = "v2.item.";

/** What became of one item. It was made where there is no `before`, and deleted where there is no `after`. */
export interface Change {
  readonly before?: Item;
  readonly after?: Item;
}

export function newId(): string {
  return crypto.getRandomValues(new Uint32Array(2)).join("-");
}

/** The lasting work, which all tabs share. Each item has a key of its own, so that writing one cannot harm another. */
export class Shelf {
  private readonly items = new Map<string, Item>();
  /** Those that the browser would not take, and this tab alone holds. */
  private readonly unstored = new Set<string>();

  constructor(changedElsewhere: () => void) {
    this.readAll();
    addEventListener("storage", ({ key }) => {
      const id = key && restOf(key, KEY);
      if (id) this.read(id);
      changedElsewhere();
    });
    // A tab that was frozen or in the history has heard nothing.
    document.addEventListener("visibilitychange", () => {
      if (document.hidden) return;
      this.readAll();
      changedElsewhere();
    });
  }

  get all(): Item[] {
    return [...this.items.values()];
  }

  get isSafe(): boolean {
    return this.unstored.size === 0;
  }

  has(id: string): boolean {
    return this.items.has(id);
  }

  /** Makes the change to the item as it is stored now. Says whether another tab's version had to be kept as a copy. */
  apply({ before, after }: Change): boolean {
    const { id } = (after ?? before)!;
    const stored = this.read(id);
    const isUntouched = !stored || isSame(stored, before);
    const merged = isUntouched ? after : before && after && merge(before, after, stored);
    const clashes = !isUntouched && !merged;
    const copy = clashes && { ...stored, id: newId(), made: Date.now() };
    if (copy) this.write(copy.id, copy);
    this.write(id, merged ?? after);
    return clashes;
  }

  private readAll(): void {
    for (const id of new Set([...this.items.keys(), ...keysAfter(KEY)])) this.read(id);
  }

  private read(id: string): Item | undefined {
    if (this.unstored.has(id)) return this.items.get(id);
    const item = recall("localStorage", KEY + id, itemShape);
    if (!item) this.items.delete(id);
    else if (!isSame(item, this.items.get(id))) this.items.set(id, item);
    return this.items.get(id);
  }

  private write(id: string, item: Item | undefined): void {
    if (item) this.items.set(id, item);
    else this.items.delete(id);
    if (store("localStorage", KEY + id, item) || !item) this.unstored.delete(id);
    else this.unstored.add(id);
  }
}
