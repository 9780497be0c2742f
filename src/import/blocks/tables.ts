import { isMissing } from "../entry/values.js";
import { labelOf, rankOf, skillOf, weaponPartOf } from "../words/columns.js";
import { pattern, words } from "../words/pattern.js";
import { CURRENT, MAXIMUM } from "../words/terms.js";

/** A kind of table: which lines are its rows, and how a book would print those. */
interface Table {
  cellsOf(line: string): string[] | undefined;
  write(rows: readonly (readonly string[])[]): string[];
}

const LONGEST_ROW = 500;
const RULE = /^(?=.*---|.*-\t:?-)[\s:+=-]+$/;
const FRACTION = pattern(
  `^(?:1/[25]|${words("half, fifth, hard, extreme, ext, половина, пятая, трудн*, чрезвычайн*")})`,
);
const STOCK = pattern(`^(?:${MAXIMUM}|${CURRENT})`);
const VALUE = /^(?:[+(-]?\d|-+$|n\/a|none|нет)/i;
const STACKED = /^((?:\p{L}{2,12}\n){3,16})((?:(?:[+-]?\d[\ddD]{0,4}|-)(?:\n|$)){3,16})/gmu;
const WEAPON_FIGURES = {
  damage: "damage",
  range: "range",
  shots: "shots",
  capacity: "ammo",
  malfunction: "malf",
} as const;

/** Writes tables with a heading row as the lines that a book would print: `STR 60 CON 50`, `Knife 40%, damage 1D4`. */
export function withoutTables(text: string): string {
  const lines = inRows(text)
    .split("\n")
    .filter((line) => line.length > LONGEST_ROW || !RULE.test(line));
  const written: string[] = [];
  for (let index = 0; index < lines.length; index++) {
    const line = lines[index] ?? "";
    const first = lines[index + 1] === "" ? index + 2 : index + 1;
    const table = line.length < LONGEST_ROW && /\d/.test(lines[first] ?? "") ? tableUnder(line) : undefined;
    const rows = table ? rowsFrom(lines, first, table) : [];
    written.push(table && rows.length > 0 ? table.write(rows).join("\n") : line);
    if (rows.length > 0) index = first + rows.length - 1;
  }
  return written.join("\n");
}

/** A table copied from a page may come with a cell on each line: all its headings, then all its values. */
function inRows(text: string): string {
  return text.replace(STACKED, (whole, above: string, below: string) => {
    const [words, values] = [above.trim().split("\n"), below.trim().split("\n")];
    const headings = words.slice(-values.length);
    if (headings.length !== values.length || !headings.every(labelOf)) return whole;
    return [...words.slice(0, -values.length), headings.join("\t"), `${values.join("\t")}\n`].join("\n");
  });
}

function tableUnder(line: string): Table | undefined {
  if (/\d/.test(line.replace(/1\/[25]/g, ""))) return undefined;
  const spaced = line.trim().split(/ +/);
  const headings = !line.includes("\t") && spaced.every((word) => labelOf(word)) ? spaced : split(line);
  return headings.length < 2 ? undefined : (weaponTable(headings) ?? statTable(headings) ?? valueTable(headings));
}

function rowsFrom(lines: readonly string[], first: number, table: Table): string[][] {
  const rows: string[][] = [];
  for (let line = lines[first]; line && line.length < LONGEST_ROW; line = lines[first + rows.length]) {
    const cells = table.cellsOf(line);
    if (!cells) break;
    rows.push(cells);
  }
  return rows;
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

/** `STR CON SIZ` over `60 50 55`. Several rows of values become the columns of a group. */
function statTable(headings: readonly string[]): Table | undefined {
  const isStat = (heading: string): boolean =>
    skillOf(heading) !== undefined || !["section", "skills", "powers", "name", undefined].includes(labelOf(heading));
  const stats = headings.filter(isStat).length;
  if (stats < 2 || stats < headings.length / 2) return undefined;
  const over = isStat(headings[0] ?? "") ? headings : headings.slice(1);
  return {
    cellsOf(line) {
      const row = namedRow(line, over.length);
      const fits = (cell: string, place: number): boolean =>
        cell === "" || VALUE.test(cell) || !isStat(over[place] ?? "");
      return row && !/%/.test(row[0] ?? "") && row.slice(1).every(fits) ? row : undefined;
    },
    write(rows) {
      const members = rows.filter(([name = ""]) => !FRACTION.test(name));
      const column = (place: number): string => members.map((row) => row[place] || (place > 0 ? "?" : "")).join("\t");
      const names = /\S/.test(column(0)) ? [column(0)] : [];
      return [...names, ...over.map((heading, place) => `${heading}: ${column(place + 1)}`)];
    },
  };
}

/** `Weapon | Skill | Damage | Range` over a row for each weapon. */
function weaponTable(headings: readonly string[]): Table | undefined {
  const parts = headings.map(weaponPartOf);
  if (!parts.includes("damage") || parts.filter(Boolean).length < 2) return undefined;
  const asLine = (cells: readonly string[]): string => {
    const chance = cells.flatMap((cell, place) =>
      parts[place] === "skill" || parts[place] === "chance" ? (/\d+/.exec(cell) ?? []) : [],
    )[0];
    const figures = Object.entries(WEAPON_FIGURES).flatMap(([part, word]) => {
      const cell = cells[parts.findIndex((other) => other === part)] ?? "";
      return isMissing(cell) ? [] : [`${word} ${cell}`];
    });
    return [`${cells[Math.max(0, parts.indexOf("name"))]}${chance ? ` ${chance}%` : ""}`, ...figures].join(", ");
  };
  return {
    cellsOf(line) {
      const cells = split(line);
      return cells.length === headings.length && /\t| {2}/.test(line) && /\d/.test(line) ? cells : undefined;
    },
    write: (rows) => rows.map(asLine),
  };
}

/** `Value | Half | Fifth` or `Max | Current`, beside a label in each row. */
function valueTable(headings: readonly string[]): Table | undefined {
  const stocks = headings.filter((heading) => STOCK.test(heading)).length;
  if (stocks < 2 && !headings.some((heading) => FRACTION.test(heading))) return undefined;
  const over = STOCK.test(headings[0] ?? "") || FRACTION.test(headings[1] ?? "") ? headings : headings.slice(1);
  const asLine = ([name = "", ...cells]: readonly string[]): string => {
    const kept = cells
      .map((cell, place) => ({ cell, heading: over[place] ?? "" }))
      .filter(({ cell, heading }) => cell !== "" && !FRACTION.test(heading));
    if (stocks < 2) return [name, ...kept.map(({ cell }) => cell)].join("\t");
    const rank = (heading: string): number => rankOf(labelOf(name) ?? "san", heading);
    const [best] = kept.filter(({ cell }) => !isMissing(cell)).toSorted((a, b) => rank(a.heading) - rank(b.heading));
    return `${name}\t${best?.cell ?? "-"}`;
  };
  return {
    cellsOf(line) {
      const cells = split(line);
      const row = line.includes("\t") && cells.length <= over.length ? cells : namedRow(line, over.length);
      return row?.[0] && (line.includes("\t") || row.slice(1).every((cell) => VALUE.test(cell))) ? row : undefined;
    },
    write: (rows) => rows.map(asLine),
  };
}
