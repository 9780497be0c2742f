#!/usr/bin/env node
import { readFileSync } from "node:fs";
import { Failure } from "./api/failure.js";
import { COMMANDS } from "./cli/commands/all.js";
import { EXIT } from "./cli/commands/shared/command.js";
import { explain, runCommandLine } from "./cli/commands/shared/parse.js";
import { causeOf, codeOf } from "./cli/files/trouble.js";
import { exitOnInterrupt } from "./cli/threads/interrupt.js";
import { allowTuning } from "./cli/threads/tuning.js";

allowTuning();
exitOnInterrupt(EXIT.interrupted);
// Node's own status for these is 1, which here means that an expectation failed.
process.on("uncaughtException", (error) => process.exit(explain(error)));
process.stderr.on("error", () => {});
process.stdout.on("error", (error) => {
  // A reader such as `head` may leave early. The files and the exit status are still wanted.
  if (codeOf(error) !== "EPIPE") throw new Failure(`Cannot write the output: ${causeOf(error)}.`);
});

const { version } = JSON.parse(readFileSync(new URL("../../package.json", import.meta.url), "utf8")) as {
  version: string;
};
// Setting the status, rather than exiting, lets a slow pipe take all of the output.
process.exitCode = await runCommandLine(process.argv.slice(2), COMMANDS, version).catch(explain);
