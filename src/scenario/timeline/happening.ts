import { FOES } from "../../../sim/catalog/foes.js";
import { parseLoss } from "../../../sim/dice/parse-dice.js";
import { LIMITS } from "../../../sim/limits.js";
import type { Combatant } from "../../../sim/scenario/combatant.js";
import type { Happening, Incident } from "../../../sim/scenario/sanity.js";
import { closest, didYouMean, fold, namesOf, quote } from "../../../sim/suggest.js";
import { nameKey } from "../../text/keys.js";
import { checkSkill } from "../schema/skills.js";
import { diceOf, stated } from "../schema/stated.js";
import type { Place } from "../source/place.js";
import { usualLoss, type WrittenEvent } from "./event-schema.js";
import { castingOf, tomeOf } from "./lore.js";

type Field = keyof WrittenEvent;

/** What an event can be, and the fields that go with that alone. */
const SORTS = new Map<Field, readonly Field[]>([
  ["loss", ["creature", "mythos", "learn"]],
  ["learn", []],
  ["tome", ["study", "difficulty"]],
  ["cast", []],
  ["realityCheck", []],
  ["check", ["difficulty", "trigger"]],
  ["psychoanalysis", ["trigger"]],
  ["recover", []],
  ["selfHelp", ["keyConnection"]],
  ["care", []],
  ["endChapter", []],
]);

const MONSTERS = FOES.filter(({ entry }) => entry.sanityLoss !== undefined);

/** The investigators whom `typed` names. The name of a counted entry means all of it. */
export function findPeople(typed: readonly string[], cast: readonly Combatant[], place: Place): string[] {
  const names = cast.map(({ name }) => name);
  const found = typed.flatMap((one, at) => {
    const key = nameKey(one);
    const exact = names.filter((name) => nameKey(name) === key);
    const all = ["everyone", "all", "investigators"].includes(key);
    const meant = exact.length > 0 ? exact : names.filter((name) => all || nameKey(name).replace(/ \d+$/, "") === key);
    if (meant.length === 0) place.at(at).refuse(`there is nobody called ${quote(one)}. ${didYouMean(one, names)}`);
    return meant;
  });
  if (typed.length === 0) place.refuse("this names nobody. Leave it out to mean everyone.");
  return names.filter((name) => found.includes(name));
}

/** Undefined, with the faults recorded, where it will not do. */
export function buildHappening(
  written: WrittenEvent,
  who: readonly string[],
  cast: readonly Combatant[],
  place: Place,
): Happening | undefined {
  const sort = sortOf(written, place);
  const incident = sort && incidentOf(sort, written, who, cast, place);
  if (!incident) return undefined;
  const patients = who.filter((name) => incident.type !== "psychoanalysis" || name !== incident.by);
  if (patients.length === 0 && who.length > 0)
    return place.refuse("nobody can be their own analyst. Name another patient under who.");
  const name = written.name ?? usualLoss(String(written.loss))?.name;
  return { ...incident, ...stated({ name }), who: patients, onlyInsane: written.onlyInsane ?? false };
}

function sortOf(written: WrittenEvent, place: Place): Field | undefined {
  const has = (field: Field): boolean => written[field] !== undefined && written[field] !== false;
  const isLoss = has("loss") || has("creature");
  const [sort, second] = [...SORTS.keys()].filter((field) =>
    field === "loss" ? isLoss : has(field) && !(field === "learn" && isLoss),
  );
  if (!sort)
    return place.refuse(
      `nothing happens here. An event takes one of: creature, ${[...SORTS.keys()].join(", ")}, events.`,
    );
  if (second)
    return place
      .at(second)
      .refuse(`an event is one thing, and this one has ${has(sort) ? sort : "creature"} already. Write two events.`);
  for (const field of new Set([...SORTS.values()].flat())) {
    if (!has(field) || field === sort || SORTS.get(sort)!.includes(field)) continue;
    const owners = [...SORTS].filter(([, extras]) => extras.includes(field)).map(([owner]) => owner);
    place.at(field).refuse(`this goes with ${owners.join(" or ")}, not with ${sort}.`);
  }
  return sort;
}

function incidentOf(
  sort: Field,
  written: WrittenEvent,
  who: readonly string[],
  cast: readonly Combatant[],
  place: Place,
): Incident | undefined {
  const { learn, check, difficulty = "regular", trigger, psychoanalysis, recover, care } = written;
  if (sort === "loss") return shockOf(written, place);
  if (learn !== undefined) return { type: "learning", learn: diceOf(learn) };
  const concerned = cast.filter(({ name }) => who.includes(name));
  if (written.tome) return tomeOf(written, concerned, cast, place.at("tome"));
  if (written.cast) return castingOf(written.cast, concerned, place.at("cast"));
  if (check !== undefined) {
    const known = cast.flatMap(({ skills }) => Object.keys(skills));
    return { type: "check", skill: checkSkill(check, known, place.at("check")), difficulty, ...stated({ trigger }) };
  }
  if (psychoanalysis !== undefined) {
    const by = analystOf(psychoanalysis, cast, place.at("psychoanalysis"));
    if (trigger && typeof by === "number")
      place.at("trigger").refuse("an analyst from outside has no phobia or mania.");
    return by === undefined ? undefined : { type: "psychoanalysis", by, ...stated({ trigger }) };
  }
  if (recover !== undefined) return { type: "award", gain: diceOf(recover) };
  if (care !== undefined) return { type: "care", care };
  if (sort === "selfHelp") return { type: "self-help", keyConnection: written.keyConnection ?? false };
  return { type: sort === "realityCheck" ? "reality check" : "chapter ends" };
}

function shockOf({ loss, creature, mythos, learn }: WrittenEvent, place: Place): Incident | undefined {
  const monster = MONSTERS.find(({ name }) => fold(name) === fold(creature ?? ""));
  const known = monster ? { ...monster, loss: monster.entry.sanityLoss } : usualLoss(creature ?? "");
  const usual = usualLoss(String(loss));
  const dice = usual?.loss ?? loss ?? known?.loss;
  const names = namesOf(MONSTERS);
  if (dice === undefined) {
    const fix = didYouMean(creature!, names);
    return place
      .at("creature")
      .refuse(`the catalogue has no Sanity loss for ${quote(creature!)}, so it needs a loss beside it. ${fix}`);
  }
  const near = creature !== undefined && !known && mythos === undefined && closest(creature, names);
  if (near)
    place
      .at("creature")
      .warn(`this is not the catalogue's ${quote(near)}, so it is played as a kind of its own, outside the Mythos.`);
  return {
    type: "shock",
    loss: parseLoss(String(dice)),
    mythos: mythos ?? Boolean(known?.mythos || usual?.mythos),
    ...stated({ creature: known?.name ?? creature, learn: diceOf(learn) }),
  };
}

function analystOf(typed: string | number, cast: readonly Combatant[], place: Place): string | number | undefined {
  if (typeof typed === "number")
    return typed >= 0 && typed <= LIMITS.rating ? typed : place.refuse("a skill runs from 0 to 10,000.");
  const analyst = cast.find(({ name }) => nameKey(name) === nameKey(typed));
  if (!analyst) {
    const names = cast.map(({ name }) => name);
    return place.refuse(
      `there is nobody called ${quote(typed)}. For an analyst from outside, write the skill, as 60. ${didYouMean(typed, names)}`,
    );
  }
  if (!Object.hasOwn(analyst.skills, "psychoanalysis"))
    place.warn(`${analyst.name} has no Psychoanalysis under skills, so it is played at 1.`);
  return analyst.name;
}
