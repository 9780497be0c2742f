// The commands that are no more than a question of the api.
import type { Options, Values } from "../../../api/option.js";
import type { Lookup, Question } from "../../../api/question.js";
import { defineCommand, type Command } from "./command.js";
import { deliver, deliverAnswer } from "./deliver.js";
import { FILE, OUTPUT_OPTIONS } from "./options.js";

/** Asks it of one scenario file. */
export function asking<All extends Options>(question: Question<All>): Command {
  return defineCommand({
    ...question,
    usage: `${question.name} <file>`,
    options: { file: FILE, ...(question.options as {}), ...OUTPUT_OPTIONS },
    run: (values, command) =>
      deliverAnswer((draft, _, context) => question.answer(draft, values as Values<All>, context), values, command),
  });
}

/** Its required options are typed with no flag, as in `odds 50`. */
export function lookingUp<All extends Options>(lookup: Lookup<All>): Command {
  const positionals = Object.entries(lookup.options).flatMap(([name, { required }]) => (required ? `<${name}>` : []));
  return defineCommand({
    ...lookup,
    usage: [lookup.name, ...positionals, ...(lookup.trailing ? [`[${lookup.trailing}]`] : [])].join(" "),
    options: { ...(lookup.options as {}), ...OUTPUT_OPTIONS },
    run: (values) => deliver(values, () => lookup.answer(values as Values<All>)),
  });
}
