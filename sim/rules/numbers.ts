import { CHARACTERISTICS } from "../scenario/skills.js";
import type { Dice } from "../dice/dice.js";
import { Sampler } from "../dice/sampler.js";
import type { Combatant } from "../scenario/combatant.js";
import { PRESETS } from "../scenario/switches.js";
import { BUILD, DEX, MAX_HP, MOV, MP, SAN } from "../state/slots.js";
import { Sheet, skillOf } from "./sheet.js";
import { Trial } from "./trial.js";

export interface Numbers extends Readonly<Record<"hp" | "mp" | "san" | "mov" | "build", number>> {
  readonly db: Dice;
  skill(name: string | number): number;
}

/** A combatant's numbers as a game would begin with them, for showing. What is rolled stands at its highest. */
export function numbersOf(spec: Combatant): Numbers {
  const trial = new Trial({ title: "", preset: "house", rules: PRESETS.house }, new Sampler(0), undefined);
  const sheet = new Sheet(spec, trial);
  trial.state.layOut();
  const { state, db } = sheet;
  const skill = (name: string | number): number =>
    CHARACTERISTICS.some((one) => one === name) ? state[trial.rating(name)] : skillOf(spec, name, state[DEX]);
  return { hp: state[MAX_HP], mp: state[MP], san: state[SAN], mov: state[MOV], build: state[BUILD], db, skill };
}
