import { useItem } from "../../page/context.js";
import { STARTERS } from "../../page/starters.js";
import type { Notice } from "../../page/work.js";
import type { Rules } from "../../saved.js";

/** The rules being tried. The switch that the starter shows off gives way to the user's first rule, and is not added to it. */
export function useTried(): [Rules, (more: Partial<Rules>, notice?: Notice) => void] {
  const [rules, set] = useItem("rules");
  return [rules, (more, notice) => set({ ...(rules === STARTERS.rules && { flips: {} }), ...more }, notice)];
}
