import { resolve } from "node:path";
import { isRuleFile } from "../../../api/compare.js";

/** A file of rules that is typed is relative to where one stands, and not to the scenario. */
export function withRuleFilesFound<Values extends { readonly with?: readonly string[] }>(values: Values): Values {
  return { ...values, with: values.with?.map((rule) => (isRuleFile(rule) ? resolve(rule) : rule)) };
}
