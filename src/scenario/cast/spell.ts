import type { SpellEntry } from "../../../sim/catalog/entry.js";
import { SPELLS, type CatalogSpell } from "../../../sim/catalog/spells.js";
import { parseSanityLoss } from "../../../sim/dice/parse-dice.js";
import type { Spell } from "../../../sim/scenario/combatant.js";
import type { Listed } from "../effects/entries.js";
import type { WrittenSpell } from "../schema/entry-schema.js";
import type { WrittenRule } from "../schema/rule-schema.js";
import { diceOf, stated } from "../schema/stated.js";
import type { Place } from "../source/place.js";

function withCatalog(written: WrittenSpell): SpellEntry {
  const listed = SPELLS.find(({ name }) => name === written.use);
  return { name: listed?.name, ...listed?.at(written.points ?? 1), ...written } as SpellEntry;
}

/** What a spell does and declares in the language of effects, if anything. */
export function stepsOfSpell(written: WrittenSpell, place: Place): Listed | undefined {
  const { name, do: steps, counters, conditions } = withCatalog(written);
  if (name === undefined || (steps ?? counters ?? conditions) === undefined) return undefined;
  const origin = (written.do ?? written.conditions) ? "own" : "catalog";
  return { name, written: stated({ do: steps, counters, conditions }) as WrittenRule, place, shelf: "powers", origin };
}

export function checkPoints(listed: CatalogSpell | undefined, points: number | undefined, place: Place): void {
  if (listed?.takesPoints && points === undefined) {
    place.refuse(`${listed.name} takes any number of magic points. Say how many: { use: ${listed.name}, points: 6 }.`);
  }
  if (!listed?.takesPoints && points !== undefined) {
    place.at("points").refuse("this is for a catalogue spell that takes any number. A fixed cost is magicPoints.");
  }
}

export function buildSpell(written: WrittenSpell, place: Place): Spell | undefined {
  checkPoints(
    SPELLS.find(({ name }) => name === written.use),
    written.points,
    place,
  );
  const entry = withCatalog(written);
  if (entry.name === undefined) return place.refuse('a spell needs a name, or "use" with one from the catalogue.');
  const effects = stated({
    armor: diceOf(entry.armor),
    damage: diceOf(entry.damage),
    helplessRounds: diceOf(entry.helplessRounds),
    sanityLoss: entry.sanityLoss === undefined ? undefined : parseSanityLoss(String(entry.sanityLoss)),
    insanity: diceOf(entry.insanity),
  });
  const count = Object.keys(effects).length;
  if (count === 0 && [entry.do ?? []].flat().length === 0)
    place.refuse("a spell needs an effect: damage, helplessRounds, sanityLoss, insanity, armor or do.");
  if (entry.onSelf && count > Number(Boolean(effects.armor)))
    place
      .at("onSelf")
      .refuse("a spell that is cast on oneself cannot have an effect on a foe. Say what it does under do.");
  if (effects.armor && count > 1)
    place.at("armor").refuse("armor is cast on oneself, so it cannot go with an effect on a foe.");
  const { name, magicPoints = 0, rounds = 0 } = entry;
  return {
    name,
    magicPoints,
    sanityCost: diceOf(entry.sanityCost ?? 0),
    rounds,
    ...effects,
    ...(entry.onSelf && { onSelf: true }),
  };
}
