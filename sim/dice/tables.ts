// Tables that V8 reads without a check. It would keep a small one on the heap, and Node gives `Uint8Array` two shapes.

function filled<Table extends Int8Array | Int32Array>(table: Table, entry: (at: number) => number): Table {
  for (let at = 0; at < table.length; at++) table[at] = entry(at);
  return table;
}

export function byteTable(length: number, entry: (at: number) => number): Int8Array {
  return filled(new Int8Array(new ArrayBuffer(length)), entry);
}

export function wordTable(length: number, entry: (at: number) => number): Int32Array {
  return filled(new Int32Array(new ArrayBuffer(4 * length)), entry);
}
