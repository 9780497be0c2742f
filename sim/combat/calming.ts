import type { Character } from "../rules/character.js";
import { soothe } from "../rules/obsession.js";
import { INDEFINITE, POSITION } from "../state/slots.js";
import { friendToAnalyse, friendToHoldBack } from "../tactics/madness.js";
import { maneuver } from "./melee.js";

// What a friend can do for one who has gone mad.

export function analyse(analyst: Character): void {
  const patient = friendToAnalyse(analyst)!;
  analyst.witness?.({ type: "analyses", who: analyst.name, patient: patient.name });
  const passed = analyst.check("psychoanalysis").against(patient).passes();
  if (passed && patient.state[INDEFINITE] === 0) soothe(patient);
}

export function holdBack(holder: Character): void {
  const friend = friendToHoldBack(holder)!;
  holder.state[POSITION] = friend.state[POSITION];
  holder.scene.survey();
  maneuver(holder, "hold", friend);
}
