import { basename } from "node:path";
import { LIMITS } from "../../../sim/limits.js";
import { IMPORT_OPTIONS } from "../../api/options.js";
import { folded } from "../../import/notes.js";
import { defineCommand } from "./shared/command.js";
import { print, tell, warn } from "./shared/terminal.js";

export const importCommand = defineCommand({
  usage: "import <file>",
  about: "Turn a character sheet, stat block or CSV party into combatants",
  options: {
    file: {
      type: "text",
      required: true,
      about: "An exported sheet, a stat block or a CSV party; - for a paste",
    },
    format: {
      type: "choice",
      choices: ["yaml", "json"],
      about: "What to print: yaml, to paste into a side, or json, with derived values (yaml)",
    },
    ...IMPORT_OPTIONS,
    notes: { type: "flag", about: "Show every note, and not only the first few that change the odds" },
  },
  examples: [
    ["import harvey.json", "Print the investigator as YAML, to paste into a side"],
    ["import -", "Read a stat block that you paste"],
    ["import ada.json --now --notes", "Keep her wounds, and say all that was derived or left out"],
    ["import party.csv --format json", "Show every value as a fight will play it"],
  ],
  async run({ file, format, now, notes, encoding }) {
    const name = file === "-" ? "the paste" : basename(file);
    const bytes =
      file === "-" ? await readPasted() : (await import("../files/read.js")).readBytes(file, LIMITS.importBytes);
    const { readCharacters } = await import("../../import/read.js");
    const characters = readCharacters(bytes, name, { now, encoding });
    const { result, yaml } = (await import("../../api/import.js")).answerImport(characters, name);
    (notes ? result.warnings : folded(result.notes, "--notes shows all.")).forEach(warn);
    print(format === "json" ? (await import("../../../reports/format/json.js")).jsonText(result) : yaml);
  },
});

/** Standard input, up to just past the limit. */
async function readPasted(): Promise<Uint8Array> {
  const end = process.platform === "win32" ? "Ctrl-Z and Enter" : "Ctrl-D";
  if (process.stdin.isTTY) tell(`Paste the text, then press ${end} on a new line.`);
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of process.stdin as AsyncIterable<Buffer>) {
    chunks.push(chunk);
    if ((size += chunk.length) > LIMITS.importBytes) break;
  }
  return Buffer.concat(chunks);
}
