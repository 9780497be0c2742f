import type { Combatant } from "../../sim/scenario/combatant.js";
import type { Happening } from "../../sim/scenario/sanity.js";
import { namesOf } from "../scenes/story-words.js";
import { present } from "../words.js";

/** The rulings that a timeline and a story's Sanity events share. `next` is what a replacement comes before. */
export function campaignRulings(
  happenings: readonly Happening[],
  players: readonly Combatant[],
  next: string,
): string[] {
  const has = (...types: Happening["type"][]): boolean => happenings.some(({ type }) => types.includes(type));
  const tomes = happenings.flatMap((one) => (one.type === "tome" ? one : []));
  const replaced = players.filter(({ replace }) => replace);
  const who = replaced.length === players.length ? "Whoever is" : `${namesOf(replaced)}, if`;
  return present([
    replaced.length > 0 &&
      `${who} lost for good${replaced.length === players.length ? "" : ","} is followed by a fresh copy of the sheet before the next ${next}, who has read nothing and is used to no creature.`,
    has("tome", "casting") &&
      "Tomes and spells cost SAN with no check, and a bout that they bring teaches Cthulhu Mythos.",
    tomes.some(({ tome, study }) => !study && tome.language === undefined) &&
      "A tome whose event shows no language roll is read without one: it is in English, or no sheet has its language.",
    tomes.some(({ study }) => study) &&
      tomes.some(({ study }) => !study) &&
      "One who comes to a full study without the first reading, having failed or being new, tries that in its place.",
    has("casting") &&
      "Magic points return at 1 an hour. A shortfall comes off hit points, and nobody pays with the last.",
    has("chapter ends") &&
      happenings.some((one) => one.type === "shock" && one.creature !== undefined) &&
      "Each chapter's end takes 1 off the SAN counted as lost to each kind of creature.",
    happenings.some((one) => one.type === "self-help" && one.keyConnection) &&
      "Self-help that succeeds with a key connection ends indefinite insanity.",
  ]);
}
