import { difficultyNamed, isSuccess, type Difficulty } from "../dice/levels.js";
import { flag } from "../flag.js";
import { LIMITS } from "../limits.js";
import { Cause, Fact } from "../rules/cause.js";
import type { Character } from "../rules/character.js";
import { BY_SUCCESS, clamp, Purpose, purposeOf, SkillCheck } from "../rules/check.js";
import { damage } from "../rules/damage.js";
import { depart, faint, perish, rejoin, runAway } from "../rules/exit.js";
import { heal, Remedy } from "../rules/healing.js";
import { Steps, type Pending } from "../rules/hooks.js";
import { frighten } from "../rules/madness.js";
import { meet, objectsOf } from "../rules/obsession.js";
import { isTarget, targetsOf } from "../rules/targets.js";
import { HIGHER_SUCCESS } from "../rules/opposed.js";
import { Horror, regainSanity } from "../rules/sanity.js";
import type { Scene } from "../rules/scene.js";
import type { EXITS } from "../scenario/effect-words.js";
import type { Step, Tested, Whom } from "../scenario/effects.js";
import { CORNERED, HP, KNOCKED_OUT } from "../state/slots.js";
import { Lifetime } from "../state/state.js";
import { isDead, isDown, Status } from "../state/values.js";
import { compileAssignment, type Declared } from "./assignment.js";
import { compileExpression, Subject } from "./expressions.js";

type Run = (pending: Pending) => void;
type Of<Name> = Extract<Step, { step: Name }>;

/** Where the steps stand. */
export interface Setting extends Declared {
  /** Of their entry. */
  readonly name: string;
}

export function compileSteps(steps: readonly Step[], setting: Setting): Steps {
  return new Steps(
    steps.map((step) => compileStep(step, setting)),
    setting.scene.trial,
    flag(steps.every((step) => step.step === "set" && step.variable.type !== "own")),
  );
}

/** The absent are out of harm's way, and so is nobody. */
function upon(who: Whom, scene: Scene, act: (one: Character, pending: Pending) => void): Run {
  const whom = new Subject(who, scene);
  return (p) => {
    const one = whom.in(p);
    if (one.status !== Status.Absent && !isDead(one.status)) act(one, p);
  };
}

function doer({ self }: Pending): Character {
  return self.place < 0 ? self.scene.nobody : self;
}

function compileStep(step: Step, setting: Setting): Run {
  const { scene, name } = setting;
  switch (step.step) {
    case "set":
      return compileAssignment(step, setting);
    case "hurt": {
      const amount = compileExpression(step.amount, scene);
      const cause = new Cause(name, step.armor ? Fact.None : Fact.PastArmor, scene.trial.tagsNamed(step.tags));
      return upon(step.who, scene, (one, p) => damage(one, amount.at(p), doer(p), cause));
    }
    case "heal": {
      const amount = compileExpression(step.amount, scene);
      return upon(step.who, scene, (one, p) => {
        if (one.isUp && heal(one, amount.at(p), Remedy.Effect, doer(p)) > 0)
          one.witness?.({ type: "regains", who: one.name, hp: one.state[HP] });
      });
    }
    case "recover": {
      const amount = compileExpression(step.amount, scene);
      return upon(step.who, scene, (one, p) => regainSanity(one, amount.at(p)));
    }
    case "revive": {
      const amount = compileExpression(step.amount, scene);
      return upon(step.who, scene, (one, p) => revive(one, amount.at(p), doer(p)));
    }
    case "shock": {
      const horror = new Horror(step, step.mythos);
      return upon(step.who, scene, (one) => frighten(one, horror));
    }
    case "trigger": {
      const objects = objectsOf(step.of);
      // A timeline's checks say for themselves what is in sight.
      return upon(step.who, scene, (one) => (scene.kind === "quiet" ? undefined : meet(one, objects)));
    }
    case "exit":
      if (step.how === "vanished") scene.trial.vanished = scene.trial.slot("vanished", Lifetime.Scene);
      return upon(step.who, scene, (one, p) => exit(one, step.how, doer(p), name));
    case "check":
      return compileCheck(step, setting);
    case "attack":
      return compileAttack(step, scene);
    case "if": {
      const test = compileExpression(step.test, scene);
      const [then, otherwise] = [compileSteps(step.do, setting), compileSteps(step.else, setting)];
      return (p) => (test.at(p) !== 0 ? then.run(p) : otherwise.run(p));
    }
    case "each":
      return compileEach(step, setting);
    case "win": {
      const named = scene.sides.find((one) => one.name === step.side);
      const wins = scene.trial.scoresheet.occurrences(`wonBy.${name}`, "chance");
      return ({ self }) => {
        const side = step.side === undefined ? self.side : named;
        wins.count += Number(side !== undefined && scene.win(side, name));
      };
    }
  }
}

function exit(who: Character, how: (typeof EXITS)[number], by: Character, effect: string): void {
  if (how === "dead") return perish(who, "dead", by, effect);
  if (!who.isUp) return;
  if (how === "captured") return depart(who, Status.Subdued);
  if (how !== "unconscious") return run(who, how === "vanished");
  who.state[KNOCKED_OUT] = 1;
  faint(who, by);
}

/** As any other flight, and so those who were caught get away again only by vanishing. */
function run(who: Character, vanishes: boolean): void {
  const { state, trial } = who;
  if (state[CORNERED] !== 0 && !vanishes) return;
  if (trial.vanished !== undefined) state[trial.vanished] = +vanishes;
  runAway(who);
}

/** Only into a fight that is still undecided, and only with a hit point to stand on. */
function revive(who: Character, amount: number, by: Character): void {
  const { scene, state, name } = who;
  if (who.isUp || scene.kind !== "fight" || scene.isDecided) return;
  heal(who, amount, Remedy.Effect, by);
  if (state[HP] === 0 || who.isUp || isDead(who.status)) return;
  who.witness?.(
    isDown(who.status) ? { type: "treated", who: name, how: "woken", hp: state[HP] } : { type: "arrives", who: name },
  );
  state[KNOCKED_OUT] = 0;
  rejoin(who);
}

function compileAttack({ weapon: name, who }: Of<"attack">, scene: Scene): Run {
  const whom = who && new Subject(who, scene);
  return (p) => {
    const weapon = p.self.weaponNamed(name);
    const target = whom?.in(p);
    if (weapon && p.self.isUp && (target === undefined || (target.isUp && target !== p.self)))
      scene.attack(p.self, weapon, target);
  };
}

/** Anyone may be asked, and a skill needs its slot before play. The scene itself can roll only a percentage. */
function checksOf(tested: Tested, difficulty: Difficulty, scene: Scene): (who: Character) => SkillCheck | undefined {
  const checkOf = (who: Character): SkillCheck => {
    if (typeof tested !== "string")
      return new SkillCheck(who, who.streams.for("luck of the dice"), 0, Purpose.Other, difficulty);
    const skill = tested === "fighting" ? who.usualGuard.spec.skill : tested;
    return new SkillCheck(who, who.streams.for(tested), skill, purposeOf(skill), difficulty);
  };
  const checks = scene.characters.map(checkOf);
  const ofTheScene = typeof tested === "string" ? undefined : checkOf(scene.keeper);
  return (who) => (who === scene.keeper ? ofTheScene : who.status === Status.Absent ? undefined : checks[who.place]);
}

function compileCheck(step: Of<"check">, setting: Setting): Run {
  const { scene } = setting;
  const difficulty = difficultyNamed(step.difficulty);
  const [whom, checks] = [new Subject(step.who, scene), checksOf(step.check, difficulty, scene)];
  const percent = typeof step.check === "string" ? undefined : compileExpression(step.check, scene);
  const rival = step.against && new Subject(step.against, scene);
  const answered = step.with ?? step.check;
  const answers = checksOf(answered, difficulty, scene);
  const answerPercent = typeof answered === "string" ? undefined : compileExpression(answered, scene);
  const [pass, fail] = [compileSteps(step.pass, setting), compileSteps(step.fail, setting)];
  return (p) => {
    const who = whom.in(p);
    const check = checks(who);
    if (!check) return;
    const skill = percent ? clamp(percent.at(p), 0, LIMITS.rating) : check.value;
    const other = rival?.in(p) ?? (who === p.self ? p.other : doer(p));
    const answer = rival && other !== who ? answers(other) : undefined;
    check.against(other);
    if (!answer) return isSuccess(check.attempt(0, BY_SUCCESS, skill)) ? pass.run(p) : fail.run(p);
    const answerSkill = answerPercent ? clamp(answerPercent.at(p), 0, LIMITS.rating) : answer.value;
    check.oppose(0, answer.against(who), 0, HIGHER_SUCCESS, skill, answerSkill);
    return check.beats(answer, HIGHER_SUCCESS) ? pass.run(p) : fail.run(p);
  };
}

function membership(of: Of<"each">["of"], { trial }: Scene): (one: Character, owner: Character) => boolean {
  if (of === "everyone") return () => true;
  if (of === "foes") return (one, owner) => one.side !== owner.side;
  if (of === "allies") return (one, owner) => one.side === owner.side && one !== owner;
  if (of === "targets") return (one, owner) => isTarget(one, owner, targetsOf(owner));
  if ("side" in of) return (one) => one.side.name === of.side;
  const [condition, source] = [trial.counter(of.name), trial.sourceOf(of.name)];
  return ({ state }, owner) => state[condition]! > 0 && state[source] === owner.place + 1;
}

function compileEach(step: Of<"each">, setting: Setting): Run {
  const { scene } = setting;
  const where = step.where && compileExpression(step.where, scene);
  const pick = step.pick && compileExpression(step.pick, scene);
  const steps = compileSteps(step.do, setting);
  const belongs = membership(step.of, scene);
  return (p) => {
    const { other, self } = p;
    let chosen = scene.characters.filter(
      (one) => one.isUp && belongs(one, self) && (!where || ((p.other = one), where.at(p) !== 0)),
    );
    p.other = other;
    if (pick) chosen = drawn(chosen, pick.at(p), p);
    scene.trial.effectSteps += scene.characters.length;
    for (const one of chosen) {
      p.other = one;
      steps.run(p);
    }
    p.other = other;
  };
}

/** So many of them at random, still in the order of the file. */
function drawn(among: readonly Character[], count: number, { self, effect }: Pending): Character[] {
  if (count >= among.length) return [...among];
  const left = [...among];
  for (let at = 0; at < count; at++) left.splice(self.chance.lot(effect.stream, left.length), 1);
  return among.filter((one) => !left.includes(one));
}
