import { playScript, slotsOf } from "./scripted.js";

export const story = (party, scenes, rest = {}) => ({ kind: "story", party, scenes, ...rest });

/** A fixed blow, which needs no damage roll. */
export const hitting = (damage) => [{ name: "club", skill: 50, damage: String(damage) }];

/** Twelve hit points, SAN 50 and MOV 8, and no defence: an attack on her is one roll. */
export const ada = (more = {}) => ({
  name: "Ada",
  dex: 60,
  siz: 60,
  hp: 12,
  mov: 8,
  db: 0,
  weapons: hitting(1),
  ...more,
  tactics: { defend: "none", ...more.tactics },
});

/** Acts after Ada. */
export const bo = (more = {}) => ada({ name: "Bo", dex: 55, ...more });

/** Acts before the party, on the first of them, and has one hit point. */
export const thug = (damage, more = {}) =>
  ada({
    name: "Thug",
    dex: 90,
    hp: 1,
    weapons: hitting(damage),
    ...more,
    tactics: { target: "first", ...more.tactics },
  });

/** On a target with no defence. */
export const [HIT, MISS] = [40, 100];
export const [PASS, FAIL] = [40, 90];

/** Plays a story on scripted dice. `who` finds an investigator as the script left it. */
export function tell(investigators, scenes, script, rest) {
  const played = playScript(story(investigators, scenes, rest), script);
  const { trial } = played.game;
  const party = (name) => played.game.party.find((member) => member.name === name);
  return { ...played, who: (name) => slotsOf({ state: party(name).sheet.state, trial }) };
}
