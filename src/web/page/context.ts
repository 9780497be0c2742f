import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Item, Saved, View } from "../saved.js";
import type { Words } from "../words/words.js";
import type { Notice, Work } from "./work.js";

export interface Page {
  readonly work: Work;
  readonly words: Words;
  readonly say: Words["say"];
  /** The view shows something that came by a link and has not been kept. */
  readonly linked: boolean;
}

export const PageContext = createContext<Page | undefined>(undefined);

export function usePage(): Page {
  return useContext(PageContext)!;
}

/** The open item of a view, and a way to lay some fields over it. */
export function useItem<Part extends View>(
  view: Part,
): [Saved[Part], (more: Partial<Saved[Part]>, notice?: Notice) => void, Item<Part>] {
  const { work } = usePage();
  const item = work.current(view);
  return [item.value, (more, notice) => work.update(item, (value) => ({ ...value, ...more }), notice), item];
}
