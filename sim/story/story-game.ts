import { ChaseScore } from "../chase/chase-score.js";
import { CombatScore } from "../combat/combat-score.js";
import type { Surroundings } from "../combat/encounter.js";
import { powersOf } from "../effects/attach.js";
import type { Part } from "../effects/start.js";
import { nodesIn } from "../effects/usage.js";
import { isRolled, startTrial, type Game } from "../rules/game.js";
import { positionOf } from "../rules/position.js";
import { Sheet } from "../rules/sheet.js";
import type { Trial } from "../rules/trial.js";
import { QuietScene } from "../sanity/quiet-scene.js";
import type { Combatant } from "../scenario/combatant.js";
import type { Rule, Variable } from "../scenario/effects.js";
import { isCampaign } from "../scenario/scenario.js";
import { caughtFight, type Scene, type StoryChase, type StoryFight, type StoryScenario } from "../scenario/story.js";
import type { Scoresheet } from "../state/scoresheet.js";
import { Layout, Lifetime, unbound, type Region } from "../state/state.js";
import { BandScore } from "./band-score.js";
import { CampaignScore } from "./campaign-score.js";
import { ChaseEpisode } from "./chase-episode.js";
import { Convoy, type Leg } from "./convoy.js";
import type { Episode } from "./episode.js";
import { FightEpisode } from "./fight-episode.js";
import { InvestigatorScore } from "./investigator-score.js";
import { Member } from "./member.js";
import { PartyScore } from "./party-score.js";
import { RestEpisode, TimelineEpisode } from "./quiet-episodes.js";
import { RollCall } from "./roll-call.js";
import { Roster } from "./roster.js";
import { scenePrefix, SceneScore } from "./scene-score.js";

export const STORIES_ARE_UNSOLVABLE =
  "a story carries wounds and SAN from scene to scene in too many ways (one scene, written as a scenario of its own kind, may be solvable)";

const STORY = new Layout<0>();
const NEXT_SCENE = STORY.slot("nextScene", Lifetime.Story);

function castOf(scene: Scene): Combatant[] {
  if (scene.kind === "combat") return scene.sides.flatMap(({ members }) => members);
  return scene.kind === "chase"
    ? [...scene.quarry, ...scene.pursuers, ...(scene.fight ? castOf(scene.fight) : [])]
    : [];
}

function rulesIn({ houseRules = [], sceneRules = [], party, scenes }: StoryScenario): Rule[] {
  const powers = [...party, ...scenes.flatMap(castOf)].flatMap(powersOf);
  return [...houseRules, ...powers, ...sceneRules, ...scenes.flatMap((scene) => scene.sceneRules ?? [])];
}

/** Whether setting it can change who acts when, in a later scene. */
function bearsOnOrder(variable: Variable | undefined): boolean {
  return variable?.type === "skill" || (variable?.type === "own" && ["dex", "int"].includes(variable.word));
}

/** A story scenario: one party through all its scenes, and their metrics. */
export class StoryGame implements Game {
  state = unbound<0>();
  readonly scoresheet: Scoresheet;
  readonly party: readonly Member[];

  /** The episodes of each scene: one, or a chase and the fight of those whom it catches. */
  private readonly episodes: readonly (readonly Episode[])[];
  /** The `now` of those whom the first scene leaves out. */
  private readonly positions: readonly Part[];
  private readonly rolled: Sheet[];
  private readonly call: RollCall;
  private readonly legs: Leg[] = [];
  /** The party's parts of the state, and the story's own. */
  private readonly carried: readonly Region[];
  private convoy: Convoy | undefined = undefined;
  private atTheEnd!: PartyScore;
  private campaign: CampaignScore | undefined = undefined;
  private bands: readonly BandScore[] = [];
  private investigators: readonly InvestigatorScore[] = [];
  private sceneScores: readonly SceneScore[] = [];

  constructor(
    private readonly story: StoryScenario,
    readonly trial: Trial,
  ) {
    this.scoresheet = trial.scoresheet;
    this.party = story.party.map((spec) => new Member(new Sheet(spec, trial), true, trial));
    this.call = new RollCall(this.party);
    this.rolled = this.party.map(({ sheet }) => sheet).filter(isRolled);
    trial.state.claim(STORY, this);
    this.carried = [...trial.state.regions];
    this.episodes = this.compileScenes();
    const { characters } = this.episodes[0]![0]!.scene;
    const waiting = this.party
      .map(({ sheet }) => sheet)
      .filter((sheet) => sheet.spec.now && !characters.some((one) => one.sheet === sheet));
    const offstage =
      waiting.length > 0
        ? new QuietScene(trial, waiting, { sceneRules: [], lasting: [], isNew: () => false }, false)
        : undefined;
    this.positions = offstage?.characters.map((who) => positionOf(who, who.spec.now!)) ?? [];
    trial.layOut(() => this.setOutScores());
  }

  start(): void {
    startTrial(this.trial, this.rolled);
    for (const lay of this.positions) lay();
    this.call.begin();
    this.tellOfParty("before");
  }

  /** Undefined for a story of one leg; and where anyone is rolled, since a roll changes more than the state. */
  inConvoy(): Convoy | undefined {
    const { legs, carried, trial } = this;
    if (legs.length === 1 || this.rolled.length > 0) return undefined;
    return (this.convoy ??= new Convoy(
      this,
      legs,
      trial.sceneCounters ? [carried, [trial.sceneCounters as Region]] : [carried],
    ));
  }

  resume(): void {
    this.call.take();
  }

  /** One whole scene: the solver, which needs smaller steps, takes no story. */
  step(): boolean {
    const { party, trial, episodes, call } = this;
    const place = this.state[NEXT_SCENE]++;
    if (trial.witness !== undefined) this.tellOfScene(place);
    if (place > 0 && call.lost > 0) for (let at = 0; at < party.length; at++) party[at]!.replaceIfLost();
    const own = episodes[place]!;
    for (let next = 0; next < own.length; next++) {
      own[next]!.play();
      trial.sceneCounters?.reset(Lifetime.Scene);
      for (let at = 0; at < party.length; at++) party[at]!.leaveIfMad();
    }
    call.take();
    this.sceneScores[place]!.record(call);
    this.bands[place]!.record(call);
    this.campaign?.recordScene(place, call);
    const goesOn = place + 1 < episodes.length;
    if (own[0]!.played || !goesOn) this.tellOfParty(goesOn ? "between" : "after");
    if (goesOn) return true;
    this.atTheEnd.record(call);
    this.campaign?.record();
    for (const score of this.investigators) score.record();
    return false;
  }

  playOut(): void {
    while (this.step());
  }

  whyUnsolvable(): string {
    return STORIES_ARE_UNSOLVABLE;
  }

  private compileScenes(): Episode[][] {
    const { story, trial, party } = this;
    const rules = rulesIn(story);
    const lasting = rules.flatMap(({ name, conditions }): Rule[] => {
      const carried = conditions.filter(({ lasts }) => lasts === "story");
      return carried.length > 0 ? [{ name, effects: [], counters: [], conditions: carried }] : [];
    });
    const sheetsVary = nodesIn(rules).some(({ variable }) => bearsOnOrder(variable as Variable | undefined));
    const met = new Set<Sheet>();
    const around = (scene: Scene): Omit<Surroundings, "sheetOf"> => ({
      sceneRules: [...(story.sceneRules ?? []), ...(scene.sceneRules ?? [])],
      lasting,
      isNew: ({ sheet }) => !met.has(sheet),
      sheetsVary,
      sharesSheets: true,
    });
    const compiled = (episode: Episode): Episode => {
      for (const { sheet } of [...party, ...episode.scene.characters]) {
        if (!met.has(sheet) && isRolled(sheet) && !this.rolled.includes(sheet)) this.rolled.push(sheet);
        met.add(sheet);
      }
      return episode;
    };
    let last: FightEpisode | ChaseEpisode | undefined;
    const rosterFor = ({ carried }: StoryFight | StoryChase): Roster =>
      new Roster(trial, party, last?.roster.named(carried) ?? []);
    const fight = (spec: StoryFight, scene: Scene): Episode => {
      const chase = spec.follows && last instanceof ChaseEpisode ? last : undefined;
      return compiled((last = new FightEpisode(spec, trial, around(scene), rosterFor(spec), chase)));
    };
    const episodesOf = (scene: Scene, place: number): Episode[] => {
      if (scene.kind === "sanity") return [compiled(new TimelineEpisode(scene, trial, around(scene), party))];
      if (scene.kind === "rest") return [compiled(new RestEpisode(scene, trial, around(scene), party))];
      if (scene.kind === "combat") return [fight(scene, scene)];
      const chase = compiled(
        (last = new ChaseEpisode(scene, trial, around(scene), rosterFor(scene), caughtFight(story.scenes, place))),
      );
      return scene.fight ? [chase, fight(scene.fight, scene)] : [chase];
    };
    const { legs } = this;
    const { regions } = trial.state;
    return story.scenes.map((scene, place) => {
      const claimed = regions.length;
      const episodes = episodesOf(scene, place);
      // A quiet scene is too small to be worth a leg.
      const standsAlone = "carried" in scene && !scene.follows && scene.carried.length === 0;
      if (standsAlone || place === 0) legs.push({ scenes: 0, regions: [] });
      legs.at(-1)!.scenes++;
      legs.at(-1)!.regions.push(...regions.slice(claimed));
      return episodes;
    });
  }

  private setOutScores(): void {
    const { scoresheet: sheet, party, episodes, story } = this;
    // A story that is nothing but one fight or chase has that kind of scenario's own metrics too.
    const [first, second] = episodes.flat();
    if (!second && first instanceof FightEpisode) first.scene.scorer = new CombatScore(first.scene, sheet);
    if (!second && first instanceof ChaseEpisode) first.scene.scorer = new ChaseScore(first.scene, sheet);
    const ofTheScene = sheet.measures.splice(0);
    const raisesHp = episodes.flat().some(({ scene }) => scene.effects.usage.changes.has("maxHp"));
    this.atTheEnd = new PartyScore(party, sheet, "");
    this.investigators = party.map((member) => new InvestigatorScore(member, sheet, story, raisesHp));
    // Where a lone scene has a metric of the same name, it is the same figure.
    const known = new Set(sheet.measures.map(({ name, kind }) => `${kind} ${name}`));
    sheet.measures.push(...ofTheScene.filter(({ name, kind }) => !known.has(`${kind} ${name}`)));
    this.sceneScores = episodes.map(
      ([episode], place) => new SceneScore(party, episode!, sheet, scenePrefix(place), raisesHp),
    );
    if (isCampaign(story)) this.campaign = new CampaignScore(party, sheet, story);
    else this.atTheEnd.countLosses(sheet);
    this.bands = episodes.map((_, place) => new BandScore(party, sheet, scenePrefix(place)));
  }

  private tellOfScene(place: number): void {
    const { kind, title } = this.story.scenes[place]!;
    this.trial.witness!({ type: "scene", number: place + 1, kind, title });
  }

  private tellOfParty(when: "before" | "between" | "after"): void {
    this.trial.witness?.({
      type: "party",
      when,
      party: this.party.map((one) => (when === "before" ? one.stated : one.standing)),
    });
  }
}
