import { advise } from "./advise.js";
import { balance } from "./balance.js";
import { batch } from "./batch.js";
import { compare } from "./compare.js";
import { importCommand } from "./import.js";
import { init } from "./init.js";
import { list } from "./list.js";
import { maneuvers } from "./maneuvers.js";
import { merge } from "./merge.js";
import { odds } from "./odds.js";
import { replay } from "./replay.js";
import { run } from "./run.js";
import { schema } from "./schema.js";
import { sweep } from "./sweep.js";
import { web } from "./web.js";

/** In the order that help lists them. */
export const COMMANDS = [
  run,
  replay,
  odds,
  compare,
  advise,
  maneuvers,
  sweep,
  balance,
  batch,
  merge,
  importCommand,
  list,
  init,
  schema,
  web,
];
