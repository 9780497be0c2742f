export interface CatalogTome {
  readonly name: string;
  /** Left out for English, which is taken to be the reader's own. */
  readonly language?: string;
  readonly loss: string;
  /** Cthulhu Mythos from a first reading, and from a full study. */
  readonly initial: number;
  readonly full: number;
  readonly rating: number;
  /** What a full study usually takes. A timeline says for itself when one ends. */
  readonly weeks: number;
}

/** Figures of the Keeper Rulebook, the lightest first. */
// prettier-ignore
export const TOMES: readonly CatalogTome[] = [
  { name: "People of the Monolith",                       loss: "1d3",  initial: 1, full: 2,  rating: 9,  weeks: 1 },
  { name: "Ponape Scripture",                             loss: "1d6",  initial: 1, full: 4,  rating: 15, weeks: 10 },
  { name: "The King in Yellow",                           loss: "1d10", initial: 1, full: 4,  rating: 15, weeks: 1 },
  { name: "Book of Dzyan",                                loss: "1d6",  initial: 3, full: 6,  rating: 27, weeks: 14 },
  { name: "Pnakotic Manuscripts",                         loss: "1d8",  initial: 3, full: 7,  rating: 30, weeks: 45 },
  { name: "Book of Eibon",                                loss: "2d4",  initial: 3, full: 8,  rating: 33, weeks: 32 },
  { name: "Cultes des Goules",        language: "french", loss: "1d10", initial: 4, full: 8,  rating: 36, weeks: 22 },
  { name: "De Vermis Mysteriis",      language: "latin",  loss: "2d6",  initial: 4, full: 8,  rating: 36, weeks: 48 },
  { name: "Liber Ivonis",             language: "latin",  loss: "2d4",  initial: 4, full: 9,  rating: 39, weeks: 36 },
  { name: "Unaussprechlichen Kulten", language: "german", loss: "2d8",  initial: 5, full: 10, rating: 45, weeks: 52 },
  { name: "Necronomicon",             language: "latin",  loss: "2d10", initial: 5, full: 11, rating: 48, weeks: 68 },
  { name: "Al Azif",                  language: "arabic", loss: "2d10", initial: 6, full: 12, rating: 54, weeks: 68 },
];
