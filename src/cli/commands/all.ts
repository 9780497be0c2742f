import { asking, lookingUp } from "./shared/asking.js";
import type { Commands } from "./shared/command.js";

export const COMMANDS: Commands = {
  run: async () => (await import("./run.js")).run,
  replay: async () => (await import("./replay.js")).replay,
  why: async () => asking((await import("../../api/why.js")).WHY),
  plan: async () => asking((await import("../../api/plan.js")).PLAN),
  threats: async () => asking((await import("../../api/threats.js")).THREATS),
  odds: async () => lookingUp((await import("../../api/odds.js")).ODDS),
  compare: async () => (await import("./compare.js")).compare,
  advise: async () => (await import("./advise.js")).advise,
  maneuvers: async () => lookingUp((await import("../../api/maneuvers.js")).MANEUVERS),
  sweep: async () => asking((await import("../../api/sweep.js")).SWEEP),
  balance: async () => asking((await import("../../api/balance.js")).BALANCE),
  batch: async () => (await import("./batch.js")).batch,
  merge: async () => (await import("./merge.js")).merge,
  import: async () => (await import("./import.js")).importCommand,
  list: async () => lookingUp((await import("../../api/list.js")).LIST),
  init: async () => (await import("./init.js")).init,
  schema: async () => (await import("./schema.js")).schema,
  web: async () => (await import("./web.js")).web,
};
