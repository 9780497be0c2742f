import type { Reasons } from "../events/combat.js";

/** Reasons for a bonus die (the low byte) or a penalty die (the high byte), as flags, so that a replay can name them. */
export const enum Modifier {
  None = 0,
  Outnumbered = 1 << 0,
  Prone = 1 << 1,
  Held = 1 << 2,
  Impaired = 1 << 3,
  Unaware = 1 << 4,
  PointBlank = 1 << 5,
  Aimed = 1 << 6,
  Large = 1 << 7,
  Running = 1 << 8,
  SeveralShots = 1 << 9,
  Cover = 1 << 10,
  Small = 1 << 11,
  LyingFlat = 1 << 12,
  IntoMelee = 1 << 13,
}

const NAMES = [
  "outnumbered",
  "prone",
  "held",
  "impaired",
  "unaware",
  "point blank",
  "aimed",
  "large target",
  "running target",
  "several shots",
  "cover",
  "small target",
  "prone target",
  "firing into melee",
];

const FLAGS_SET = new Uint8Array(256).map((_, byte) => byte.toString(2).replaceAll("0", "").length);

/** Bonus dice less penalty dice. */
export function diceFor(modifiers: number): number {
  return FLAGS_SET[modifiers & 0xff]! - FLAGS_SET[modifiers >> 8]!;
}

/** `others` are penalties that may run to several dice, by their reason. */
export function reasonsFor(modifiers: number, others: Readonly<Record<string, number>>): Reasons {
  const named = (flags: number): string[] => NAMES.filter((_, bit) => flags & (1 << bit));
  const counted = Object.entries(others).flatMap(([reason, dice]) =>
    dice > 1 ? `${reason} ×${dice}` : dice > 0 ? reason : [],
  );
  return { bonus: named(modifiers & 0xff), penalty: [...named(modifiers & ~0xff), ...counted] };
}
