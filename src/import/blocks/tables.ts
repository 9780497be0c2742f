import { isMissing } from "../entry/values.js";
import { countProfile, labelOf, skillOf, weaponPartOf } from "../words/columns.js";
import { isField } from "../words/labels.js";
import { pattern } from "../words/pattern.js";
import { CURRENT, FRACTION, MAXIMUM, TOTAL, YARDS } from "../words/terms.js";

/** A kind of table: which lines are its rows, and how a book would print those. No cell may be left out. */
interface Table {
  cellsOf(line: string, later: readonly string[]): string[] | undefined;
  write(rows: readonly (readonly string[])[]): string[];
}

const LONGEST_ROW = 500;
const RULE = /^(?=.*---|.*-\t:?-)[\s:+=-]+$/;
const IS_FRACTION = pattern(`^${FRACTION}`);
const IS_TOTAL = pattern(TOTAL);
const IS_LEVEL = pattern(`^(?:${MAXIMUM}|${CURRENT})`);
const VALUE = /^(?:[+(-]?\d|-+$|n\/a|none|нет)/i;
const STACKED = /^((?:\p{L}{2,12}\n){3,16})((?:(?:[+-]?\d[\ddD]{0,4}|-)(?:\n|$)){3,16})/gmu;
const PAIR = /(\d{1,3})%?\s{1,2}(\p{L}{2,4})/gu;
/** From the start of a line to a last label that has no figure after it. */
const FIGURES_FIRST =
  /^(?:\d{1,3}%?\s{1,2}\p{Lu}{2,4}(?![\p{L}:])[,;]?\s{1,2}){2,15}\d{1,3}%?\s{1,2}\p{Lu}{2,4}(?=[.,;]?$)(?!\n(?:\d+(?![\d%])|[-+(]|n\/a))/gmu;
/** A weapon with a line for each of its parts, as forms and YAML have it. */
const FORM =
  /(?<=^(?:weapon|attack|name|оружие|атака): [^\n%]{1,60})\n(?:skill|chance|desc|description|навык|шанс): "?(?=\d+ ?%)/gimu;
/** In Japanese and Chinese, one space parts two cells, unless it is in the name or before a unit. */
const UNSPACED_ROW = /^(.+?) +((?:\d+ ?%? +)?\d+d\d.*)/iu;
const NEXT_WORD = pattern(` +(?! |${YARDS})`);
/** `力量STR`, `STR/筋力`. */
const IN_TWO_SCRIPTS = /(\p{Lo}{2,5})[ /]?([A-Z]{2,3})(?![A-Za-z])|(?<![A-Za-z])([A-Z]{2,3})[ /]?(\p{Lo}{2,5})/gu;
const WEAPON_WORDS = { damage: "damage", range: "range", shots: "shots", capacity: "ammo", malfunction: "malf" };

/** Writes tables as the lines that a book would print: `STR 60 CON 50`, `Knife 40%, damage 1D4`. */
export function withoutTables(text: string): string {
  const lines = inRows(text)
    .split("\n")
    .filter((line) => line.length > LONGEST_ROW || !RULE.test(line));
  const written: string[] = [];
  for (let index = 0; index < lines.length; index++) {
    const line = lines[index]!;
    const first = lines[index + 1] === "" ? index + 2 : index + 1;
    const table = line.length < LONGEST_ROW && /\d/.test(lines[first] ?? "") ? tableUnder(line) : undefined;
    const rows: string[][] = [];
    for (let next = lines[first]; table && next && next.length < LONGEST_ROW; next = lines[first + rows.length]) {
      const cells = table.cellsOf(next, lines.slice(first + rows.length + 1, first + rows.length + 4));
      if (!cells) break;
      rows.push(cells);
    }
    written.push(table && rows.length > 0 ? table.write(rows).join("\n") : line);
    if (rows.length > 0) index = first + rows.length - 1;
  }
  return written.join("\n");
}

/** A table copied from a page may come with a cell on each line, or with each figure before its label. */
function inRows(text: string): string {
  return text
    .replace(FORM, " ")
    .replace(IN_TWO_SCRIPTS, (whole, ...groups: (string | undefined)[]) => {
      const [one = "", other = ""] = groups.slice(0, 4).filter(Boolean);
      return labelOf(one) && labelOf(one) === labelOf(other) ? one : whole;
    })
    .replace(FIGURES_FIRST, (run, at: number, whole: string) => {
      const labels = [...run.matchAll(PAIR)].map(([, , label = ""]) => label);
      const above = /\p{L}+(?=:?\s*$)/u.exec(whole.slice(Math.max(0, at - 20), at)) ?? [];
      const turned = countProfile(labels) >= 3 && labels.every(labelOf) && countProfile(above) === 0;
      return turned ? run.replace(PAIR, "$2 $1") : run;
    })
    .replace(STACKED, (whole, above: string, below: string) => {
      const [words, values] = [above.trim().split("\n"), below.trim().split("\n")];
      const headings = words.slice(-values.length);
      if (headings.length !== values.length || !headings.every(labelOf)) return whole;
      return [...words.slice(0, -values.length), headings.join("\t"), `${values.join("\t")}\n`].join("\n");
    });
}

function tableUnder(line: string): Table | undefined {
  if (/\d/.test(line.replace(/1\/[25]/g, ""))) return undefined;
  const spaced = line.trim().split(/ +/);
  const oneWordEach = !line.includes("\t") && (/\p{Lo}/u.test(line) || spaced.every((word) => labelOf(word)));
  const headings = oneWordEach ? spaced : split(line);
  return headings.length < 2 ? undefined : (weaponTable(headings) ?? statTable(headings) ?? valueTable(headings));
}

function split(line: string): string[] {
  const cells = line.includes("\t") ? line.split("\t") : line.trim().split(line.trim().includes("  ") ? / {2,}/ : " ");
  return cells.map((cell) => cell.trim());
}

/** A name, which may be empty, and this many cells. Without tabs, the name is whatever words are over. */
function namedRow(line: string, width: number): string[] | undefined {
  const tabbed = line.includes("\t");
  const cells = tabbed ? split(line) : line.trim().split(/ +(?!\(\d+\/)/);
  const over = cells.length - width;
  return over < 0 || (tabbed && over > 1) ? undefined : [cells.slice(0, over).join(" "), ...cells.slice(over)];
}

/** `STR CON SIZ` over `60 50 55`. Several rows of values become the columns of a group, unless one is their total. */
function statTable(headings: readonly string[]): Table | undefined {
  const isStat = (heading = ""): boolean => skillOf(heading) !== undefined || isField(labelOf(heading));
  const stats = headings.filter(isStat).length;
  if (stats < 2 || stats < headings.length / 2) return undefined;
  const over = isStat(headings[0]) ? headings : headings.slice(1);
  return {
    cellsOf(line, later) {
      const row = namedRow(line, over.length);
      // The rows that add up to a total may have gaps.
      if (!row && later.some((one) => IS_TOTAL.test(one) && namedRow(one, over.length))) return [line];
      const fits = (cell: string, place: number): boolean => cell === "" || VALUE.test(cell) || !isStat(over[place]);
      return row && !row[0]!.includes("%") && row.slice(1).every(fits) ? row : undefined;
    },
    write(rows) {
      const totals = rows.filter(([name = ""]) => IS_TOTAL.test(name));
      const members = totals.length > 0 ? totals : rows.filter(([name = ""]) => !IS_FRACTION.test(name));
      const column = (place: number): string => members.map((row) => row[place] || (place > 0 ? "?" : "")).join("\t");
      return [
        ...(totals.length === 0 && /\S/.test(column(0)) ? [column(0)] : []),
        ...over.map((heading, place) => `${heading}: ${column(place + 1)}`),
        ...rows.filter((row) => !members.includes(row)).map((row) => `(${row.join(" ")})`),
      ];
    },
  };
}

/** `Weapon | Skill | Damage | Range` over a row for each weapon. */
function weaponTable(headings: readonly string[]): Table | undefined {
  const parts = headings.map(weaponPartOf);
  const damage = parts.indexOf("damage");
  if (damage < 0 || parts.filter(Boolean).length < 2) return undefined;
  const isUnspaced = /\p{Lo}/u.test(headings[damage]!);
  const asLine = (row: readonly string[]): string => {
    const left = new Map([...row.entries()].filter(([, cell]) => !isMissing(cell)));
    const take = (place: number, before: string): string => (left.delete(place) ? before + row[place] : "");
    const chance = parts.findIndex(
      (part, place) => (part === "skill" || part === "chance") && /\d/.test(row[place] ?? ""),
    );
    const lead =
      take(Math.max(0, parts.indexOf("name")), "") +
      take(chance, " ").replace(/\d+(?![\d%])|\d+%/, (n) => `${parseInt(n)}%`);
    const figures = Object.entries(WEAPON_WORDS).map(([part, word]) =>
      take(
        parts.findIndex((one) => one === part),
        `, ${word} `,
      ),
    );
    const remarks = [...left].map(([place, cell]) =>
      !parts[place] && /\p{L}{2}/u.test(cell) ? take(place, ", ") : "",
    );
    return [lead, ...figures, ...remarks, left.size > 0 ? `\n(${[...left.values()].join(" ")})` : ""].join("");
  };
  return {
    cellsOf(line) {
      const words = isUnspaced && !line.includes("\t") ? UNSPACED_ROW.exec(line.trim()) : null;
      const cells = words ? [words[1]!, ...words[2]!.split(NEXT_WORD)] : split(line);
      if (cells.length > headings.length || !(words ?? /\t| {2}/.test(line)) || !/\d/.test(line)) return undefined;
      if (cells.length === headings.length) return cells;
      // Where cells are missing, the dice show which column is which.
      const dice = cells.findIndex((cell) => /\dd\d/i.test(cell));
      return dice < 1 || dice > damage ? undefined : cells.toSpliced(dice, 0, ...Array<string>(damage - dice).fill(""));
    },
    write: (rows) => rows.map(asLine),
  };
}

/** `Value | Half | Fifth`, `Base | Total` or `Max | Current`, beside a label in each row. */
function valueTable(headings: readonly string[]): Table | undefined {
  const isColumn = (heading = ""): boolean => IS_LEVEL.test(heading) || IS_TOTAL.test(heading);
  const over = isColumn(headings[0]) || IS_FRACTION.test(headings[1]!) ? headings : headings.slice(1);
  const levels = over.filter((heading) => IS_LEVEL.test(heading)).length > 1;
  const total = over.findIndex((heading) => IS_TOTAL.test(heading));
  if (!levels && total < 0 && !over.some((heading) => IS_FRACTION.test(heading))) return undefined;
  const isKept = (place: number): boolean =>
    levels ? IS_LEVEL.test(over[place]!) : total < 0 ? !IS_FRACTION.test(over[place]!) : place === total;
  const asLine = ([name = "", ...cells]: readonly string[]): string => {
    const kept = [...cells.entries()].filter(([place, cell]) => isKept(place) && cell !== "");
    if (!levels) return [name, ...kept.map(([, cell]) => cell)].join("\t");
    return kept.map(([place, cell]) => `${name} (${over[place]}): ${cell}`).join("\n");
  };
  return {
    cellsOf(line) {
      const cells = split(line);
      const row = line.includes("\t") && cells.length <= over.length ? cells : namedRow(line, over.length);
      return row?.[0] && (line.includes("\t") || row.slice(1).every((cell) => VALUE.test(cell))) ? row : undefined;
    },
    write: (rows) => [
      ...rows.map(asLine),
      ...over.flatMap((heading, place) =>
        isKept(place) ? [] : `(${rows.map((row) => row[place + 1]).join(" ")}: ${heading})`,
      ),
    ],
  };
}
