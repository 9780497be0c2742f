import { commandLine, flagWords, pathWord } from "../../../../reports/format/shell.js";
import { readOptions, type Option, type Options, type Values } from "../../../api/option.js";
import { readTyped } from "./option.js";

/** What was typed for each option: a text for each time that it was given. */
export type Texts = ReadonlyMap<string, readonly string[]>;

export const EXIT = { done: 0, unmet: 1, badInput: 2, undecided: 3, failed: 4, interrupted: 130 } as const;

export interface Command<All extends Options = Options> {
  /** Its name, then its positional arguments: `run <file>`, `init [file]`, `batch <files..>`. */
  readonly usage: string;
  readonly about: string;
  /** The positional arguments that `usage` names, and the flags. */
  readonly options: All;
  /** What is typed after `cocsim`, and what it does. */
  readonly examples: readonly (readonly [string, string])[];
  /** `command` is what was typed, fit to quote in a report. Returns the exit status where that is not 0. */
  run(values: Values<All>, command: string): Promise<number | void>;
}

/** Gives `run` the types of the options. */
export function defineCommand<const All extends Options>(command: Command<All>): Command {
  return command as unknown as Command;
}

/** By name, in the order that help lists them. Only the one that is asked for is loaded. */
export type Commands = Readonly<Record<string, () => Promise<Command>>>;

export function nameOf({ usage }: Command): string {
  return usage.replace(/ .*/, "");
}

export function positionalsOf({ usage }: Command): string[] {
  return usage.match(/(?<=[<[])[\w-]+/g) ?? [];
}

/** `maxTrials` is typed as `max-trials`. */
export function typedName(name: string): string {
  return name.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);
}

/** By their names as typed, less the dashes in front. */
export function flagsOf(command: Command): [string, Option][] {
  const flags = Object.entries(command.options).filter(([name]) => !positionalsOf(command).includes(name));
  return flags.map(([name, option]) => [typedName(name), option]);
}

/** Reads the texts given for each option, and runs the command on their values. */
export async function invoke(command: Command, given: Texts): Promise<number> {
  const positionals = positionalsOf(command);
  const flagOf = (name: string): string | undefined =>
    positionals.includes(name) ? undefined : `--${typedName(name)}`;
  const typed = Object.keys(command.options).map((name) => [name, given.get(typedName(name)) ?? []] as const);
  const used = new Map(typed.filter(([, texts]) => texts.length > 0));
  const values = readOptions(command.options, used, readTyped, (name) => flagOf(name) ?? name.toUpperCase());
  const quoted = typed.flatMap(([name, texts]) =>
    texts.flatMap((text) => wordsFor(command.options[name]!, flagOf(name), text)),
  );
  const words = ["cocsim", nameOf(command), ...quoted];
  return (await command.run(values, commandLine(words))) ?? EXIT.done;
}

function wordsFor({ type, quoted = String }: Option, flag: string | undefined, text: string): string[] {
  if (quoted === false) return [];
  if (flag === undefined) return [pathWord(quoted(text))];
  return type === "flag" ? [flag] : flagWords(flag, quoted(text));
}
