// All that needs vega, which is set up only once a full report is asked for.
export { expressionInterpreter } from "vega-interpreter";
export { drawingOnce } from "../../../reports/format/files.js";
export { sectionsHtml, toHtml } from "../../../reports/format/html.js";
export { toJson } from "../../../reports/format/json.js";
export { toSvg } from "../../../reports/format/svg.js";
