// What the numbers in some of the slots stand for.

/** All but `Up` are out of the fight. */
export const enum Status {
  Up,
  /** Yet to arrive, or kept from the scene by a story: no target, no patient and no fallen ally. */
  Absent,
  Fled,
  Subdued,
  Unconscious,
  /** Was dying, and is no longer. */
  Stable,
  /** Began dying in this round, so rolls no CON at its end. */
  NewlyDying,
  Dying,
  Dead,
  /** Dead of one blow. */
  Killed,
}

export function isDown(status: Status): boolean {
  return status >= Status.Unconscious;
}

/** Dead, taken, or elsewhere. */
export function isGone(status: Status): boolean {
  return isDead(status) || status === Status.Subdued || status === Status.Absent;
}

export function isDying(status: Status): boolean {
  return status >= Status.NewlyDying && status <= Status.Dying;
}

export function isDead(status: Status): boolean {
  return status >= Status.Dead;
}

/** What a bout of madness does to the turns that it lasts for. */
export const enum Madness {
  None,
  Violent,
  Passive,
  Fainted,
  Panicked,
}

/** Whose objects are present, as flags. */
export const enum Objects {
  None = 0,
  Phobia = 1,
  Mania = 2,
}

/** What fright does to the next turn. */
export const enum Reflex {
  None,
  LoseTurn,
  LashOut,
}

export const enum Turn {
  Due,
  Delayed,
  Taken,
  /** From here on, it attacks as the round ends. This one holds its fire for foes who are running up. */
  Covering,
  /** Has run up to a foe. One who has been turned on others has more, by its `Targets`. */
  Charging,
}

export const enum Targets {
  Foes,
  Allies,
  Anyone,
}

export const enum Phase {
  Turns,
  /** Effects' starts, Sanity checks, the order of play, and who notices the ambush. */
  Opening,
  RoundStart,
  RoundEnd,
  /** The round is closed, and the next waits for a race. */
  Between,
  /** The rest of the round in which the fight is decided. */
  Decided,
  /** Further rounds, for the dying alone. */
  Aftermath,
  Done,
}

/** A scene's `round` once the rounds are no longer counted. */
export const AFTER_THE_ROUNDS = 1_000_000;

export const enum Result {
  Undecided,
  Draw,
  /** Then one for each other side; then again one for each, where it has escaped. */
  FirstSideWins,
}

/** How bad a fight looks to a side. From `Worried` on, these answer to `RETREATS`. */
export const enum Alarm {
  None,
  Worried,
  Losing,
  Hopeless,
}
