// Plain data compared and merged, for when two tabs have changed the same piece of work.

type Branch = Readonly<Record<string, unknown>>;

function isBranch(value: unknown): value is Branch {
  return typeof value === "object" && value !== null;
}

function keysOf(...branches: Branch[]): string[] {
  return [...new Set(branches.flatMap(Object.keys))];
}

/** The order of keys does not count, and an undefined value is as good as none. */
export function isSame(one: unknown, other: unknown): boolean {
  if (one === other || !isBranch(one) || !isBranch(other)) return one === other;
  return Array.isArray(one) === Array.isArray(other) && keysOf(one, other).every((key) => isSame(one[key], other[key]));
}

/** Both sets of changes to `base`; undefined where they touch the same value, or the same list's length. */
export function merge<Value>(base: Value, mine: Value, theirs: Value): Value | undefined {
  let clashes = false;
  function join(was: unknown, one: unknown, other: unknown): unknown {
    if (isSame(was, one)) return other;
    if (isSame(was, other) || isSame(one, other)) return one;
    const lengths = new Set([was, one, other].map((each) => Array.isArray(each) && each.length));
    if (!isBranch(was) || !isBranch(one) || !isBranch(other) || lengths.size > 1) return (clashes = true);
    const pairs = keysOf(other, one).map((key) => [key, join(was[key], one[key], other[key])] as const);
    return Array.isArray(was) ? pairs.map(([, value]) => value) : Object.fromEntries(pairs);
  }
  const merged = join(base, mine, theirs) as Value;
  return clashes ? undefined : merged;
}

/** The path of the one text or number in which the two differ, if that is all. */
export function loneChange(one: unknown, other: unknown): string | undefined {
  if (!isBranch(one) && !isBranch(other)) return typeof (one ?? other) === "boolean" ? undefined : "";
  const [before, after] = [one ?? {}, other ?? {}];
  if (!isBranch(before) || !isBranch(after)) return undefined;
  if (Array.isArray(before) && before.length !== after.length) return undefined;
  const [key, another] = keysOf(before, after).filter((each) => !isSame(before[each], after[each]));
  const rest = key === undefined || another !== undefined ? undefined : loneChange(before[key], after[key]);
  return rest === undefined ? undefined : `${key}/${rest}`;
}

/** A short name for the content, whatever the order of its keys. */
export function digestOf(value: unknown): string {
  const text = JSON.stringify(value, (_, part: unknown) =>
    isBranch(part)
      ? Object.fromEntries(
          keysOf(part)
            .toSorted()
            .map((key) => [key, part[key]]),
        )
      : part,
  );
  let state = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) state = Math.imul(state ^ text.charCodeAt(at), 0x01000193);
  return `${text.length}-${(state >>> 0).toString(36)}`;
}
