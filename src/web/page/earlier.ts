// Release 0.1.0 stored one piece of work for each view, and a link's in the tab.
import * as z from "zod/mini";
import { understood } from "../form/understood.js";
import { PARTS, sharedShape, VIEWS, type Item, type Saved, type Shared, type View } from "../saved.js";
import { digestOf } from "./merge.js";
import type { Shelf } from "./shelf.js";
import { recall, store } from "./storage.js";

/** A part of a link or of earlier work, in the spelling that the forms edit. */
export function respelled(view: View, value: Saved[View]): Saved[View] {
  return view === "encounter" ? (understood(value) ?? value) : value;
}

/** Each version of a part is taken over once, and is left where it is for a copy of the old page to find. */
export function carryOver(shelf: Shelf): void {
  for (const view of VIEWS) {
    const value = recall<Saved[View]>("localStorage", `v1.${view}`, PARTS[view]);
    const digest = value && digestOf(value);
    if (!value || digest === recall("localStorage", `v2.carried.${view}`, z.string())) continue;
    const item: Item = { id: `${view}-${digest}`, view, value: respelled(view, value), made: Date.now() };
    if (!shelf.has(item.id)) shelf.apply({ after: item });
    if (shelf.isSafe) store("localStorage", `v2.carried.${view}`, digest);
  }
}

export function takeEarlierVisit(): Shared | undefined {
  const visit = recall("sessionStorage", "v1.visit", sharedShape);
  store("sessionStorage", "v1.visit", undefined);
  return visit;
}
