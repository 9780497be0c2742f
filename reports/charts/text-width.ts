import { characters, isWide } from "../lines.js";

/** Arial's letters, in classes by their width in ems, rounded up. */
const CLASSES: readonly (readonly [letters: string, ems: number])[] = [
  ["ijl'|", 0.24],
  [" !,./:;I[\\]ft", 0.28],
  ['()-`r"*{}г', 0.37],
  ["Jcksvxyzзкстух", 0.5],
  ["0123456789abdeghnopquL#$?_±–", 0.56],
  ["+<=>~^FTZабвдеёийлнопрцчьэя", 0.61],
  ["ABEKPSVXY&", 0.67],
  ["CDHNRUwмыюъж", 0.75],
  ["GOQ", 0.78],
  ["Mmфшщ", 0.84],
  ["%", 0.89],
  ["@W…—ЖШЩЮЫМæœÆŒ", 1.02],
];
const EMS = new Map(CLASSES.flatMap(([letters, ems]) => letters.split("").map((letter) => [letter, ems] as const)));
const BOLD = 1.1;

function emsOf(character: string): number {
  const known = EMS.get(character) ?? EMS.get(character.normalize("NFD").charAt(0));
  if (known !== undefined) return known;
  // Other scripts come from whatever font the reader has, so they get room to spare.
  return /\p{Extended_Pictographic}/u.test(character) ? 1.3 : isWide(character) ? 1.05 : 0.8;
}

/** About how many pixels wide a text is drawn, erring high. It needs no canvas, so it is the same everywhere. */
export function textWidth(text: string, fontSize: number, bold = false): number {
  const ems = characters(text).reduce((sum, character) => sum + emsOf(character), 0);
  return Math.ceil(ems * fontSize * (bold ? BOLD : 1));
}
