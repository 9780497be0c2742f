import { flightsFrom } from "../chase/flight.js";
import type { Surroundings } from "../combat/encounter.js";
import { Fight } from "../combat/fight.js";
import { hasVanished } from "../rules/exit.js";
import type { Trial } from "../rules/trial.js";
import type { StoryFight } from "../scenario/story.js";
import { CARRIED_BY, RESULT } from "../state/slots.js";
import { Result, Status } from "../state/values.js";
import type { ChaseEpisode } from "./chase-episode.js";
import type { Episode } from "./episode.js";
import { CARRIER, EXIT, Exit, type Member } from "./member.js";
import type { Roster } from "./roster.js";

/** Once the scene is over. One who was brought out goes where its carrier does, on its own feet if it now can. */
function haul(friend: Member, carrier: Member | undefined): void {
  friend.state[CARRIER] = 0;
  if (carrier?.state[EXIT] !== Exit.Fled || !friend.isInStory) return;
  friend.state[EXIT] = Exit.Fled;
  if (!friend.isAwake || friend.sheet.spec.helpless) friend.state[CARRIER] = carrier.number;
}

/** A fight in a story. */
export class FightEpisode implements Episode {
  played = false;
  readonly scene: Fight;

  constructor(
    readonly spec: StoryFight,
    trial: Trial,
    around: Omit<Surroundings, "sheetOf">,
    readonly roster: Roster,
    /** The chase whose caught it is for, if any. */
    private readonly chase: ChaseEpisode | undefined,
  ) {
    spec.sides.forEach(({ members }, place) => {
      const ours = place === spec.ours;
      const needs = ours === chase?.weRun ? Exit.Caught : Exit.Stood;
      for (const one of members) roster.add(one, ours, (inParty) => (inParty && !spec.follows ? undefined : needs));
    });
    // Only a fight that is a scenario of its own can have a defence that is chosen by its situation.
    this.scene = new Fight(spec, trial, {
      ...around,
      sheetOf: roster.sheetOf,
      seen: spec.seen,
      flightsFrom,
      situation: () => 0,
    });
  }

  play(): void {
    const { roster, scene, spec } = this;
    roster.enter();
    this.played = roster.hasInvestigator && roster.stands(false) && (this.chase?.anyCaught ?? true);
    const fought = this.played && roster.stands(true);
    if (scene.witness) this.tellOfStart(fought);
    if (fought) {
      scene.begin();
      scene.play(false);
    } else {
      scene.state[RESULT] = this.played && spec.sides.length === 2 ? Result.FirstSideWins + 1 - spec.ours : Result.Draw;
      scene.scorer?.recordEnd(0);
      scene.scorer?.recordFates();
    }
    if (this.played) scene.witness?.({ type: "scene ends" });
    this.settleExits();
    const { entrants } = roster;
    const carriers = entrants.map(({ member }) => entrants[member.sheet.state[CARRIED_BY] - 1]?.member);
    roster.leave(scene.characters);
    entrants.forEach(({ member }, at) => haul(member, carriers[at]));
  }

  private settleExits(): void {
    const { roster, scene, spec } = this;
    const foesStand = roster.stands(false);
    const fieldLost = foesStand && !roster.stands(true) && scene.winner?.place !== spec.ours;
    for (let place = 0; place < roster.entrants.length; place++) {
      const { member, ours } = roster.entrants[place]!;
      const { status, state } = member;
      // Nobody need run from foes who are all beaten.
      const isFollowed = (!ours || foesStand) && !hasVanished(scene.characters[place]!);
      if (status === Status.Up) state[EXIT] = Exit.Stood;
      else if (status === Status.Fled) state[EXIT] = isFollowed ? Exit.Fled : Exit.Out;
      else if (fieldLost && status !== Status.Absent && member.sheet.state[CARRIED_BY] === 0)
        member.leaveBehind(spec.onDefeat === "spared");
    }
  }

  private tellOfStart(fought: boolean): void {
    const { witness } = this.scene;
    const { follows } = this.spec;
    if (fought && follows) witness?.({ type: "cornered" });
    // The fight that ends a chase is no scene, to be missed.
    if (this.played || this.chase?.spec.fight === this.spec) return;
    const why = follows ? "nobody caught" : this.roster.hasInvestigator ? "no foe left" : "nobody left";
    witness?.({ type: "skipped", why });
  }
}
