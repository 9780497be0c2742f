// The page to print and take to the table, for one player or for all.
import type { AdviceResult } from "../../analysis/advice/advise.js";
import type { Block, Report, Section } from "../report.js";
import { cardCharts, cardNotes, cardsIn, rulesTable } from "./card.js";
import { goalWords } from "./words.js";

export function playerSection(result: AdviceResult, drawn: boolean): Section {
  const cards = cardsIn(result);
  const charts: Block[] = drawn && cards.length === 1 ? cardCharts(result, cards[0]!).map((chart) => ({ chart })) : [];
  const { fighting, dodge } = result.skills;
  return { heading: `${result.for}: Fighting ${fighting}, Dodge ${dodge}`, blocks: [rulesTable(cards), ...charts] };
}

export function cardPage(results: readonly AdviceResult[]): Report {
  const first = results[0]!;
  return {
    title: first.title,
    answer: `Dodge or fight back? What to do when you are attacked, for the best chance of ${goalWords(first)}.`,
    sections: [
      ...results.map((result) => playerSection(result, results.length === 1)),
      { heading: "How to read it", blocks: [{ paragraph: cardNotes(results) }] },
    ],
    rows: [],
    result: {},
    onePage: true,
  };
}
