import { playScript } from "../../support/scripted.js";

// At 50 in everything, one has 10 hit points and no damage bonus. Ada moves first.
export const ada = (more = {}) => ({ name: "Ada", dex: 60, mov: 8, skills: { jump: 50, climb: 50 }, ...more });
export const bo = (more = {}) => ({ name: "Bo", dex: 50, mov: 8, skills: { jump: 50, climb: 50 }, ...more });

export const chase = (more = {}) => ({
  kind: "chase",
  track: { length: 6 },
  quarry: [ada()],
  pursuers: [bo()],
  ...more,
});

export const PASS = 40;
export const FAIL = 90;

/** Plays a chase on scripted dice. `at` gives each runner's segment as the script left it. */
export function run(more, script = []) {
  const played = playScript(chase(more), script);
  const { runners } = played.game.scene;
  return { ...played, at: Object.fromEntries(runners.map(({ name, segment }) => [name, segment])) };
}
