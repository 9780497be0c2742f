import { existsSync, statSync } from "node:fs";
import { join } from "node:path";
import { globSync } from "tinyglobby";
import { listed } from "../../../reports/words.js";
import { Refusal } from "../../../sim/refusal.js";
import type { Share } from "../../api/share.js";
import { writeFolder } from "../files/write.js";
import { digestOf, readSealed, release, sealed } from "./sealed.js";

/** What one job of a matrix leaves for `merge`. */
export interface Shard<Part = unknown> extends Share {
  readonly command: "batch" | "run";
  readonly release: string;
  /** Checksums of what all shards of one whole have in common. */
  readonly input: string;
  readonly options: string;
  readonly part: Part;
}

/** Returns the file's path. Its name is its own, so that several shards can be gathered in one folder. */
export async function writeShard<Part>(
  out: string,
  {
    input,
    options,
    ...rest
  }: Omit<Shard<Part>, "release" | "input" | "options"> & Record<"input" | "options", unknown>,
): Promise<string> {
  const name = `shard-${rest.index}-of-${rest.count}.json`;
  const shard: Shard<Part> = { release: release(), input: digestOf(input), options: digestOf(options), ...rest };
  await writeFolder(out, [[name, sealed(shard)]]);
  return join(out, name);
}

/** The `engineVersion` that played it. */
export function engineOf(shard: Shard): number {
  return Number(/\d+$/.exec(shard.release)?.[0]);
}

function shardFiles(place: string): string[] {
  if (!existsSync(place)) throw new Refusal(`Cannot read ${place}: there is no such file or folder.`);
  if (!statSync(place).isDirectory()) return [place];
  const names = globSync("**/shard-*-of-*.json", { cwd: place }).sort();
  if (names.length === 0)
    throw new Refusal(`${place} holds no shard. Give the --out folders of commands run with --shard.`);
  return names.map((name) => join(place, name));
}

type Filed = Shard & { readonly file: string };

function readShard(file: string): Filed {
  const shard = readSealed<Shard>(file);
  if (!shard?.release) throw new Refusal(`${file} is damaged, or is not a shard. Run that shard again.`);
  if (shard.release.localeCompare(release(), "en", { numeric: true }) > 0)
    throw new Refusal(`${file} was made by ${shard.release}, and this is ${release()}. Merge with the newer one.`);
  return { ...shard, file };
}

function whyForeign(shard: Shard, usual: Shard): string | undefined {
  if (shard.release !== usual.release) return `it was made by ${shard.release}, not by ${usual.release}`;
  if (shard.command !== usual.command) return `it is part of a ${shard.command}, not of a ${usual.command}`;
  if (shard.count !== usual.count) return `it is one of ${shard.count} shards, not of ${usual.count}`;
  if (shard.input !== usual.input) return "its scenarios or their sheets differ";
  return shard.options === usual.options ? undefined : "it was run with other options";
}

const MOST_NAMED = 20;

function problemsOf(shards: readonly Filed[]): string[] {
  // The odd one out is the foreigner, wherever it stands.
  const kin = shards.map((shard) => shards.filter((other) => !whyForeign(other, shard)));
  const whole = kin.reduce((most, group) => (group.length > most.length ? group : most));
  const usual = whole[0]!;
  const filesOf = Array.from({ length: usual.count }, (_, at) =>
    whole.flatMap(({ index, file }) => (index === at + 1 ? file : [])),
  );
  const missing = filesOf.flatMap((files, at) =>
    files.length === 0 ? `Shard ${at + 1}/${usual.count} is missing.` : [],
  );
  return [
    ...shards.flatMap((shard) =>
      whole.includes(shard) ? [] : `${shard.file} does not belong with ${usual.file}: ${whyForeign(shard, usual)}.`,
    ),
    ...filesOf.flatMap((files, at) =>
      files.length > 1 ? `Shard ${at + 1}/${usual.count} is repeated: ${listed(files)}.` : [],
    ),
    ...missing.slice(0, MOST_NAMED),
    ...(missing.length > MOST_NAMED ? [`So are ${missing.length - MOST_NAMED} more.`] : []),
  ];
}

/** Every shard of one whole, once each and in order. */
export function readShards(places: readonly string[]): Shard[] {
  const shards = places.flatMap(shardFiles).map(readShard);
  const problems = problemsOf(shards);
  if (problems.length > 0) throw new Refusal(problems.join("\n"));
  return shards.sort((one, other) => one.index - other.index);
}
