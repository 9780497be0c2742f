import type { Bounds } from "../../../api/option.js";
import { DUEL_OPTIONS, GOAL_OPTIONS, POSITION_OPTIONS } from "../../../api/options.js";
import type { Finding } from "../../../scenario/source/place.js";
import type { Duel, Rules } from "../../saved.js";
import { refusal } from "../../trouble.js";
import type { DuelQuestion } from "../../worker/duel.js";

const HIT_POINTS = DUEL_OPTIONS.hp.bounds;

const BOUNDS = {
  brawl: DUEL_OPTIONS.brawl.bounds,
  dodge: DUEL_OPTIONS.dodge.bounds,
  hp: HIT_POINTS,
  hpLeft: HIT_POINTS,
  foeHp: HIT_POINTS,
  foeHpLeft: HIT_POINTS,
  foes: POSITION_OPTIONS.foes.bounds,
  rounds: GOAL_OPTIONS.rounds.bounds,
};

export type NumberField = keyof typeof BOUNDS;

/** What is left, by the field of its maximum. */
export const LEFT = { hp: "hpLeft", foeHp: "foeHpLeft" } as const;

export function numberIn(text: string | undefined): number {
  return Number(/^\s*(\d+)\s*%?\s*$/.exec(text ?? "")?.[1]);
}

export function boundsOf(field: NumberField, duel: Duel): Bounds {
  const [least, most] = BOUNDS[field];
  return [least, (field === "hpLeft" && numberIn(duel.hp)) || (field === "foeHpLeft" && numberIn(duel.foeHp)) || most];
}

/** What typing in a field of hit points sets. "HP 4/12" in either of a pair fills both. */
export function hitPointsTyped(most: keyof typeof LEFT, field: NumberField, text: string): Partial<Duel> {
  const [, left, all] = /(\d+)\s*(?:\/|of|из)\s*(\d+)/i.exec(text) ?? [];
  return left ? { [LEFT[most]]: left, [most]: all } : { [field]: text };
}

/** What plus or minus sets. One who is unhurt stays so while the maximum moves. */
export function hitPointsStepped(duel: Duel, most: keyof typeof LEFT, field: NumberField, text: string): Partial<Duel> {
  return { [field]: text, ...(field === most && duel[LEFT[most]] === duel[most] && { [LEFT[most]]: undefined }) };
}

export function errorsIn(duel: Duel): Finding[] {
  const asked = (Object.keys(BOUNDS) as NumberField[]).filter((field) =>
    field === "rounds" ? duel.goal === "hold-out" : field in DUEL_OPTIONS || duel[field],
  );
  return asked.flatMap((field) => {
    const [[least, most], value] = [boundsOf(field, duel), numberIn(duel[field])];
    return value >= least && value <= most ? [] : refusal({ code: "outOfRange", least, most }, [field]).findings;
  });
}

export function questionOf(duel: Duel, rules: Rules): DuelQuestion | undefined {
  const { weapon, db, foe, paste, pick, goal, majorWound, outnumbered, foeWeapon } = duel;
  if (errorsIn(duel).length > 0 || !(foe || paste.trim())) return undefined;
  const read = (field: NumberField): number | undefined => (duel[field] ? numberIn(duel[field]) : undefined);
  const hp = `${read("hpLeft") ?? read("hp")}/${read("hp")}`;
  return {
    self: { brawl: read("brawl"), dodge: read("dodge"), hp, majorWound, outnumbered, weapon, foes: read("foes") },
    db,
    against: foe || { paste, pick },
    foeHp: read("foeHp"),
    foeHpLeft: read("foeHpLeft"),
    foeWeapon,
    preset: duel.rules ?? "house",
    houseRules: duel.houseRules ? rules : undefined,
    goal: goal === "hold-out" ? { goal, rounds: read("rounds")! } : { goal },
  };
}
