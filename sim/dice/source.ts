import { xoroshiro128plusFromState } from "pure-rand/generator/xoroshiro128plus";

/** Chris Wellons's lowbias32: a bijection on 32 bits in which every input bit reaches every output bit. */
function mix(word: number): number {
  word = Math.imul(word ^ (word >>> 16), 0x7feb352d);
  word = Math.imul(word ^ (word >>> 15), 0x846ca68b);
  return word ^ (word >>> 16);
}

function keyOf(text: string, lane: number): number {
  let key = mix(lane);
  for (let at = 0; at < text.length; at++) key = mix(key + text.charCodeAt(at));
  return key;
}

/** pure-rand cannot reseed a generator, so its words are set in place. A test holds that to a new one's dice. */
type Generator = ReturnType<typeof xoroshiro128plusFromState> & Record<"s01" | "s00" | "s11" | "s10", number>;

/** How many whole millions one word holds. */
export const SPARES = 4294;

/** The random numbers of one seed and name. Any trial can be reached at once, on any thread. */
export class Source {
  /** What `save` writes. */
  static readonly WORDS = 5;
  /** The sampler's note of when it last called `begin`. */
  turn = -1;
  readonly generator = xoroshiro128plusFromState([1, 2, 3, 4]) as Generator;
  /** What the latest check left unread of its word, until it is taken. */
  private spare = SPARES;
  private readonly key0: number;
  private readonly key1: number;
  private readonly key2: number;
  private readonly key3: number;

  constructor(seed: number, name: string) {
    const text = `${seed}:${name}`;
    this.key0 = keyOf(text, 1);
    this.key1 = keyOf(text, 2);
    this.key2 = keyOf(text, 3);
    this.key3 = keyOf(text, 4);
  }

  /** pure-rand does not mix its seed, so neighbouring trials would roll alike unless all four words were hashed. */
  begin(trial: number): void {
    const { generator } = this;
    const spread = Math.imul(trial, 0x9e3779b1);
    generator.s01 = mix(spread ^ this.key0);
    generator.s00 = mix(spread ^ this.key1);
    generator.s11 = mix(spread ^ this.key2);
    // The generator's state must never be all zero.
    generator.s10 = mix(spread ^ this.key3) | 1;
    this.spare = SPARES;
  }

  /** Notes how far the dice have got, for `restore` to go on from. */
  save(words: Int32Array): void {
    const { generator } = this;
    words[0] = generator.s01;
    words[1] = generator.s00;
    words[2] = generator.s11;
    words[3] = generator.s10;
    words[4] = this.spare;
  }

  restore(words: Int32Array): void {
    const { generator } = this;
    generator.s01 = words[0]!;
    generator.s00 = words[1]!;
    generator.s11 = words[2]!;
    generator.s10 = words[3]!;
    this.spare = words[4]!;
  }

  /** Exactly uniform. The rest of the word is kept as the spare. */
  belowMillion(): number {
    for (;;) {
      const word = this.generator.next();
      const draw = ((word >>> 0) / SPARES) | 0;
      this.spare = (word - Math.imul(draw, SPARES)) | 0;
      if (draw < 1_000_000) return draw;
    }
  }

  /** Exactly uniform below `SPARES`, whatever else has been drawn; or `SPARES` itself, where there is none. */
  takeSpare(): number {
    const { spare } = this;
    this.spare = SPARES;
    return spare;
  }

  /** Exactly uniform below `bound` (at most 2^15), by Lemire's multiply-and-reject, in halves to stay in integers. */
  below(bound: number): number {
    let word = this.generator.next();
    // After a loop V8 checks all its objects again, so only a word that may be unfair goes near one.
    if (Math.imul(word, bound) >>> 0 < bound >>> 0) word = this.fairWord(word, bound);
    return (Math.imul(word >>> 16, bound) + (Math.imul(word & 0xffff, bound) >>> 16)) >>> 16;
  }

  private fairWord(word: number, bound: number): number {
    while (Math.imul(word, bound) >>> 0 < 2 ** 32 % bound) word = this.generator.next();
    return word;
  }
}
