import { SPELLS } from "../../../sim/catalog/spells.js";
import { TOMES } from "../../../sim/catalog/tomes.js";
import { maximum } from "../../../sim/dice/dice.js";
import { hitPoints, magicPoints as magicPointsOf } from "../../../sim/rules/derived.js";
import type { Combatant } from "../../../sim/scenario/combatant.js";
import type { Happening, Incident, Tome } from "../../../sim/scenario/sanity.js";
import type { Ruleset } from "../../../sim/scenario/switches.js";
import { didYouMean, namesOf, quote, spelled } from "../../../sim/suggest.js";
import type { Player } from "../cast/cast.js";
import { checkPoints } from "../cast/spell.js";
import { diceOf, stated } from "../schema/stated.js";
import type { Place } from "../source/place.js";
import { languagesOf, type WrittenCasting, type WrittenEvent, type WrittenTome } from "./event-schema.js";

/** Over any Cthulhu Mythos. */
const NO_RATING = 100;

/** Ruling: a language is rolled only where some investigator's sheet has it. A table that lists none is not counting them. */
function languageOf(
  written: WrittenTome,
  readers: readonly Combatant[],
  cast: readonly Combatant[],
  place: Place,
): Tome["language"] {
  const { language } = written;
  if (typeof language === "number")
    return language >= 0 && language <= 100
      ? language
      : place.at("language").refuse("a percentage runs from 0 to 100.");
  const has = (one: Combatant, skill: string): boolean => Object.hasOwn(one.skills, skill);
  const names = languagesOf(written);
  const skill = names.find((name) => cast.some((one) => has(one, name)));
  if (skill === undefined && language !== undefined && names.length > 0)
    place.at("language").warn(`nobody has ${quote(names[0]!)} under skills, so it is read with no roll.`);
  const unlettered = readers.filter((one) => skill !== undefined && !has(one, skill));
  if (unlettered.length > 0)
    place.warn(
      `${quote(skill!)} is not under the skills of ${namesOf(unlettered).slice(0, 5).join(", ")}, so it is rolled at 1. Say who reads it, under "who".`,
    );
  return skill;
}

export function tomeOf(
  { tome: written = {}, study = false, difficulty = "regular" }: WrittenEvent,
  readers: readonly Combatant[],
  cast: readonly Combatant[],
  place: Place,
): Incident | undefined {
  const listed = TOMES.find(({ name }) => name === written.use);
  const { name, loss, initial, full, rating = NO_RATING } = { ...listed, ...written };
  if (name === undefined) return place.refuse('a tome needs a name, or "use" with one from "cocsim list tomes".');
  if (loss === undefined || initial === undefined || (study && full === undefined))
    return place.refuse(
      `a tome of your own needs its figures each time, as in { name: ${name}, loss: 1d6, initial: 2, full: 5 }.`,
    );
  const language = languageOf(written, readers, cast, place);
  if (language === undefined && difficulty !== "regular")
    place.warn("no language is rolled for this, so its difficulty changes nothing.");
  const tome = {
    name,
    loss: diceOf(loss),
    initial,
    full: full ?? initial,
    rating,
    difficulty,
    ...stated({ language }),
  };
  return { type: "tome", tome, study };
}

type Cost = Partial<Extract<Incident, { type: "casting" }>["spell"]>;

/** A spell of that name on a caster's sheet comes before the catalogue's. */
function knownSpell(written: WrittenCasting, casters: readonly Combatant[], place: Place): Cost | undefined {
  const { use, points } = written;
  const own = casters.flatMap(({ spells }) => spells);
  const known = use === undefined || points !== undefined ? [] : own.filter(({ name }) => spelled(use, [name]));
  if (new Set(known.map(({ magicPoints, sanityCost }) => JSON.stringify([magicPoints, sanityCost]))).size > 1)
    return place.refuse("the casters' sheets give this different costs. Write an event for each.");
  if (known[0]) return known[0];
  const listed = SPELLS.find(({ name }) => use !== undefined && spelled(use, [name]));
  if (use !== undefined && !listed)
    return place.refuse(
      `${quote(use)} is not a spell of the caster's or of the catalogue. Give its cost, as in { name: ${use}, magicPoints: 5, sanityCost: 1d6 }. ${didYouMean(use, namesOf([...own, ...SPELLS]))}`,
    );
  checkPoints(listed, points, place);
  const entry = listed?.at(points ?? 1);
  return { name: listed?.name, magicPoints: entry?.magicPoints, sanityCost: diceOf(entry?.sanityCost) };
}

export function castingOf(written: WrittenCasting, casters: readonly Combatant[], place: Place): Incident | undefined {
  const known = knownSpell(written, casters, place);
  if (!known) return undefined;
  const { name = known.name ?? "a spell", magicPoints = known.magicPoints } = written;
  const sanityCost = diceOf(written.sanityCost) ?? known.sanityCost;
  if (magicPoints === undefined && sanityCost === undefined)
    return place.refuse("this spell costs nothing. Give its magicPoints, its sanityCost or both.");
  const spell = { name, magicPoints: magicPoints ?? 0, sanityCost: sanityCost ?? diceOf(0) };
  return { type: "casting", spell };
}

/** Warns of a spell that one could not pay for even when fresh. */
export function warnOfCosts(happenings: readonly Happening[], players: readonly Player[], { luck }: Ruleset): void {
  for (const { combatant, place } of players) {
    const { name, mp, hp, pow, con, siz, hero } = combatant;
    const most =
      (mp ?? magicPointsOf(maximum(pow))) + (hp ?? hitPoints(maximum(con), maximum(siz), hero && luck === "pulp"));
    for (const one of happenings)
      if (one.type === "casting" && one.who.includes(name) && one.spell.magicPoints >= most)
        place.warn(
          `${one.spell.name} is never cast, since its ${one.spell.magicPoints} magic points would take the last hit point.`,
        );
  }
}
