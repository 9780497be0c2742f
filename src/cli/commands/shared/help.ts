import yargs, { type Argv } from "yargs";
import { flagsOf, positionalsOf, type Command } from "./command.js";
import { print, terminalWidth } from "./terminal.js";

const ABOUT = "Plays Call of Cthulhu 7e encounters a million times, and tells you the odds. An unofficial fan tool.";

function describe(parser: Argv, command: Command): Argv {
  for (const name of positionalsOf(command)) parser.positional(name, { describe: command.options[name]?.about });
  for (const [name, { about }] of flagsOf(command)) parser.option(name, { describe: about });
  for (const [typed, does] of command.examples) parser.example(`# ${does}\ncocsim ${typed}`, "");
  return parser;
}

/** Answers `--help` or `--version`, which may follow a command's name. */
export function printHelp(args: readonly string[], commands: readonly Command[], version: string): void {
  const parser = yargs()
    .scriptName("cocsim")
    .locale("en")
    .usage(`${ABOUT}\n\nUsage: cocsim <command> [options]`)
    .epilogue("Start with: cocsim init, then cocsim run scenario.yaml\nOptions and examples: cocsim <command> --help")
    .version(version)
    .alias("help", "h")
    .wrap(terminalWidth())
    .exitProcess(false);
  // Its typings lack this method.
  (parser as Argv & { usageConfiguration(settings: object): void }).usageConfiguration({ "hide-types": true });
  for (const command of commands) parser.command(command.usage, command.about, (own) => describe(own, command));
  parser.parseSync(args, {}, (_error, _argv, output) => print(output));
}
