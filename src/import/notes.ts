/** What a note is about. Each kind uses some of these. */
export interface Facts {
  /** A combatant's or a weapon's field, by its key: `hp`, `sanityLoss`, `range`. */
  readonly field?: string;
  /** A weapon, skill or power, as its source calls it. */
  readonly name?: string;
  /** The source's own words, whole. */
  readonly text?: string;
  /** What the combatant got, as a scenario writes it. */
  readonly used?: string;
  /** A weapon of the catalogue. */
  readonly like?: string;
}

/** Something that was derived, guessed or not understood. */
export interface Note extends Facts {
  readonly kind: NoteKind;
  /** A fight may go otherwise than the source means. */
  readonly changesOdds: boolean;
  /** The combatant; left out for the file as a whole. */
  readonly who?: string;
}

const TITLES: Readonly<Record<string, string>> = {
  db: "db",
  build: "Build",
  age: "the age",
  attacks: "the number of attacks",
  armor: "the armor",
  sanityLoss: "the Sanity loss",
  chance: "the chance",
  damage: "the damage",
  range: "the range",
  shots: "the rate of fire",
  capacity: "the capacity",
  malfunction: "the malfunction",
};

const LONGEST_QUOTE = 400;

function quoted(text = "", longest = LONGEST_QUOTE): string {
  return JSON.stringify(text.length > longest ? `${text.slice(0, longest)}…` : text);
}

/** `HP`, `the range of "Colt"`, `"Dodge"`. */
function subject({ field, name }: Facts): string {
  return [field && (TITLES[field] ?? field.toUpperCase()), name && quoted(name)].filter(Boolean).join(" of ");
}

/** `HP "many"`, `in "Bite", "+ poison"`. */
function said(facts: Facts): string {
  return `${facts.name ? `in ${subject(facts)},` : subject(facts)} ${quoted(facts.text)}`.trim();
}

type Wording = (facts: Facts) => string;

const notUnderstood: Wording = (facts) => `${said(facts)} was not understood and is not played.`;

/** The gravest first. */
const ON_THE_ODDS = {
  encoding: ({ used }) => `it is read as ${used}. If its letters look wrong, save it as UTF-8.`,
  lostLetters: ({ used }) => `some of its letters cannot be read as ${used}. Save it as UTF-8.`,
  strays: ({ text }) =>
    `in no stat block, and left out: ${text}. If blocks stand side by side, paste one under the other.`,
  unreadColumns: ({ text }) => `columns of numbers that are not read: ${text}.`,
  tooLong: () => "it holds more than any real character does, and the rest is not read.",
  olderEdition: () =>
    "the characteristics look like an older edition's, on the scale of 3 to 18, and are multiplied by 5.",
  count: ({ used }) => `its heading seems to count ${used}; one is read. Add "count: ${used}" for all.`,
  fresh: ({ text }) =>
    `it fights fresh, though the sheet has ${text}. To keep that, import with --now, or put "asItStands: true" beside "from".`,
  noAttack: () => "no attack was found, so it fights unarmed: Brawl, 1d3+db.",
  partlyPlayed: (facts) => `${said(facts)} is played only in part, as ${facts.used}.`,
  notUnderstood,
  fromProse: ({ text, used }) => `${quoted(text)} is taken to be its own rule, and is played as ${used}.`,
  shared: ({ name }) =>
    `it has no attacks or skills of its own, and is taken to share those printed after ${quoted(name)}.`,
  missing: ({ text, used }) => `no value for ${text}; ${used} is used.`,
  chosen: (facts) => `${subject(facts)} is given as ${quoted(facts.text)}; ${facts.used} is used.`,
  twice: (facts) =>
    `${subject(facts)} is given as ${quoted(facts.used)} and as ${quoted(facts.text)}; the first is used.`,
  oddRoll: (facts) => `${said(facts)} is kept as written, though ${quoted(facts.used)} was probably meant.`,
  tel: () => "ТЕЛ is read as SIZ; with neither ВЫН nor РАЗМ beside it, it could be CON.",
  pulp: () => 'it is a Pulp hero: play it under "rules: pulp".',
  noDamage: ({ name, text }) => `${quoted(name)}${text ? ` at ${text}` : ""} has no damage and is left out.`,
  inReserve: ({ text }) => `it uses its first attack, unless tactics.weapon names one with a power: ${text}.`,
  spells: ({ used }) => `it knows ${used}, and casts only where tactics.plan says so.`,
  oneTarget: ({ name }) => `${quoted(name)} is played against one target, with no blast.`,
  plainAttack: ({ name }) => `${quoted(name)} is played as a plain attack, for its damage alone.`,
  inSentence: ({ text }) => `${quoted(text)} stands in a sentence, and is taken to be this character's own.`,
  notCarried: ({ text }) =>
    `${quoted(text)} names a weapon, which is not carried. Add it under weapons if it is at hand.`,
  unreadSentence: notUnderstood,
  otherSpells: ({ text }) => `spells that the catalogue lacks are left out: ${quoted(text)}.`,
  unreadRules: ({ text }) => `in no stat block, and not read, though it may bear on a fight: ${text}.`,
} satisfies Record<string, Wording>;

const DETAILS = {
  played: (facts) => `${said(facts)} is played as ${facts.used}.`,
  settled: ON_THE_ODDS.chosen,
  derived: ({ used }) => `derived from the characteristics: ${used}.`,
  stated: (facts) => `${subject(facts)} ${facts.used} is kept as stated, though the formula gives ${facts.text}.`,
  noInt: () => "it has no INT, which the rules count as 0.",
  noDodge: ({ used }) => `no Dodge is given; half DEX is used${used ? `: ${used}` : ""}.`,
  firearms: ({ name, used }) => `${quoted(name)} names no kind of gun, and is taken for ${used}.`,
  otherSkills: ({ text }) => `left out, as no skill that the simulator knows: ${text}.`,
  like: ({ name, like, used }) => `${quoted(name)} is taken to be like the catalogue's ${like}: ${used}.`,
  unlike: ({ name }) =>
    `${quoted(name)} is like nothing in the catalogue, and is taken to be a melee weapon that does not impale.`,
  bonusHeld: ({ name, text, used }) =>
    `${quoted(name)}: ${text} is taken to hold the damage bonus, and is read as ${used}.`,
  bonusDropped: ({ name }) =>
    `the damage bonus of ${quoted(name)} is left out: a firearm has none, and a thrown weapon's follows the rules.`,
  noChance: ({ name, used }) => `${quoted(name)} has no chance of its own, and uses ${used}.`,
  putFirst: ({ name }) =>
    `${quoted(name)} is put first, as it does the most damage for its chance. Name another in tactics.weapon to use that.`,
  unnamed: () => "no name was found.",
  renamed: ({ name }) => `renamed, because another is called ${quoted(name)}.`,
  blank: ({ text }) => `skipped, having no characteristics: ${text}.`,
  skipped: ({ text }) => `skipped, as no character: ${text}.`,
  passages: () => "it is long, and only the text around its stat blocks is read.",
  slip: ({ text = "" }) => text,
  unused: ({ text }) => `not used in a fight: ${text}.`,
  prose: ({ text }) => `taken to be description: ${quoted(text, 80)}.`,
} satisfies Record<string, Wording>;

export type NoteKind = keyof typeof ON_THE_ODDS | keyof typeof DETAILS;

const WORDINGS: Readonly<Record<NoteKind, Wording>> = { ...ON_THE_ODDS, ...DETAILS };

export function note(kind: NoteKind, facts: Facts = {}): Note {
  return { kind, changesOdds: kind in ON_THE_ODDS, ...facts };
}

/** Several pieces of a source as one note's text. */
export function listed(pieces: readonly string[], most = Infinity): string {
  const distinct = [...new Set(pieces)];
  const quotes = distinct.slice(0, most).map((piece) => quoted(piece));
  return [...quotes, ...(distinct.length > most ? [`… (${distinct.length})`] : [])].join(", ");
}

export function sentenceOf(one: Note): string {
  return `${one.who === undefined ? "" : `${one.who}: `}${WORDINGS[one.kind](one)}`;
}

export const NOTE_KINDS = Object.keys(WORDINGS) as NoteKind[];

/** Each note once. Those that change the odds come first, by combatant, and for each the gravest first. */
export function inOrder(notes: readonly Note[]): Note[] {
  const distinct = [...new Map(notes.map((one) => [JSON.stringify(one), one])).values()];
  const names = [...new Set(distinct.map(({ who }) => who))];
  const rank = ({ changesOdds, who, kind }: Note): number =>
    (Number(!changesOdds) * names.length + names.indexOf(who)) * NOTE_KINDS.length + NOTE_KINDS.indexOf(kind);
  return distinct
    .map((one) => [rank(one), one] as const)
    .sort(([a], [b]) => a - b)
    .map(([, one]) => one);
}

const MOST_SHOWN = 5;

/** What a reader sees unasked: for each combatant the first few notes that change the odds, and a count of the rest. */
export function folded(notes: readonly Note[], toSeeAll: string): string[] {
  const counts = new Map<string | undefined, number>();
  const onTheOdds = notes.filter(({ changesOdds }) => changesOdds);
  const shown = onTheOdds.filter(({ who }) => counts.set(who, (counts.get(who) ?? 0) + 1).get(who)! <= MOST_SHOWN);
  const [hidden, weighty] = [notes.length - shown.length, onTheOdds.length - shown.length];
  const count = `${hidden} ${shown.length > 0 ? "more " : ""}${hidden === 1 ? "note" : "notes"}`;
  const about = weighty > 0 ? `, ${weighty} of which may change the odds` : " on what was derived or not needed";
  return [...shown.map(sentenceOf), ...(hidden > 0 ? [`${count}${about}. ${toSeeAll}`] : [])];
}

/** What a scenario says of a sheet that it reads. */
export function scenarioWarnings(notes: readonly Note[]): string[] {
  return folded(
    notes.filter(({ changesOdds }) => changesOdds),
    '"cocsim import --notes" shows all.',
  );
}
