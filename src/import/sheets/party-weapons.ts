import { readLines } from "../blocks/lines.js";
import { weaponsNamed } from "../entry/nearest-weapon.js";
import { isMissing } from "../entry/values.js";
import { blankSheet, type Attack, type Sheet } from "../sheet.js";
import { pattern } from "../words/pattern.js";
import { plainSigns } from "../words/signs.js";
import { AND } from "../words/terms.js";
import type { Column, WeaponPart } from "../words/columns.js";

type Cells = Partial<Record<WeaponPart, string>>;

const JOINED = pattern(` (?:${AND}|[&+/]) `);

/** The weapons in one row of a party. */
export function readRowWeapons(columns: readonly Column[], cells: readonly string[], sheet: Sheet): void {
  for (const weapon of weaponsOf(columns, cells).flatMap(unpacked)) addWeapon(weapon, sheet);
}

/** A heading's number says which weapon it is of; with none, a heading that comes again starts the next weapon. */
function weaponsOf(columns: readonly Column[], cells: readonly string[]): Cells[] {
  const weapons: { number?: string; parts: Cells }[] = [];
  columns.forEach(({ part, heading }, index) => {
    if (!part) return;
    const number = /(?<![\d(])\d(?!\d)/.exec(heading)?.[0];
    const open = weapons.filter(({ parts }) => parts[part] === undefined);
    const own = number === undefined ? open[0] : open.find((weapon) => (weapon.number ?? "1") === number);
    if (own) own.parts[part] = cells[index] ?? "";
    else weapons.push({ number, parts: { [part]: cells[index] ?? "" } });
  });
  return weapons
    .map(({ parts }) => parts)
    .filter(({ name = "", damage = "" }) => !isMissing(plainSigns(name)) || !isMissing(plainSigns(damage)));
}

/** `knife; revolver` beside `1D4; 1D10` is two weapons. */
function unpacked(weapon: Cells): Cells[] {
  const items = (cell = ""): string[] => cell.split(/[,;\n/]/).map((item) => item.trim());
  const names = items(weapon.name);
  const armed = names.filter((name) => weaponsNamed(name).length > 0);
  if (names.length < 2 || items(weapon.damage).length !== names.length || armed.length === 0) return [weapon];
  return names.map((_, place) =>
    Object.fromEntries(
      Object.entries(weapon).map(([part, cell]) => [
        part,
        items(cell).length === names.length ? items(cell)[place] : cell,
      ]),
    ),
  );
}

/** `shotgun and machete` is two, and `Smith and Wesson revolver` one. */
function apart(piece: string): string[] {
  const names = piece.split(JOINED);
  return !/\dd\d/i.test(piece) && names.every((name) => weaponsNamed(name).length > 0) ? names : [piece];
}

function addWeapon({ name = "", damage = "", skill, impale, ...rest }: Cells, sheet: Sheet): void {
  const numeric = /^\d/.test(skill ?? "");
  const attack: Attack = {
    name: name || "weapon",
    damage,
    ...rest,
    ...(skill && (numeric ? { chance: skill } : { skill })),
    ...(impale && { impale: /^(?:y|t|1|x|да|ja|oui|s[ií]|истина|wahr|vrai)/i.test(impale) }),
  };
  if (damage !== "") {
    sheet.attacks.push(attack);
    return;
  }
  // With no column for damage, the cell may list several weapons, each with or without its figures.
  const pieces = name.split(/[;\n]|, (?=[^,]*$|[^,]*,)(?!dam|урон|\d*d\d)/i).map((piece) => piece.trim());
  for (const piece of pieces.filter(Boolean).flatMap(apart)) {
    const listed = blankSheet("");
    readLines(plainSigns(piece), [listed], false);
    const plain = listed.attacks.length === 0 && (listed.skills.length === 0 || weaponsNamed(piece).length === 0);
    sheet.attacks.push(
      ...(plain
        ? [{ ...attack, name: piece }]
        : listed.attacks.map((found) => ({ ...attack, ...found, chance: found.chance ?? attack.chance }))),
    );
    sheet.skills.push(...listed.skills);
    if (!plain) sheet.notes.push(...listed.notes);
  }
}
