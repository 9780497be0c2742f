import { Fact } from "../rules/cause.js";
import type { Character } from "../rules/character.js";
import { clamp } from "../rules/check.js";
import type { Hook } from "../rules/hooks.js";
import { ACTIONS, EVENTFUL, MADNESS, REFLEX, TARGETS } from "../state/slots.js";
import { Madness, Reflex, Targets } from "../state/values.js";
import { idle, loseTurnIfUnable } from "./action.js";
import type { Encounter } from "./encounter.js";

/** What madness, spells and effects make of the turn that is beginning. */
export function openTurn(scene: Encounter, actor: Character): void {
  const { state, on } = actor;
  const afflicted = scene.conditions.note(actor);
  const wild = state[MADNESS] === Madness.Violent || state[REFLEX] === Reflex.LashOut;
  scene.state[TARGETS] = wild ? Targets.Anyone : Targets.Foes;
  if (on.turn?.mayHold(Fact.None)) hearTurn(scene, actor, on.turn);
  if (afflicted + scene.state[TARGETS] !== 0 || !actor.usuallyStrikes || actor.isTroubled) {
    scene.state[EVENTFUL] = 1;
    if (actor.isUp && !scene.isDecided) loseTurnIfUnable(actor);
  }
}

function hearTurn(scene: Encounter, actor: Character, hook: Hook): void {
  const { state } = scene;
  const { pending } = scene.trial;
  const had = actor.state[ACTIONS];
  pending.targets = state[TARGETS];
  hook.fire(scene.nobody, pending);
  state[TARGETS] = clamp(pending.targets, Targets.Foes, Targets.Anyone);
  scene.judge();
  if (scene.witness !== undefined && had > 0 && actor.state[ACTIONS] === 0 && actor.isUp && !scene.isDecided)
    idle(actor, "no action");
}
