import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { SCHEMA_VERSION } from "../../../analysis/metrics/result.js";
import { ENGINE_VERSION } from "../../../sim/version.js";

export function digest(content: string | Uint8Array): string {
  return createHash("sha256").update(content).digest("hex");
}

export function digestOf(data: unknown): string {
  return digest(JSON.stringify(data));
}

/** Which cocsim this is, for telling its shards from those of another. */
export function release(): string {
  const { version } = JSON.parse(readFileSync(new URL("../../../../package.json", import.meta.url), "utf8")) as {
    version: string;
  };
  return `cocsim ${version}, engine ${ENGINE_VERSION}`;
}

/** JSON with a checksum, for what one process leaves for another. */
export function sealed(content: object): string {
  return `${JSON.stringify({ schemaVersion: SCHEMA_VERSION, sha256: digestOf(content), content })}\n`;
}

/** Nothing, where the file is missing, cut short or changed. */
export function readSealed<Content>(file: string): Content | undefined {
  try {
    const { sha256, content } = JSON.parse(readFileSync(file, "utf8")) as { sha256: string; content: Content };
    return digestOf(content) === sha256 ? content : undefined;
  } catch {
    return undefined;
  }
}
