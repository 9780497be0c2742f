import { resolve } from "node:path";
import { COMPARE, isRuleFile } from "../../api/compare.js";
import { asking } from "./shared/asking.js";

/** A file of rules that is typed is relative to where one stands, and not to the scenario. */
export const compare = asking({
  ...COMPARE,
  answer: (draft, settings, context) => {
    const tried = settings.with?.map((rule) => (isRuleFile(rule) ? resolve(rule) : rule));
    return COMPARE.answer(draft, { ...settings, with: tried }, context);
  },
});
