import type { AdviceResult, PartyAdvice } from "../../analysis/advice/advise.js";
import type { CombatScenario } from "../../sim/scenario/combat.js";
import { assumptionSections } from "../assumptions/sections.js";
import { marginNote } from "../figures.js";
import type { Provenance, Report, Section } from "../report.js";
import { capitalised, listed, present } from "../words.js";
import { habitWords, policyRows } from "./advice.js";
import { cardNotes } from "./card.js";
import { momentCell } from "./moment.js";
import { cardPage, playerSection } from "./sheet.js";
import { turnCell } from "./turn.js";
import { goalWords } from "./words.js";

function fightSection(players: readonly AdviceResult[]): Section {
  const rows = players.map((one) => [
    one.for,
    momentCell(one.moment),
    capitalised(habitWords(one)),
    one.turn ? turnCell(one.turn) : "",
  ]);
  const head = ["Player", "The next attack", "As a habit", "Own turn"];
  const margins = marginNote(
    players[0]!,
    players.map(({ edge }) => edge),
    "paired trial",
  );
  const paragraph = `In the whole fight, where everyone else keeps the tactics as written. ${margins}`;
  return { heading: "In this fight", blocks: [{ table: { head, rows, wordColumns: head.length } }, { paragraph }] };
}

/** A card for each player. */
export function partyReport(result: PartyAdvice, scenario: CombatScenario, provenance: Provenance): Report {
  const { players } = result;
  const habits = [...new Set(players.map(habitWords))].map(
    (habit) => `${habit} (${listed(players.filter((one) => habitWords(one) === habit).map((one) => one.for))})`,
  );
  const carded = players.filter(({ card }) => card);
  const rows = players.flatMap((one) =>
    policyRows(one)
      .slice(1)
      .map((row) => [...row, one.for]),
  );
  return {
    title: scenario.title,
    answer: `The better habit for ${goalWords(result)}: ${habits.join("; ")}.`,
    sections: present([
      fightSection(players),
      ...carded.map((one) => playerSection(one, false)),
      carded.length > 0 && { heading: "How to read the cards", blocks: [{ paragraph: cardNotes(players) }] },
      ...assumptionSections(scenario, players[0]!, provenance),
    ]),
    rows: [[...policyRows(players[0]!)[0]!, "player"], ...rows],
    result,
    ...(carded.length > 0 && { pages: { card: cardPage(carded) } }),
  };
}
