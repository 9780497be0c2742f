import { LEVEL_NAMES } from "../dice/levels.js";
import { LIMITS } from "../limits.js";
import type { Character } from "../rules/character.js";
import { clamp } from "../rules/check.js";
import type { Pending } from "../rules/hooks.js";
import { endBout } from "../rules/madness.js";
import { MOST_MYTHOS } from "../rules/sanity.js";
import type { Scene } from "../rules/scene.js";
import { CHOICES, FOREVER, type OwnWord } from "../scenario/effect-words.js";
import type { Step, Variable } from "../scenario/effects.js";
import {
  ACTIONS,
  ACTIONS_GRANTED,
  ACTOR,
  EVENTFUL,
  NOBODY,
  HELPLESS,
  HP,
  HP_AT_FIRST,
  IN_BOUT,
  MAX_HP,
  MOV,
  POSITION,
  YARDS_MOVED,
  type CharacterSlot,
} from "../state/slots.js";
import { Status } from "../state/values.js";
import { compileExpression, slotOf, Subject } from "./expressions.js";
import { PENDING_CHANGES } from "./words.js";

type Setter = (who: Character, value: number, pending: Pending) => number;

/** The most that an effect may raise a sheet's hit points to. */
export function mostHp(sheetHp: number): number {
  return 4 * sheetHp + 100;
}

function setMaxHp({ state, sheet, trial }: Character, value: number, pending: Pending): number {
  const most = mostHp(sheet.region.first[MAX_HP]);
  if (value > most) pending.refuse(`raises ${sheet.name}'s hit points above ${most}`);
  const change = Math.max(1, value) - state[MAX_HP];
  const repaid = clamp(change, 0, state[trial.lentHp!]);
  state[trial.lentHp!] -= repaid;
  state[HP] += change - repaid;
  state[HP_AT_FIRST] += change - repaid;
  return (state[MAX_HP] += change);
}

function setActions({ state, scene, isUp, place }: Character, value: number, pending: Pending): number {
  if (!isUp || scene.isDecided || scene.state[ACTOR] !== place + 1) return 0;
  if (value === state[ACTIONS]) return value;
  scene.state[EVENTFUL] = 1;
  scene.state[ACTIONS_GRANTED] += Math.max(0, value - state[ACTIONS]);
  if (scene.state[ACTIONS_GRANTED] > LIMITS.actions)
    pending.refuse(`gives more than ${LIMITS.actions} actions in a turn`);
  return (state[ACTIONS] = Math.max(0, value));
}

/** Ruling: in one's own turn, it uses up the yards that one may step. A latecomer comes in where it has been put. */
function setPosition({ state, scene, isUp, status, place }: Character, value: number): number {
  if (!(isUp || status === Status.Absent) || scene.kind !== "fight") return state[POSITION];
  const from = state[POSITION];
  state[POSITION] = clamp(value, -LIMITS.rating, LIMITS.rating);
  if (scene.state[ACTOR] === place + 1)
    scene.state[YARDS_MOVED] = Math.min(state[MOV], scene.state[YARDS_MOVED] + Math.abs(state[POSITION] - from));
  scene.survey();
  if (scene.state[ACTOR] !== NOBODY) scene.state[EVENTFUL] = 1;
  return state[POSITION];
}

/** From beside its foe, one gives way towards its own side's end of the line. */
function setDistance(who: Character, value: number): number {
  if (who.foes.size === 0) return 0;
  const foe = who.nearestFoe;
  const away = Math.sign(who.state[POSITION] - foe.state[POSITION] || who.side.place - foe.side.place);
  setPosition(who, foe.state[POSITION] + away * Math.max(0, value));
  return who.yardsTo(foe);
}

/** The reader lets it be set to 0 alone. */
function setBout(who: Character): number {
  if (who.state[IN_BOUT] !== 0) endBout(who);
  return 0;
}

/** A slot that takes any value in a range, and no more comes of it. */
class Within {
  constructor(
    private readonly slot: CharacterSlot,
    private readonly least: number,
    private readonly most: number,
  ) {}

  set({ state }: Character, value: number): number {
    return (state[this.slot] = clamp(value, this.least, this.most));
  }
}

const FLAGS: readonly OwnWord[] = ["prone", "majorWound", "unaware", "dived", "readied", "phobia", "mania"];

function ownSetter(word: OwnWord, slot: CharacterSlot): Setter | Within {
  if (word === "maxHp") return setMaxHp;
  if (word === "actions") return setActions;
  if (word === "position") return setPosition;
  if (word === "distance") return setDistance;
  if (word === "bout") return setBout;
  if (word === "helpless") return new Within(HELPLESS, 0, FOREVER);
  if (word === "mythos") return new Within(slot, 0, MOST_MYTHOS);
  if (FLAGS.includes(word)) return new Within(slot, 0, 1);
  return new Within(
    slot,
    word === "build" ? -2 : 0,
    word === "attacks" ? LIMITS.attacks : word === "initiative" ? FOREVER : LIMITS.rating,
  );
}

/** A condition's source is kept only where something asks. Ruling: one that ends with its source needs it in the fight. */
function conditionSetter(slot: CharacterSlot, source: CharacterSlot, endsWithSource: boolean): Setter {
  return ({ state }, value, { self }) => {
    const holds = value > 0 && (!endsWithSource || self.isUp || self.place < 0);
    state[source] = holds ? self.place + 1 : 0;
    return (state[slot] = holds ? value : 0);
  };
}

/** For each condition, what becomes of its source. */
export type Sources = ReadonlyMap<string, "forgotten" | "kept" | "ends it">;

/** A scene, and what its entries declare. */
export interface Declared {
  readonly scene: Scene;
  readonly sources: Sources;
  /** The counters that a replay does not tell of. */
  readonly hidden: ReadonlySet<string>;
}

function setterOf(variable: Exclude<Variable, { type: "pending" }>, scene: Scene, sources: Sources): Setter | Within {
  const slot = slotOf(variable, scene)!;
  if (variable.type === "own") return ownSetter(variable.word, slot);
  if (variable.type === "skill") return new Within(slot, 0, LIMITS.rating);
  const source = sources.get(variable.name);
  if (source === undefined || source === "forgotten") return new Within(slot, source ? 0 : -FOREVER, FOREVER);
  return conditionSetter(slot, scene.trial.sourceOf(variable.name), source === "ends it");
}

const SHOWN_AS: Readonly<Record<string, readonly string[]>> = { ...CHOICES, level: LEVEL_NAMES, luckBuys: LEVEL_NAMES };

export function compileAssignment(
  { variable, value: expression }: Extract<Step, { step: "set" }>,
  { scene, sources, hidden }: Declared,
): (pending: Pending) => void {
  const value = compileExpression(expression, scene);
  const witness = variable.type === "counter" && hidden.has(variable.name) ? undefined : scene.witness;
  const word = "word" in variable ? variable.word : variable.name;
  const tell = (who: string, now: number): void => {
    const names = variable.type === "pending" ? SHOWN_AS[word] : undefined;
    const ends = now === 0 && variable.type === "counter" && sources.has(word) && { ends: true };
    witness!({ type: "effect sets", who, word, value: now === FOREVER ? "forever" : (names?.[now] ?? now), ...ends });
  };
  if (variable.type === "pending") {
    const change = PENDING_CHANGES[variable.word];
    return witness ? (p) => tell("", change(p, value.at(p))) : (p) => void change(p, value.at(p));
  }
  const whom = new Subject(variable.who, scene);
  const setter = setterOf(variable, scene, sources);
  if (witness === undefined && variable.who === "self" && setter instanceof Within)
    return (p) => void setter.set(p.self, value.at(p));
  const read = witness && compileExpression(variable, scene);
  return (p) => {
    const who = whom.in(p);
    if (who === scene.nobody) return;
    const before = read?.at(p);
    const wanted = value.at(p);
    const now = typeof setter === "function" ? setter(who, wanted, p) : setter.set(who, wanted);
    if (witness !== undefined && now !== before) tell(who.name, now);
  };
}
