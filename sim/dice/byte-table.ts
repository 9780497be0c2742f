/** A table that V8 reads without a check. It would keep a small one on the heap, and Node gives `Uint8Array` two shapes. */
export function byteTable(length: number, entry: (at: number) => number): Int8Array {
  const table = new Int8Array(new ArrayBuffer(length));
  for (let at = 0; at < length; at++) table[at] = entry(at);
  return table;
}
