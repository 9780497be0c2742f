import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { CLI, startNode, tempFolder } from "./cocsim.js";

/** Starts the built command with some code run before it. */
export function startWatched(source: string, args: (string | number)[], cwd: string) {
  const preload = pathToFileURL(join(tempFolder({ "watch.mjs": source }), "watch.mjs"));
  return startNode(["--import", preload, CLI, ...args], { cwd });
}

/** Code that `does` something just before a file of this name is replaced. */
export function beforeReplacing(name: string, does: string) {
  return `
    import fs from "node:fs";
    import { syncBuiltinESMExports } from "node:module";
    const rename = fs.renameSync;
    fs.renameSync = (from, to) => {
      if (to.endsWith(${JSON.stringify(name)})) { ${does} }
      rename(from, to);
    };
    syncBuiltinESMExports();`;
}
