import { nameKey } from "../text/keys.js";
import { quote } from "../text/suggest.js";
import type { Sheet } from "./sheet.js";
import { oneLine } from "./words/signs.js";

const LONGEST = 80;

/** Gives each sheet a name that no other has, as a scenario demands. */
export function withOwnNames(sheets: readonly Sheet[]): Sheet[] {
  const taken = new Set<string>();
  return sheets.map((sheet) => {
    const given = oneLine(sheet.name, LONGEST).normalize("NFC");
    const stem = /[\p{L}\p{N}]/u.test(given) ? given : "Unnamed";
    let name = stem;
    for (let number = 2; taken.has(nameKey(name)); number++) name = `${stem} ${number}`;
    taken.add(nameKey(name));
    const notes =
      stem !== given
        ? ["no name was found."]
        : name !== stem
          ? [`renamed, because another is called ${quote(stem)}.`]
          : [];
    return { ...sheet, name, notes: [...notes, ...sheet.notes] };
  });
}
