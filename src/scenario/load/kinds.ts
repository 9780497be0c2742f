import { chase } from "../kinds/chase.js";
import { combat } from "../kinds/combat.js";
import type { Kind } from "../kinds/kind.js";
import { sanity } from "../kinds/sanity.js";
import { story } from "../story/story.js";

export const KIND_NAMES = ["combat", "sanity", "chase", "story", "study"] as const;

/** One module for each kind. A kind with none is refused. */
export const KINDS: Partial<Record<(typeof KIND_NAMES)[number], Kind>> = { combat, sanity, chase, story };
