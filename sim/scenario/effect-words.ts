// The closed vocabulary of house rules and powers. The reader checks against it, and the engine gives it meaning.

/** What a combatant has, and whether `NAME = X` may change it. */
export const OWN_WORDS = {
  str: true,
  con: true,
  siz: true,
  dex: true,
  int: true,
  pow: true,
  luck: true,
  luckLimit: true,
  san: false,
  mythos: true,
  mp: true,
  hp: false,
  /** Only at `start`. */
  maxHp: true,
  build: true,
  mov: true,
  armor: true,
  /** The sheet's own, without a vehicle's or an effect's. */
  wornArmor: false,
  attacks: true,
  /** A fresh roll of the damage bonus. */
  db: false,
  /** The skill of the weapon that it fights back with. */
  fighting: false,
  up: false,
  dying: false,
  dead: false,
  prone: true,
  majorWound: true,
  /** Turns for which it is helpless. */
  helpless: true,
  unaware: true,
  dived: true,
  /** Its gun is, and so it acts at +50 in a fight for as long as that can be fired. */
  readied: true,
  held: false,
  holding: false,
  hero: false,
  /** It costs SAN to see. */
  monster: false,
  insane: false,
  /** Only to 0, which ends it. */
  bout: true,
  /** A bout of disability has it. */
  disabled: false,
  /** The object of one that rules it is present. */
  phobia: true,
  mania: true,
  /** It is the quarry of a chase, or of the race after a flight. */
  pursued: false,
  side: false,
  defences: true,
  allies: false,
  foes: false,
  /** Of its side, those who have yet to arrive. */
  toCome: false,
  allyDying: false,
  allyDown: false,
  /** And First Aid would wake it. */
  allyUnconscious: false,
  /** Yards to the nearest foe, and along the line on which all stand. Only in a fight does setting them move anyone. */
  distance: true,
  position: true,
  /** Yards to the nearest whom it would attack in this turn. */
  toTarget: false,
  /** Melee weapons at hand that are no part of its body, and firearms that can fire. */
  handWeapons: false,
  guns: false,
  initiative: true,
  actions: true,
} as const;
export type OwnWord = keyof typeof OWN_WORDS;

export const SCENE_WORDS = ["round", "inFight", "inChase"] as const;
export type SceneWord = (typeof SCENE_WORDS)[number];

/** What is true of this check, attack, blow or damage. Each is a bit, in this order. */
export const FACTS = [
  "attacking",
  "dodging",
  "fightingBack",
  "melee",
  "shot",
  "maneuver",
  "impaling",
  "natural",
  "firearm",
  "buckshot",
  "thrown",
  "impaled",
  "outnumbered",
  "pointBlank",
  "severalShots",
  "smallTarget",
  "intoMelee",
  "spell",
  "pastArmor",
] as const;
export type FactWord = (typeof FACTS)[number];

/** Tags that need no weapon or step to declare them. */
export const TAGS = ["fire", "electric", "blast", "acid", "poison", "magic", "silver"] as const;

/** Pending values that are one of a few quoted names. The reader turns each name into its place here. */
export const CHOICES = {
  defence: ["none", "dodge", "fight-back", "counter"],
  targets: ["foes", "allies", "anyone"],
  how: ["effect", "first aid", "medicine", "rest"],
  purpose: ["other", "fighting", "moving", "conscious", "dying", "sanity", "insight", "initiative", "notice", "will"],
} as const;

/** What a condition is set to so that it does not fall, and the most that any value holds. */
export const FOREVER = 1_000_000_000;

const CHECK = ["check", "purpose", "weapon"] as const;
const BLOW = ["level", "weapon", "weapon.max", "weapon.min", "weapon.roll", "weapon.dice", "weapon.die"] as const;

/**
 * `other`: whether anyone is at the far end. Where that may be nobody, its words are 0 and steps on it do nothing.
 * `facts`: whether facts and tags can be read.
 */
// prettier-ignore
export const TRIGGERS = {
  start:         { other: false, facts: false, changes: [], reads: [] },
  /** Once positions are laid, where anyone has one. */
  now:           { other: false, facts: false, changes: [], reads: [] },
  "round start": { other: false, facts: false, changes: [], reads: [] },
  "round end":   { other: false, facts: false, changes: [], reads: [] },
  turn:          { other: false, facts: false, changes: ["targets"], reads: [] },
  /** Once the turn is to go to attacks, for one who is free and has not dived for cover. */
  act:           { other: false, facts: false, changes: [], reads: [] },
  /** Chosen by an order that names the entry, where its `if` holds. It takes the turn; `other` is the usual target. */
  action:        { other: true,  facts: false, changes: [], reads: [] },
  targeted:      { other: true,  facts: true,  changes: ["defence", "dice"], reads: ["weapon"] },
  roll:          { other: true,  facts: true,  changes: ["skill", "dice"], reads: CHECK },
  /** With `push` the dice are rolled once more, and it fires again, with `pushed`. `needed` is the level that passes, and `luckBuys` the best that Luck can buy. */
  rolled:        { other: true,  facts: true,  changes: ["level", "misfires", "push", "luckBuys"],
                   reads: [...CHECK, "skill", "roll", "doubles", "needed", "pushed", "weapon.roll"] },
  opposed:       { other: true,  facts: true,  changes: ["lands", "repelled"],
                   reads: ["weapon", "defence", "level", "skill", "roll", "defenceLevel", "defenceSkill", "defenceRoll"] },
  /** A blow or a `hurt` has reached the owner, and nothing has yet been made of its damage or the armor. */
  struck:        { other: true,  facts: true,  changes: ["armor"], reads: BLOW },
  "deal damage": { other: true,  facts: true,  changes: ["damage", "armor"], reads: BLOW },
  "take damage": { other: true,  facts: true,  changes: ["damage", "armor"], reads: BLOW },
  wound:         { other: true,  facts: true,  changes: ["damage", "majorAt"], reads: BLOW },
  hurt:          { other: true,  facts: true,  changes: [], reads: [...BLOW, "damage"] },
  /** About to die. With `survives` above 0 it lives, out of the fight, with that many hit points. */
  death:         { other: false, facts: false, changes: ["survives"], reads: [] },
  /** `other` is whoever felled it; in `sceneRules`, the fallen. */
  down:          { other: true,  facts: false, changes: [], reads: [] },
  "ally down":   { other: true,  facts: false, changes: [], reads: [] },
  "foe down":    { other: true,  facts: false, changes: [], reads: [] },
  /** For each ally still in the fight, however and whenever `other` has died. */
  "ally dies":   { other: true,  facts: false, changes: [], reads: [] },
  hit:           { other: true,  facts: true,  changes: [], reads: [...BLOW, "damage"] },
  /** About to flee from a melee, or to move on in a chase while held. `other` is the best fighter among the foes in it. */
  disengage:     { other: true,  facts: false, changes: ["leaves"], reads: [] },
  /** With no check, neither `passed` nor `failed` holds. `lostBefore` is what this kind of creature has cost so far, and `metBefore` whether it has called for a check. A `mundane` cause is no creature, and not of the Mythos. */
  shock:         { other: false, facts: false, changes: ["loss", "failed"], reads: ["passed", "lostBefore", "metBefore", "mundane"] },
  /** About to regain SAN. */
  recover:       { other: false, facts: false, changes: [], reads: [] },
  /** About to regain hit points. `other` is the healer. */
  heal:          { other: true,  facts: false, changes: ["amount"], reads: ["how"] },
  /** As a story's rest begins. */
  rest:          { other: false, facts: false, changes: [], reads: ["hours"] },
} as const;
export type Trigger = keyof typeof TRIGGERS;
export type ChangeableWord = (typeof TRIGGERS)[Trigger]["changes"][number];
export type PendingWord = ChangeableWord | (typeof TRIGGERS)[Trigger]["reads"][number];

/** Those that `sceneRules` hear. */
export const SCENE_TRIGGERS: readonly Trigger[] = ["start", "round start", "round end", "down", "rest"];

export const EXITS = ["dead", "unconscious", "fled", "vanished", "captured"] as const;
export const SPANS = ["round", "scene", "story"] as const;
export type Span = (typeof SPANS)[number];
