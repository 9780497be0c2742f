import { LIMITS } from "../../../sim/limits.js";
import { sharedShape, type Shared } from "../saved.js";

/** Deflated JSON in base64url. It stands in the fragment, which a browser sends to no server. */
const PREFIX = "#v1=";
/** A scenario at its limit, with its line ends and quotes escaped. */
const MOST_BYTES = 2 * LIMITS.scenarioBytes;
/** Deflate expands a thousandfold at most, so a slice this small cannot overshoot the limit by much. */
const SLICE = 1_024;

export function isLink(fragment: string): boolean {
  return /^#v\d+=/.test(fragment);
}

export async function toFragment(shared: Shared): Promise<string> {
  const packed = new Blob([JSON.stringify(shared)]).stream().pipeThrough(new CompressionStream("deflate"));
  const bytes = new Uint8Array(await new Response(packed).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return PREFIX + base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

function inflate(base64url: string): Promise<unknown> {
  const packed = atob(base64url.replaceAll("-", "+").replaceAll("_", "/"));
  let [read, made] = [0, 0];
  const slices = new ReadableStream<BufferSource>({
    pull(stream) {
      if (read >= packed.length) stream.close();
      else stream.enqueue(Uint8Array.from(packed.slice(read, (read += SLICE)), (byte) => byte.charCodeAt(0)));
    },
  });
  const bound = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, stream) {
      if ((made += chunk.length) > MOST_BYTES) throw new RangeError("The link holds too much.");
      stream.enqueue(chunk);
    },
  });
  return new Response(slices.pipeThrough(new DecompressionStream("deflate")).pipeThrough(bound)).json();
}

/** What nests far deeper than a scenario may could not even be handed to a worker to be refused. */
function nestsPast(depth: number, value: unknown): boolean {
  if (typeof value !== "object" || value === null) return false;
  return depth === 0 || Object.values(value).some((part) => nestsPast(depth - 1, part));
}

/** Undefined where it is cut short, too large, or of a later version. */
export async function fromFragment(fragment: string): Promise<Shared | undefined> {
  if (!fragment.startsWith(PREFIX) || fragment.length > MOST_BYTES) return undefined;
  try {
    // A chat may take the full stop after a link for a part of it.
    const data = await inflate(/^[\w-]*/.exec(fragment.slice(PREFIX.length))![0]);
    return nestsPast(2 * LIMITS.nesting, data) ? undefined : sharedShape.parse(data);
  } catch {
    return undefined;
  }
}
