import { HOURS_A_DAY } from "../../sim/sanity/time.js";
import type { Combatant } from "../../sim/scenario/combatant.js";
import type { Scene } from "../../sim/scenario/story.js";
import { groupsOf } from "../groups.js";
import { counted, listed, present } from "../words.js";

const KINDS: Record<Scene["kind"], string> = { combat: "Fight", chase: "Chase", sanity: "Sanity", rest: "Rest" };

/** Its own title, or else its kind. */
export function sceneTitle({ title, kind }: Pick<Scene, "title" | "kind">): string {
  return title ?? KINDS[kind];
}

/** "2. The crypt", for a row or a bar. */
export function sceneLabel(scene: Scene, place: number): string {
  return `${place + 1}. ${sceneTitle(scene)}`;
}

/** "scene 2 (The crypt)", "scene 3 (a chase)", for a sentence. */
export function sceneWords({ title, kind }: Scene, place: number): string {
  return `scene ${place + 1} (${title ?? (kind === "sanity" ? "Sanity events" : `a ${KINDS[kind].toLowerCase()}`)})`;
}

/** "3 days", "1 day and 8 hours". */
export function spanWords(hours: number): string {
  const [days, odd] = [Math.floor(hours / HOURS_A_DAY), hours % HOURS_A_DAY];
  return listed(present([days > 0 && counted(days, "day"), (odd > 0 || days === 0) && counted(odd, "hour")]));
}

/** "Ada and Ghoul 1–6". */
export function namesOf(combatants: readonly Combatant[]): string {
  return listed(groupsOf(combatants).map(({ name }) => name));
}
