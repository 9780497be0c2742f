// A fight that is under way is an encounter with `now` written into it, so it downloads and plays as any other.
import { LIMITS } from "../../../sim/limits.js";
import type { Encounter, Entry } from "../saved.js";
import { fieldsIn, nameOf, textOf, withFields, withInner, type Fields } from "./entry.js";

/** With `hp: 4/12` written out, so that what is left has one place. */
function withHitPointsApart(entry: Entry): Entry {
  const [, left, most] = /^(\d+) *(?:\/|of) *(\d+)$/i.exec(textOf(entry.hp)) ?? [];
  return left ? withInner({ ...entry, hp: Number(most) }, "now", { hp: Number(left) }) : entry;
}

/** An entry for each combatant. Repeated entries number on, so each keeps its name. */
function singly(entries: readonly Entry[]): Entry[] {
  return entries.flatMap((entry): Entry[] => {
    const { count } = entry;
    const own = withHitPointsApart(entry);
    if (typeof count !== "number" || count > LIMITS.combatants) return [own];
    return Array.from({ length: count }, () => ({ ...own, count: 1 }));
  });
}

/** Changes each combatant's entry. `place` counts within the side. */
export function withEach(encounter: Encounter, edit: (entry: Entry, side: string, place: number) => Entry): Encounter {
  const sides = Object.entries(encounter.sides).map(
    ([side, entries]) => [side, singly(entries).map((entry, place) => edit(entry, side, place))] as const,
  );
  return { ...encounter, sides: Object.fromEntries(sides) };
}

/** A change to how one stands, with all that must go with it. */
export function marked(entry: Entry, mark: Fields, maxHp: number): Entry {
  const now = withFields(fieldsIn(entry.now), mark) as Record<string, unknown>;
  const isFallen = now.status === "dying" || now.status === "dead";
  if ("hp" in mark && mark.hp === 0 && !isFallen) now.status = now.majorWound ? "dying" : "unconscious";
  else if ("hp" in mark && mark.hp !== 0 && (isFallen || fieldsIn(entry.now).hp === 0)) delete now.status;
  else if ("majorWound" in mark && now.hp === 0 && now.status !== "dead")
    now.status = mark.majorWound ? "dying" : "unconscious";
  else if (isFallen) Object.assign(now, { hp: 0 }, now.status === "dying" && { majorWound: true });
  else if (now.hp === 0 && now.status !== "unconscious") now.hp = 1;
  return withInner(withFields(entry, { now: undefined }), "now", { ...now, hp: now.hp === maxHp ? undefined : now.hp });
}

/** One more like the one at this place, unhurt, and after the last of its kind so that none changes its number. */
export function reinforced(entries: readonly Entry[], place: number): Entry[] {
  const one = { ...withHitPointsApart(entries[place]!), count: 1 };
  const last = entries.findLastIndex((entry) => nameOf(entry) === nameOf(one));
  return entries.with(place, one).toSpliced(last + 1, 0, withFields(one, { now: undefined }));
}

/** The encounter as its first round begins, past any ambush. */
export function begun(encounter: Encounter): Encounter {
  return withFields(encounter, { surprise: undefined, now: { round: 1 } });
}

/** `after` without its turn, where the one who had it may have been renamed or removed since `before`. */
export function withoutTurn(before: Encounter, after: Encounter): Encounter {
  const { turn, ...moment } = fieldsIn(after.now);
  if (turn === undefined) return after;
  const [was, is] = [before, after].map(({ sides }) =>
    Object.values(sides)
      .flat()
      .filter((entry) => textOf(turn).startsWith(nameOf(entry)))
      .map((entry) => [nameOf(entry), entry.count]),
  );
  return JSON.stringify(was) === JSON.stringify(is) ? after : { ...after, now: moment };
}

/** The encounter at another turn. Defences count only within a round. */
export function atTurn(encounter: Encounter, round: number, turn: string | undefined): Encounter {
  const isSameRound = round === (fieldsIn(encounter.now).round ?? 1);
  const fresh = isSameRound
    ? encounter
    : withEach(encounter, (entry) => withInner(entry, "now", { defences: undefined }));
  return { ...fresh, now: withFields(fieldsIn(encounter.now), { round, turn }) };
}
