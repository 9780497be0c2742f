import { quote } from "../../text/suggest.js";
import { readLines } from "../blocks/lines.js";
import { IS_FIREARMS } from "../entry/skills.js";
import { blankSheet, type Field, type Sheet } from "../sheet.js";
import { settleTel } from "../words/labels.js";
import { plainSigns } from "../words/signs.js";
import { labelOf, rankOf, skillOf, weaponPartOf, type Column } from "../words/columns.js";
import { readRowWeapons } from "./party-weapons.js";

export function columnsOf(headings: readonly string[]): Column[] {
  return headings.map((heading) => {
    const [label, skill] = [labelOf(heading), skillOf(heading)];
    if (label && label !== "section" && label !== "powers") return { heading, label };
    if (IS_FIREARMS.test(heading)) return { heading, skill: heading };
    return skill ? { heading, skill } : { heading, part: weaponPartOf(heading) };
  });
}

/** One character from one row. */
export function readRow(columns: readonly Column[], cells: readonly string[]): Sheet {
  const sheet = blankSheet("");
  const filled = columns
    .map((column, index) => ({ ...column, cell: cells[index] ?? "" }))
    .filter(({ cell }) => cell !== "");
  const rank = ({ label, heading }: Column): number => (label === "tel" ? 2 : label ? rankOf(label, heading) : 0);
  const has = (field: Field): boolean => sheet.fields[field] !== undefined;
  for (const column of filled.toSorted((a, b) => rank(a) - rank(b))) {
    const { heading, label, skill, cell } = column;
    if (skill) sheet.skills.push({ name: skill, value: cell });
    else if (label === "name") sheet.name ||= cell;
    else if (label === "skills" || (label === "attacks" && /%/.test(cell)))
      readLines(plainSigns(cell), [sheet], label === "skills");
    else if (label && label !== "section" && label !== "powers") {
      const field = label === "tel" ? settleTel(cell, has) : label;
      if (!has(field)) sheet.fields[field] = cell;
      else if (
        sheet.fields[field] !== cell &&
        filled.filter((other) => other.label === label && rank(other) === rank(column)).length > 1
      ) {
        sheet.notes.push(`there are two columns ${quote(heading)}; the first is used.`);
      }
    }
  }
  readRowWeapons(columns, cells, sheet);
  return sheet;
}
