import { Layout, Lifetime, type Block } from "./state.js";

// Each kind of slot has a type of its own, so that one cannot be read from another kind of block.
export const enum CharacterSlot {
  Any = -1,
}
export const enum WeaponSlot {
  Any = -2,
}
export const enum SideSlot {
  Any = -3,
}
export const enum SceneSlot {
  Any = -4,
}

/** Stands for nobody, in a slot that holds one more than a character's place. */
export const NOBODY = 0;

/** A game adds the skills, counters and conditions that it has a use for. */
export const CHARACTER = new Layout<CharacterSlot>();

// The body.
export const STATUS = CHARACTER.slot("status", Lifetime.Story);
export const HP = CHARACTER.slot("hp", Lifetime.Story);
export const MAX_HP = CHARACTER.slot("maxHp", Lifetime.Story);
export const MAJOR_WOUND = CHARACTER.slot("majorWound", Lifetime.Story);
/** Those that First Aid has yet to treat. */
export const INJURIES = CHARACTER.slot("injuries", Lifetime.Story);
/** What `hpLost` counts from. */
export const HP_AT_FIRST = CHARACTER.slot("hpAtFirst", Lifetime.Story);
export const PRONE = CHARACTER.slot("prone", Lifetime.Scene);
export const KNOCKED_OUT = CHARACTER.slot("knockedOut", Lifetime.Scene);
/** The status of one who is absent from the scene. */
export const STATUS_ELSEWHERE = CHARACTER.slot("statusElsewhere", Lifetime.Scene);
/** It is absent only until it arrives. */
export const ON_ITS_WAY = CHARACTER.slot("onItsWay", Lifetime.Scene);
/** What the next round of staying conscious will cost; 0 for one who is conscious unaided. */
export const LUCK_TO_STAY_UP = CHARACTER.slot("luckToStayUp", Lifetime.Scene);

// The sheet.
export const STR = CHARACTER.slot("str", Lifetime.Story);
export const CON = CHARACTER.slot("con", Lifetime.Story);
export const SIZ = CHARACTER.slot("siz", Lifetime.Story);
export const DEX = CHARACTER.slot("dex", Lifetime.Story);
export const INT = CHARACTER.slot("int", Lifetime.Story);
export const POW = CHARACTER.slot("pow", Lifetime.Story);
export const MP = CHARACTER.slot("mp", Lifetime.Story);
export const ARMOR = CHARACTER.slot("armor", Lifetime.Scene);
export const ATTACKS = CHARACTER.slot("attacks", Lifetime.Scene);
export const BUILD = CHARACTER.slot("build", Lifetime.Scene);
export const MOV = CHARACTER.slot("mov", Lifetime.Scene);
/** The most that it will spend at once; 0 where the rules allow none. */
export const LUCK_LIMIT = CHARACTER.slot("luckLimit", Lifetime.Scene);

// In a fight.
export const DEFENCES = CHARACTER.slot("defences", Lifetime.Round);
/** A `Turn`. */
export const TURN = CHARACTER.slot("turn", Lifetime.Round);
export const UNAWARE = CHARACTER.slot("unaware", Lifetime.Round);
export const ACTIONS = CHARACTER.slot("actions", Lifetime.Turn);
export const INITIATIVE = CHARACTER.slot("initiative", Lifetime.Scene);
export const READIED = CHARACTER.slot("readied", Lifetime.Scene);
/** Yards along the line on which the sides stand. */
export const POSITION = CHARACTER.slot("position", Lifetime.Scene);
/** It spent its last turn running flat out. */
export const RUNNING = CHARACTER.slot("running", Lifetime.Scene);
export const HOLDING = CHARACTER.slot("holding", Lifetime.Scene);
export const HELD_BY = CHARACTER.slot("heldBy", Lifetime.Scene);
export const FAILED_BREAKS = CHARACTER.slot("failedBreaks", Lifetime.Scene);
/** The foe that it is staying on. */
export const MARK = CHARACTER.slot("mark", Lifetime.Scene);
/** For one who has fled and may yet be pursued, how many segments it is ahead. */
export const LEAD = CHARACTER.slot("lead", Lifetime.Scene);
export const CARRIED_BY = CHARACTER.slot("carriedBy", Lifetime.Scene);
/** It has fled and been caught, and runs no more. */
export const CORNERED = CHARACTER.slot("cornered", Lifetime.Scene);
export const AIMED = CHARACTER.slot("aimed", Lifetime.Scene);
export const DIVED = CHARACTER.slot("dived", Lifetime.Scene);
/** One more than the spell's place among its own. */
export const CASTING = CHARACTER.slot("casting", Lifetime.Scene);
export const CASTING_ROUNDS = CHARACTER.slot("castingRounds", Lifetime.Scene);
/** Turns for which it is helpless. */
export const HELPLESS = CHARACTER.slot("helpless", Lifetime.Scene);
/** A `Reflex`. */
export const REFLEX = CHARACTER.slot("reflex", Lifetime.Scene);
/** A `Madness`. */
export const MADNESS = CHARACTER.slot("madness", Lifetime.Scene);
export const BOUT_ROUNDS = CHARACTER.slot("boutRounds", Lifetime.Scene);
export const DISABLED = CHARACTER.slot("disabled", Lifetime.Scene);
/** The object of one that rules it is present. */
export const PHOBIA = CHARACTER.slot("phobia", Lifetime.Scene);
export const MANIA = CHARACTER.slot("mania", Lifetime.Scene);
/** `Objects` that are in sight, whether or not it is insane enough for them to rule it. */
export const OBJECTS = CHARACTER.slot("objects", Lifetime.Scene);

// The mind. From here on are all the slots that a timeline's own events can change.
export const MIND = CHARACTER.slots.length;
export const LUCK = CHARACTER.slot("luck", Lifetime.Story);
export const IN_BOUT = CHARACTER.slot("inBout", Lifetime.Scene);
/** 0 is permanent insanity. A fight wipes all from here on, once it has recorded them and has no more use for them. */
export const SAN = CHARACTER.slot("san", Lifetime.Story);
export const MYTHOS = CHARACTER.slot("mythos", Lifetime.Story);
/** How much more lost today brings indefinite insanity. */
export const DAY_MARGIN = CHARACTER.slot("dayMargin", Lifetime.Story);
export const TEMPORARY_HOURS = CHARACTER.slot("temporaryHours", Lifetime.Story);
export const INDEFINITE = CHARACTER.slot("indefinite", Lifetime.Story);
/** Psychoanalysis has lifted phobias, manias and hallucinations. */
export const SOOTHED = CHARACTER.slot("soothed", Lifetime.Story);
export const HAD_MYTHOS_BOUT = CHARACTER.slot("hadMythosBout", Lifetime.Story);
export const EVER_TEMPORARY = CHARACTER.slot("everTemporary", Lifetime.Story);
export const EVER_INDEFINITE = CHARACTER.slot("everIndefinite", Lifetime.Story);
export const BOUTS_HAD = CHARACTER.slot("bouts", Lifetime.Story);
export const PHOBIAS = CHARACTER.slot("phobias", Lifetime.Story);
export const MANIAS = CHARACTER.slot("manias", Lifetime.Story);
/** Of the skill checks that a timeline calls for. */
export const CHECKS_FAILED = CHARACTER.slot("checksFailed", Lifetime.Story);

export const WEAPON = new Layout<WeaponSlot>();
export const LOST = WEAPON.slot("lost", Lifetime.Scene);
export const LOADED = WEAPON.slot("loaded", Lifetime.Story);
export const SPARE = WEAPON.slot("spare", Lifetime.Story);
/** Turns of work until it fires again. */
export const JAMMED = WEAPON.slot("jammed", Lifetime.Scene);

export const SIDE = new Layout<SideSlot>();
/** How many of its own are in the fight. */
export const STANDING = SIDE.slot("standing", Lifetime.Scene);
export const STILL_TO_COME = SIDE.slot("stillToCome", Lifetime.Scene);
/** The worst `Alarm` that the fight has given it. */
export const ALARM = SIDE.slot("alarm", Lifetime.Scene);
/** Round ends until it is no longer seen to be advancing. */
export const ADVANCING = SIDE.slot("advancing", Lifetime.Scene);

/** A scene adds a slot for each of its conditions. */
export const SCENE = new Layout<SceneSlot>();
/** A `Phase`. */
export const PHASE = SCENE.slot("phase", Lifetime.Scene);
/** The next place in the phase: a part of the opening, a turn, an owner of a trigger or a timeline's visit. */
export const CURSOR = SCENE.slot("cursor", Lifetime.Scene);
/** For a timeline, the next event. */
export const ROUND = SCENE.slot("round", Lifetime.Scene);
/** What effects take the round to be, once only the dying are left to play. */
export const LAST_ROUND = SCENE.slot("lastRound", Lifetime.Scene);
export const AMBUSH = SCENE.slot("ambush", Lifetime.Scene);
/** Set where any two who are in the fight may stand apart. */
export const SPREAD = SCENE.slot("spread", Lifetime.Scene);
/** The `bit` of each who may be dying, so that the rest are passed over without a test that cannot be foreseen. */
export const DYING = SCENE.slot("dying", Lifetime.Scene);
/** Those who have run up to a foe, or hold their fire for one, and attack as the round ends. */
export const LATE_ATTACKERS = SCENE.slot("lateAttackers", Lifetime.Scene);
/** Those that are not beaten. */
export const SIDES_LEFT = SCENE.slot("sidesLeft", Lifetime.Scene);
/** A `Result`, or more by the winning side's place. */
export const RESULT = SCENE.slot("result", Lifetime.Scene);
export const ACTOR = SCENE.slot("actor", Lifetime.Turn);
export const ATTACKS_MADE = SCENE.slot("attacksMade", Lifetime.Turn);
/** Set for a turn that is more than blows struck at the usual foes. Only such a turn has the slots below in use. */
export const EVENTFUL = SCENE.slot("eventful", Lifetime.Turn);
/** One more than the place, in the actor's plan, of the order that its attacks follow. */
export const INTENT = SCENE.slot("intent", Lifetime.Turn);
/** A `Targets`. */
export const TARGETS = SCENE.slot("targets", Lifetime.Turn);
export const YARDS_MOVED = SCENE.slot("yardsMoved", Lifetime.Turn);
/** Those that effects have added in this turn. */
export const ACTIONS_GRANTED = SCENE.slot("actionsGranted", Lifetime.Turn);
// The shots that remain of the turn. They all go at one target.
export const BURST_TARGET = SCENE.slot("burstTarget", Lifetime.Turn);
export const BURST_WEAPON = SCENE.slot("burstWeapon", Lifetime.Turn);
export const BURST_BULLETS = SCENE.slot("burstBullets", Lifetime.Turn);
export const BURST_MODIFIERS = SCENE.slot("burstModifiers", Lifetime.Turn);
/** Under automatic fire, one more than the volleys that have gone. */
export const BURST_VOLLEYS = SCENE.slot("burstVolleys", Lifetime.Turn);

/** Ends all of the above that last a turn, in a tenth of the time of a loop over them. A test holds it to their list. */
export function clearTurn(state: Block<SceneSlot>): void {
  state[ACTOR] = state[EVENTFUL] = state[INTENT] = state[TARGETS] = state[YARDS_MOVED] = state[ATTACKS_MADE] = 0;
  state[ACTIONS_GRANTED] = state[BURST_TARGET] = state[BURST_WEAPON] = state[BURST_BULLETS] = 0;
  state[BURST_MODIFIERS] = state[BURST_VOLLEYS] = 0;
}
