import type { Position } from "../scenario/position.js";
import {
  DAY_MARGIN,
  DEFENCES,
  HAD_MYTHOS_BOUT,
  HP,
  HP_AT_FIRST,
  INDEFINITE,
  INJURIES,
  KNOCKED_OUT,
  LOADED,
  LUCK,
  MAJOR_WOUND,
  MANIAS,
  MAX_HP,
  MP,
  PHOBIAS,
  POSITION,
  PRONE,
  SAN,
  STATUS_ELSEWHERE,
  TEMPORARY_HOURS,
  type CharacterSlot,
} from "../state/slots.js";
import { isDown, Status } from "../state/values.js";
import type { Character } from "./character.js";
import { maximumSanity } from "./derived.js";
import { leave, rejoin, takeHold } from "./exit.js";
import { beginBout } from "./madness.js";
import { haunt } from "./obsession.js";

const STATUSES = { unconscious: Status.Unconscious, dying: Status.Dying, dead: Status.Dead, fled: Status.Fled };

function statedIn(who: Character, now: Position): (readonly [CharacterSlot, number | boolean | undefined])[] {
  const { trial, scene } = who;
  return [
    [MAJOR_WOUND, now.status === "dying" || now.majorWound],
    [PRONE, now.prone ?? (now.status && now.status !== "fled")],
    [DEFENCES, now.defences],
    [MP, now.mp],
    [LUCK, now.luck],
    [TEMPORARY_HOURS, now.temporary],
    [INDEFINITE, now.indefinite],
    [HAD_MYTHOS_BOUT, now.hadMythosBout],
    [PHOBIAS, now.phobias],
    [MANIAS, now.manias],
    ...Object.entries(now.lostTo ?? {}).map(([creature, lost]) => [trial.familiarity(creature), lost] as const),
    ...(now.counters ?? []).flatMap(({ name, value, source }) => [
      [trial.counter(name), value] as const,
      ...(source === undefined ? [] : [[trial.sourceOf(name), scene.characterNamed(source).place + 1] as const]),
    ]),
  ];
}

function hpIn({ hp, status }: Position): number | undefined {
  return hp ?? (status === "dying" || status === "dead" ? 0 : undefined);
}

/** Compiles what lays a combatant's `now` over its sheet. One who is out is so quietly: it happened earlier. */
export function positionOf(who: Character, now: Position): () => void {
  const stated = statedIn(who, now).filter(([, value]) => value !== undefined);
  const holder = now.heldBy === undefined ? undefined : who.scene.characterNamed(now.heldBy);
  const loaded = who.weapons.filter(({ name }) => Object.hasOwn(now.ammunition ?? {}, name));
  const hp = hpIn(now);
  return () => {
    const { state } = who;
    // What `start` has done is past, and one who has hit points left was not felled by it.
    if (hp && isDown(who.status)) {
      rejoin(who);
      state[PRONE] = state[KNOCKED_OUT] = 0;
    }
    for (const [slot, value] of stated) state[slot] = Number(value);
    for (const weapon of loaded) weapon.state[LOADED] = now.ammunition![weapon.name]!;
    if (hp !== undefined) {
      state[HP] = state[HP_AT_FIRST] = Math.min(hp, state[MAX_HP]);
      state[INJURIES] = +(state[HP] < state[MAX_HP]);
    }
    if ((now.san ?? now.lostToday) !== undefined) takeUpMind(who, now);
    for (const { condition, source } of who.scene.bonds)
      if (state[source] !== 0 && !who.scene.characterIn(state[source]).isUp) state[condition] = state[source] = 0;
    const atNone = state[MAJOR_WOUND] === 0 ? Status.Unconscious : Status.Dying;
    const status = now.status ? STATUSES[now.status] : hp === 0 ? atNone : undefined;
    if (status !== undefined && who.status === Status.Absent) state[STATUS_ELSEWHERE] = status;
    else if (status !== undefined) leave(who, status);
    if (!who.isUp || who.scene.kind === "quiet") return;
    if (holder?.isUp) takeHold(holder, who);
    if (now.bout) beginBout(who, now.bout.kind, now.bout.rounds);
    haunt(who);
  };
}

/** Once all positions are laid. Ruling: one who is held is with its holder, and one who has defended is in melee. */
export function engage(who: Character): void {
  const { scene, state, heldBy } = who;
  if (!who.isUp || who.foes.size === 0 || scene.kind !== "fight") return;
  if (heldBy) state[POSITION] = heldBy.state[POSITION];
  const sources = scene.bonds.map(({ source }) => scene.characterIn(state[source]));
  for (const rival of [heldBy, ...sources, state[DEFENCES] > 0 ? who.nearestFoe : undefined])
    if (rival?.isUp && who.yardsTo(rival) === 0) scene.melees?.join(who, rival);
  scene.survey();
}

function takeUpMind({ state, sheet }: Character, { san = state[SAN], lostToday = 0 }: Position): void {
  const left = Math.min(san, maximumSanity(sheet.spec.mythos));
  state[SAN] = left + lostToday;
  sheet.beginDay();
  state[SAN] = left;
  state[DAY_MARGIN] = Math.max(0, state[DAY_MARGIN] - lostToday);
}
