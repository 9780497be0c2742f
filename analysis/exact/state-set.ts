import type { Key } from "../../sim/state/key.js";

function atLeast(words: Int32Array, length: number): Int32Array {
  if (length <= words.length) return words;
  const larger = new Int32Array(2 * length);
  larger.set(words);
  return larger;
}

/** Numbers the distinct states of one game from 0, in a hash table over flat arrays: a Map of strings is far slower. */
export class StateSet {
  size = 0;
  /** The keys of all the states, end to end, and where each begins. */
  private keys: Int32Array = new Int32Array(1024);
  private starts: Int32Array = new Int32Array(256);
  private hashes: Int32Array = new Int32Array(256);
  /** One more than a state's number; 0 is free. */
  private table = new Int32Array(1024);

  constructor(private readonly key: Key) {}

  /** The number of the state that the game is in. */
  save(): number {
    const { size, table } = this;
    const start = this.starts[size]!;
    const keys = (this.keys = atLeast(this.keys, start + this.key.longest));
    const end = this.key.write(keys, start);
    let hash = 0;
    for (let at = start; at < end; at++) hash = (Math.imul(hash ^ (hash >>> 15) ^ keys[at]!, 0x2c1b3c6d) + 1) | 0;
    hash ^= hash >>> 15;
    let free = hash & (table.length - 1);
    for (; table[free] !== 0; free = (free + 1) & (table.length - 1)) {
      const other = table[free]! - 1;
      if (this.hashes[other] === hash && this.isSame(other, start, end)) return other;
    }
    table[free] = ++this.size;
    (this.starts = atLeast(this.starts, size + 2))[size + 1] = end;
    (this.hashes = atLeast(this.hashes, size + 1))[size] = hash;
    if (2 * this.size > table.length) this.rehash();
    return size;
  }

  load(state: number): void {
    this.key.read(this.keys, this.starts[state]!, this.starts[state + 1]!);
  }

  private isSame(state: number, start: number, end: number): boolean {
    const { keys, starts } = this;
    const shift = starts[state]! - start;
    if (starts[state + 1] !== end + shift) return false;
    for (let at = start; at < end; at++) if (keys[at] !== keys[at + shift]) return false;
    return true;
  }

  private rehash(): void {
    const table = (this.table = new Int32Array(4 * this.table.length));
    for (let state = 0; state < this.size; state++) {
      let free = this.hashes[state]! & (table.length - 1);
      while (table[free] !== 0) free = (free + 1) & (table.length - 1);
      table[free] = state + 1;
    }
  }
}
