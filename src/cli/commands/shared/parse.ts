import { Parser } from "yargs/helpers";
import { Refusal } from "../../../../sim/refusal.js";
import { didYouMean, quote } from "../../../../sim/suggest.js";
import { Failure } from "../../../api/failure.js";
import { EXIT, flagsOf, invoke, nameOf, positionalsOf, type Command, type Commands, type Texts } from "./command.js";
import { tell } from "./terminal.js";

const HELP_FLAGS = ["--help", "-h", "--version"];

/** Values stay as typed. */
const PARSING = { "parse-numbers": false, "parse-positional-numbers": false };

function usageRefusal(problem: string, command?: Command): Refusal {
  const help = command ? `Usage: cocsim ${command.usage} [options]. See cocsim ${nameOf(command)}` : "See cocsim";
  return new Refusal(`${problem}\n${help} --help.`);
}

function commandNamed(name: string, commands: Commands): Promise<Command> {
  const names = Object.keys(commands);
  if (names.includes(name)) return commands[name]!();
  if (name.startsWith("-")) throw usageRefusal(`The command comes first, before ${name}: ${names.join(", ")}.`);
  const hint = /\.(ya?ml|json)$/i.test(name) ? `Did you mean "cocsim run ${name}"?` : didYouMean(name, names);
  throw usageRefusal(`There is no command ${quote(name)}. ${hint}`);
}

function checkFlags(args: readonly string[], command: Command): void {
  const known = [...flagsOf(command).map(([name]) => `--${name}`), "--help"];
  const end = args.indexOf("--");
  const flags = (end < 0 ? args : args.slice(0, end)).filter((arg) => /^-./.test(arg) && Number.isNaN(Number(arg)));
  const unknown = flags.map((flag) => flag.replace(/=.*/s, "")).find((flag) => !known.includes(flag));
  if (unknown)
    throw usageRefusal(`${nameOf(command)} has no option ${unknown}. ${didYouMean(unknown, known)}`, command);
}

/** One word for each positional argument, and all that are left for one written `<files..>`. */
function shareOut(words: readonly string[], command: Command): [string, string[]][] {
  const names = positionalsOf(command);
  const takesRest = command.usage.includes("..");
  const extra = takesRest ? undefined : words[names.length];
  if (extra !== undefined) throw usageRefusal(`${nameOf(command)} has no use for ${quote(extra)}.`, command);
  const missing = command.usage.match(/(?<=<)[\w-]+/g)?.[words.length];
  if (missing) throw usageRefusal(`${missing.toUpperCase()} is missing. ${command.options[missing]?.about}.`, command);
  return names.map((name, place) => [name, words.slice(place, place === names.length - 1 ? undefined : place + 1)]);
}

function readArguments(args: readonly string[], command: Command): Texts {
  checkFlags(args, command);
  const flags = flagsOf(command);
  const { argv, error } = Parser.detailed([...args], {
    string: flags.flatMap(([name, { type }]) => (type === "flag" ? [] : name)),
    boolean: flags.flatMap(([name, { type }]) => (type === "flag" ? name : [])),
    narg: Object.fromEntries(flags.map(([name, { type }]) => [name, type === "flag" ? 0 : 1])),
    configuration: PARSING,
  });
  if (error) throw usageRefusal(`${reworded(error.message)}.`, command);
  const given = flags.flatMap(([name]) => (name in argv ? [[name, [argv[name]].flat().map(String)] as const] : []));
  return new Map([...given, ...shareOut(argv._.map(String), command)]);
}

function reworded(complaint: string): string {
  return complaint
    .replace(/^Not enough arguments following: (.*)/, "--$1 needs a value")
    .replace(/^Argument unexpected for: (.*)/, "--$1 takes no value");
}

/** Tells the user what went wrong, and returns the exit status. */
export function explain(error: unknown): number {
  if (error instanceof Refusal || error instanceof Failure) tell(error.message);
  else tell(`cocsim has hit a bug of its own.\n${error instanceof Error ? error.stack : String(error)}`);
  return error instanceof Refusal ? EXIT.badInput : EXIT.failed;
}

/** Runs the command that `typed` names, or prints help, and returns the exit status. */
export async function runCommandLine(typed: readonly string[], commands: Commands, version: string): Promise<number> {
  const args = typed[0] === "help" ? [...typed.slice(1), "--help"] : typed;
  const [first = "--help", ...rest] = args;
  const command = HELP_FLAGS.includes(first) ? undefined : await commandNamed(first, commands);
  const helpFlags = rest.filter((arg) => HELP_FLAGS.includes(arg));
  if (command && helpFlags.length === 0) return invoke(command, readArguments(rest, command));
  const loaders = first === "--version" ? [] : Object.values(commands);
  const listed = command ? [command] : await Promise.all(loaders.map((load) => load()));
  // The rest of yargs is needed only here, and takes as long to set up as a quick command takes to answer.
  (await import("./help.js")).printHelp([first, ...helpFlags], listed, version);
  return EXIT.done;
}
