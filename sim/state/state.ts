/** When a slot goes back to its first value. What lasts the story is carried from scene to scene. */
export const enum Lifetime {
  Turn,
  Round,
  Scene,
  Story,
}

const LIFETIMES = [Lifetime.Turn, Lifetime.Round, Lifetime.Scene, Lifetime.Story];

export interface Declaration {
  readonly name: string;
  lifetime: Lifetime;
}

/** One owner's stretch of the state, read by the slots of its layout. */
export type Block<Slot extends number> = Int32Array & Record<Slot, number>;

/** The slots that one kind of owner has. Each is a whole number, and 0 unless the game sets it up otherwise. */
export class Layout<Slot extends number> {
  constructor(readonly slots: Declaration[] = []) {}

  /** With a length, the first of a row of slots. */
  slot(name: string, lifetime: Lifetime, length = 1): Slot {
    const declaration = { name, lifetime };
    for (let at = 0; at < length; at++) this.slots.push(declaration);
    return (this.slots.length - length) as Slot;
  }

  /** Where each run of slots that last no longer than this begins and ends. Ask once all are declared. */
  runs(lifetime: Lifetime): [number, number][] {
    const runs: [number, number][] = [];
    this.slots.forEach((declaration, slot) => {
      if (declaration.lifetime > lifetime) return;
      if (runs.at(-1)?.[1] === slot) runs.at(-1)![1]++;
      else runs.push([slot, slot + 1]);
    });
    return runs;
  }

  /** For one game to add slots of its own to. */
  copy(): Layout<Slot> {
    return new Layout([...this.slots]);
  }
}

/** What an owner reads until the state is laid out. */
export function unbound<Slot extends number>(): Block<Slot> {
  return new Int32Array(0) as Block<Slot>;
}

/** Where a block lies among the words of its state. */
export function startOf(block: Int32Array): number {
  return block.byteOffset >> 2;
}

/** Reads a table of such places. The mask changes none, and tells V8 that adding a slot cannot overflow. */
export function startIn(table: Int32Array, at: number): number {
  return table[at]! & 0xfffffff;
}

/** Slots that lie side by side. */
export class Run {
  constructor(
    private readonly now: Int32Array,
    private readonly first: Int32Array,
  ) {}

  /** Puts them back as each trial begins. */
  restore(): void {
    this.now.set(this.first);
  }
}

/** Where one block lies in the state. */
export class Region<Slot extends number = number> {
  start = 0;
  /** The block as each trial begins. */
  first = unbound<Slot>();
  private now = unbound<Slot>();
  private readonly readers: { state: Block<Slot> }[] = [];
  /** By lifetime, once asked for. */
  private readonly ending: (readonly Run[] | undefined)[] = LIFETIMES.map(() => undefined);

  constructor(readonly layout: Layout<Slot>) {}

  /** The reader's `state` becomes this block, once the state is laid out. */
  bind(reader: { state: Block<Slot> }): this {
    this.readers.push(reader);
    return this;
  }

  /** Ends all that lasts no longer than this. */
  reset(lifetime: Lifetime): void {
    const runs = (this.ending[lifetime] ??= this.layout.runs(lifetime).map(([from, to]) => this.run(from, to)));
    for (let at = 0; at < runs.length; at++) runs[at]!.restore();
  }

  /** Once the state is laid out. */
  run(from: number, to: number): Run {
    return new Run(this.now.subarray(from, to), this.first.subarray(from, to));
  }

  place(start: number, words: Int32Array, first: Int32Array): void {
    const end = start + this.layout.slots.length;
    this.start = start;
    this.now = words.subarray(start, end) as Block<Slot>;
    this.first = first.subarray(start, end) as Block<Slot>;
    for (const reader of this.readers) reader.state = this.now;
  }
}

/**
 * All that can change in a trial, as one flat array. Owners claim blocks of it while a game is compiled. Nothing else
 * remembers anything from one step to the next, so a copy resets a trial, and the solver's key leaves nothing out.
 */
export class State {
  words = new Int32Array(0);
  first = new Int32Array(0);
  readonly regions: Region[] = [];
  private readonly setUps: (() => void)[] = [];

  claim<Slot extends number>(layout: Layout<Slot>, reader?: { state: Block<Slot> }): Region<Slot> {
    const region = new Region(layout);
    this.regions.push(region as Region);
    return reader ? region.bind(reader) : region;
  }

  /** Run once the blocks exist, in the order asked, to write what every trial begins with. */
  setUp(write: () => void): void {
    this.setUps.push(write);
  }

  layOut(): void {
    const size = this.regions.reduce((sum, { layout }) => sum + layout.slots.length, 0);
    // V8 keeps a small array of its own on the heap, where it is slower to reach and to copy. A key reads it by twos.
    this.words = new Int32Array(new ArrayBuffer(8 * Math.ceil(size / 2)), 0, size);
    this.first = new Int32Array(new ArrayBuffer(this.words.buffer.byteLength), 0, size);
    let start = 0;
    for (const region of this.regions) {
      region.place(start, this.words, this.first);
      start += region.layout.slots.length;
    }
    for (const write of this.setUps) write();
    this.first.set(this.words);
  }

  reset(): void {
    this.words.set(this.first);
  }

  /** Once it is laid out: two blocks, and all that were claimed between them. */
  run({ start }: Region, last: Region): Run {
    const end = last.start + last.layout.slots.length;
    return new Run(this.words.subarray(start, end), this.first.subarray(start, end));
  }

  /** What each word is, in order. */
  declarations(): Declaration[] {
    return this.regions.flatMap(({ layout }) => layout.slots);
  }
}
