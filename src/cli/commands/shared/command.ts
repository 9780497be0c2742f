import { commandLine, flagWords, pathWord } from "../../../../reports/format/shell.js";
import { Refusal } from "../../../../sim/refusal.js";
import type { Option } from "./option.js";

type Options = Readonly<Record<string, Option<unknown>>>;
type Values<Given extends Options> = { readonly [Name in keyof Given]: ReturnType<Given[Name]["read"]> };

/** What was typed for each option: a text for each time that it was given. */
export type Texts = ReadonlyMap<string, readonly string[]>;

export const EXIT = { done: 0, unmet: 1, badInput: 2, undecided: 3, failed: 4, interrupted: 130 } as const;

export interface Command<Given extends Options = Options> {
  /** Its name, then its positional arguments: `run <file>`, `init [file]`, `batch <files..>`. */
  readonly usage: string;
  readonly about: string;
  /** The positional arguments that `usage` names, and the flags. */
  readonly options: Given;
  /** What is typed after `cocsim`, and what it does. */
  readonly examples: readonly (readonly [string, string])[];
  /**
   * Every command's file is loaded at start-up, so it imports what does the work only here. `command` is what was typed,
   * fit to quote in a report. Returns the exit status where that is not 0.
   */
  run(values: Values<Given>, command: string): Promise<number | void>;
}

/** Gives `run` the types of the options. */
export function defineCommand<Given extends Options>(command: Command<Given>): Command {
  return command;
}

export function nameOf({ usage }: Command): string {
  return usage.replace(/ .*/, "");
}

export function positionalsOf({ usage }: Command): string[] {
  return usage.match(/(?<=[<[])[\w-]+/g) ?? [];
}

export function flagsOf(command: Command): [string, Option<unknown>][] {
  return Object.entries(command.options).filter(([name]) => !positionalsOf(command).includes(name));
}

/** Reads the texts given for each option, and runs the command on their values. */
export async function invoke(command: Command, given: Texts): Promise<number> {
  const positionals = positionalsOf(command);
  const values: Record<string, unknown> = {};
  const words = ["cocsim", nameOf(command)];
  for (const [name, option] of Object.entries(command.options)) {
    const texts = given.get(name) ?? [];
    const flag = positionals.includes(name) ? undefined : `--${name}`;
    values[name] = option.read(texts, flag ?? name.toUpperCase());
    if (option.excludes && texts.length > 0 && given.has(option.excludes)) {
      throw new Refusal(`Give either --${option.excludes} or --${name}, not both.`);
    }
    words.push(...texts.flatMap((text) => wordsFor(option, flag, text)));
  }
  return (await command.run(values, commandLine(words))) ?? EXIT.done;
}

function wordsFor({ bare, quoted = String }: Option<unknown>, flag: string | undefined, text: string): string[] {
  if (quoted === false) return [];
  if (flag === undefined) return [pathWord(quoted(text))];
  return bare ? [flag] : flagWords(flag, quoted(text));
}
