// The options that only the command has.
import type { Options } from "../../../api/option.js";
import { FORMATS } from "../../../api/render.js";
import { portablePath } from "../../files/portable.js";

export const FILE = {
  type: "text",
  required: true,
  about: "The scenario, a YAML or JSON file",
  quoted: portablePath,
} as const;

export const OUTPUT_OPTIONS = {
  format: { type: "choice", choices: FORMATS, about: `What to print: ${FORMATS.join(", ")} (text)`, quoted: false },
  out: { type: "text", about: "Also write report.html, result.json and charts to this folder", quoted: false },
} as const satisfies Options;
