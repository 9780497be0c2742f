import { Refusal } from "../../sim/refusal.js";

/** One job's part of the work: `index` counts from 1 to `count`. */
export interface Share {
  readonly index: number;
  readonly count: number;
}

const MOST_SHARDS = 1_000;

/** Reads `2/4`. `name` is the option's, for the message. */
export function readShare(text: string, name: string): Share {
  const [index = 0, count = 0] = /^\s*(\d+) ?\/ ?(\d+)\s*$/.exec(text)?.slice(1).map(Number) ?? [];
  if (index >= 1 && index <= count && count <= MOST_SHARDS) return { index, count };
  throw new Refusal(
    `${name} must be this shard and how many there are, from 1/1 to ${MOST_SHARDS}/${MOST_SHARDS}, not "${text}".`,
  );
}
