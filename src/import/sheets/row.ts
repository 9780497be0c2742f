import { readLines } from "../blocks/lines.js";
import { weaponsNamed } from "../entry/nearest-weapon.js";
import { IS_FIREARMS } from "../entry/skills.js";
import { isMissing } from "../entry/values.js";
import { blankTranscript, setField, type Attack, type Transcript } from "../transcript.js";
import { labelOf, levelOf, skillOf, weaponPartOf, type WeaponPart } from "../words/columns.js";
import { isField, type Label } from "../words/labels.js";
import { pattern } from "../words/pattern.js";
import { plainSigns } from "../words/signs.js";
import { AND } from "../words/terms.js";

/** What a column of a table, or a field of a sheet, holds. */
export interface Column {
  readonly heading: string;
  readonly label?: Label;
  readonly skill?: string;
  readonly part?: WeaponPart;
}

export type WeaponCells = Partial<Record<WeaponPart | "remark", string>>;

const JOINED = pattern(` (?:${AND}|[&+/]) `);

export function columnsOf(headings: readonly string[]): Column[] {
  return headings.map((heading) => {
    const [label, skill] = [labelOf(heading), skillOf(heading)];
    if (label && label !== "section" && label !== "weapons") return { heading, label };
    if (IS_FIREARMS.test(heading)) return { heading, skill: heading };
    return skill ? { heading, skill } : { heading, part: weaponPartOf(heading) };
  });
}

export function isKnown({ label, skill, part }: Column): boolean {
  return (label ?? skill ?? part) !== undefined;
}

export function readRow(columns: readonly Column[], cells: readonly string[], transcript: Transcript): void {
  const places = [...columns.keys()].filter((place) => cells[place] && !columns[place]!.part);
  const isTel = (place: number): number => Number(columns[place]!.label === "tel");
  for (const place of places.toSorted((a, b) => isTel(a) - isTel(b)))
    readCell(columns[place]!, cells[place]!, transcript);
  for (const weapon of weaponsOf(columns, cells).flatMap(unpacked)) addWeapon(weapon, transcript);
}

/** A cell under a heading that is not known is kept as prose. */
export function readCell({ heading, label, skill }: Column, cell: string, transcript: Transcript): void {
  if (skill) transcript.skills.push({ name: skill, value: cell });
  else if (label === "name" && !transcript.name) transcript.name = cell;
  else if (label === "skills" || (label === "attacks" && /%|\D{4}.*d\d/i.test(cell)))
    readLines(plainSigns(cell), [transcript], label);
  else if (label === "spells" || label === "powers") transcript[label].push(cell);
  else if (isField(label)) setField(transcript, label, cell, levelOf(heading));
  else transcript.prose.push(`${heading}: ${cell}`);
}

/** A heading's number says which weapon it is of; with none, a heading that comes again starts the next weapon. */
function weaponsOf(columns: readonly Column[], cells: readonly string[]): WeaponCells[] {
  const weapons: { number?: string; parts: WeaponCells }[] = [];
  columns.forEach(({ part, heading }, index) => {
    if (!part) return;
    const number = /(?<![\d(])\d(?!\d)/.exec(heading)?.[0];
    const open = weapons.filter(({ parts }) => parts[part] === undefined);
    const own = number === undefined ? open[0] : open.find((weapon) => (weapon.number ?? "1") === number);
    if (own) own.parts[part] = cells[index] ?? "";
    else weapons.push({ number, parts: { [part]: cells[index] ?? "" } });
  });
  return weapons.map(({ parts }) => parts);
}

/** `knife; revolver` beside `1D4; 1D10` is two weapons. */
function unpacked(weapon: WeaponCells): WeaponCells[] {
  const items = (cell = ""): string[] => cell.split(/[,;\n/]/).map((item) => item.trim());
  const names = items(weapon.name);
  if (
    names.length < 2 ||
    items(weapon.damage).length !== names.length ||
    !names.some((name) => weaponsNamed(name).length > 0)
  )
    return [weapon];
  const share = (cell: string, place: number): string | undefined =>
    items(cell).length === names.length ? items(cell)[place] : cell;
  return names.map((_, place) =>
    Object.fromEntries(Object.entries(weapon).map(([part, cell]) => [part, share(cell, place)])),
  );
}

/** `shotgun and machete` is two, and `Smith and Wesson revolver` one. */
function apart(piece: string): string[] {
  const names = piece.split(JOINED);
  return !/\dd\d/i.test(piece) && names.every((name) => weaponsNamed(name).length > 0) ? names : [piece];
}

export function addWeapon(cells: WeaponCells, transcript: Transcript): void {
  const { name = "", damage = "", skill, impale, ...rest } = cells;
  if (isMissing(plainSigns(name)) && isMissing(plainSigns(damage)))
    return void transcript.unused.push(Object.values(cells).join(" "));
  const attack: Attack = {
    name: name || "weapon",
    damage,
    ...rest,
    ...(skill && (/^\d/.test(skill) ? { chance: skill } : { skill })),
    ...(impale && { impale: /^(?:y|t|1|x|да|ja|oui|s[ií]|истина|wahr|vrai)/i.test(impale) }),
  };
  if (damage !== "") return void transcript.attacks.push(attack);
  // With no column for damage, the cell may list several weapons, each with or without its figures.
  const pieces = name.split(/[;\n]|, (?=[^,]*$|[^,]*,)(?!dam|урон|\d*d\d)/i).map((piece) => piece.trim());
  for (const piece of pieces.filter(Boolean).flatMap(apart)) {
    const { attacks, skills, ...others } = blankTranscript("");
    readLines(plainSigns(piece), [{ attacks, skills, ...others }]);
    const plain = attacks.length === 0 && (skills.length === 0 || weaponsNamed(piece).length === 0);
    const found = plain ? [{ name: piece, chance: undefined }] : attacks;
    transcript.attacks.push(...found.map((one) => ({ ...attack, ...one, chance: one.chance ?? attack.chance })));
    transcript.skills.push(...skills);
    if (!plain) transcript.prose.push(...others.prose, ...others.unused);
  }
}
