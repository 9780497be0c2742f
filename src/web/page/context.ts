import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Saved, View } from "../saved.js";
import type { Language, Words } from "../words/words.js";
import type { Work } from "./work.js";

export interface Page extends Work {
  readonly language: Language;
  readonly words: Words;
  /** A change that loses something, so the page offers to undo it. */
  readonly replace: <Part extends View>(part: Part, value: Saved[Part], said: string) => void;
}

export const PageContext = createContext<Page | undefined>(undefined);

export function usePage(): Page {
  return useContext(PageContext)!;
}
