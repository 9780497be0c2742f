import { Pursuit } from "../chase/pursuit.js";
import { Outcome } from "../chase/runner.js";
import type { Surroundings } from "../combat/encounter.js";
import { burden } from "../combat/leaving.js";
import { bringBack, keepAway } from "../rules/exit.js";
import type { Trial } from "../rules/trial.js";
import type { StoryChase } from "../scenario/story.js";
import { Status } from "../state/values.js";
import type { Episode } from "./episode.js";
import { CARRIER, EXIT, Exit, type Member } from "./member.js";
import type { Roster } from "./roster.js";

/** A chase in a story. */
export class ChaseEpisode implements Episode {
  played = false;
  /** Whether any of the quarry was caught. */
  anyCaught = false;
  readonly scene: Pursuit;
  readonly weRun: boolean;

  constructor(
    readonly spec: StoryChase,
    trial: Trial,
    around: Omit<Surroundings, "sheetOf">,
    readonly roster: Roster,
    private readonly caughtFight: boolean,
  ) {
    this.weRun = spec.ours === "quarry";
    const needing = (exit: Exit) => (inParty: boolean) => (inParty && !spec.follows ? undefined : exit);
    for (const one of spec.quarry) roster.add(one, this.weRun, needing(Exit.Fled));
    for (const one of spec.pursuers) roster.add(one, !this.weRun, needing(Exit.Stood));
    this.scene = new Pursuit(spec, trial, { ...around, sheetOf: roster.sheetOf });
  }

  play(): void {
    const { roster, scene } = this;
    roster.enter();
    for (const { member } of roster.entrants) {
      const carrier = roster.entrants[this.carrierOf(member)]?.member;
      if (carrier) burden(carrier.sheet);
      if (carrier || member.status !== Status.Up) keepAway(member.sheet);
    }
    this.played = roster.hasInvestigator && roster.stands(false);
    const ran = this.played && roster.stands(true);
    if (ran) {
      scene.begin();
      scene.play(false);
    } else {
      scene.scorer?.recordEnd(0);
      scene.scorer?.recordFates();
    }
    scene.witness?.(this.played ? { type: "scene ends" } : { type: "skipped", why: this.whySkipped() });
    this.settleExits((place) => (ran ? scene.runners[place]!.outcome : Outcome.Absent));
    roster.leave(scene.characters);
  }

  /** The place of the one who carries it; -1 where nobody does. */
  private carrierOf({ state }: Member): number {
    if (!this.spec.follows || state[CARRIER] === 0) return -1;
    return this.roster.entrants.findIndex(({ member }) => member.number === state[CARRIER]);
  }

  private settleExits(outcomeOf: (place: number) => Outcome): void {
    const { roster, spec } = this;
    const pursued = this.played && roster.stands(!this.weRun);
    // Ruling: one who is still running when the rounds run out has got away.
    const anyAway = spec.quarry.some((_, at) => outcomeOf(at) <= Outcome.Escaped);
    this.anyCaught = false;
    roster.entrants.forEach(({ member, ours, isThere }, at) => {
      if (!isThere) return;
      const carrier = this.carrierOf(member);
      const outcome = outcomeOf(carrier < 0 ? at : carrier);
      bringBack(member.sheet);
      if (ours !== this.weRun) member.state[EXIT] = member.isAwake ? Exit.Stood : Exit.Out;
      // Ruling: the unconscious whom nobody has taken up are carried by anyone who gets away.
      else if (outcome === Outcome.Caught || (outcome === Outcome.Absent && pursued && !anyAway))
        this.seize(member, pursued);
    });
  }

  private seize(member: Member, pursued: boolean): void {
    this.anyCaught = true;
    if (!pursued) return;
    if (this.caughtFight) member.state[EXIT] = Exit.Caught;
    else member.leaveBehind(this.spec.onDefeat === "spared");
  }

  private whySkipped(): "nobody fled" | "no foe left" | "nobody left" {
    const { hasInvestigator } = this.roster;
    if (this.spec.follows && hasInvestigator !== this.weRun) return "nobody fled";
    return hasInvestigator ? "no foe left" : "nobody left";
  }
}
