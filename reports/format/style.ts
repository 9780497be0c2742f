import { DARK_COLOURS, FONT, GRID, INK, MUTED, PAPER, WIDE } from "../charts/theme.js";

/** The drawings are made once, for paper. CSS outranks their attributes, and so repaints them for a dark screen. */
const repainted = [...DARK_COLOURS]
  .map(([light, dark]) => `svg [fill="${light}"] { fill: ${dark} } svg [stroke="${light}"] { stroke: ${dark} }`)
  .join("\n  ");

function variables(colour: (light: string) => string): string {
  return `--paper: ${colour(PAPER)}; --ink: ${colour(INK)}; --muted: ${colour(MUTED)}; --rule: ${colour(GRID)};`;
}

export const STYLE = `
:root { color-scheme: light dark; ${variables((light) => light)} --tint: #f3f5f7; --accent: #0072b2 }
* { box-sizing: border-box }
body { margin: 0; background: var(--paper); color: var(--ink); font: 16px/1.5 ${FONT}; overflow-wrap: anywhere }
main, footer { max-width: ${WIDE + 32}px; margin: 0 auto; padding: 0 16px }
footer { padding-block: 32px; color: var(--muted); font-size: 13px }
h1 { margin: 32px 0 16px; font-size: 28px; line-height: 1.2 }
h2 { margin: 36px 0 12px; padding-bottom: 4px; border-bottom: 1px solid var(--rule); font-size: 20px; break-after: avoid }
p, ul, figure, pre, .table { margin: 12px 0 }
details { margin: 16px 0 }
summary { font-weight: bold; cursor: pointer }
ul { padding-left: 20px }
a { color: var(--accent) }
li { margin: 4px 0 }
.answer { padding: 12px 16px; border-left: 4px solid var(--accent); background: var(--tint); font-size: 19px }
.table + p { margin-top: -4px; color: var(--muted); font-size: 14px }
pre { padding: 12px; background: var(--tint); font-size: 14px; white-space: pre-wrap }
figure, tr { break-inside: avoid }
figure svg { display: block; max-width: 100%; height: auto }
.narrow { display: none }
.table { overflow-x: auto }
table { min-width: 55%; border-collapse: collapse; font-size: 14px; font-variant-numeric: tabular-nums }
th, td { padding: 5px 12px; border-bottom: 1px solid var(--rule); text-align: left; vertical-align: top; overflow-wrap: normal }
tr > :first-child { padding-left: 0 }
tr > :last-child { padding-right: 0 }
thead th { color: var(--muted); vertical-align: bottom }
tbody th { font-weight: normal }
.long { min-width: 9em; overflow-wrap: anywhere }
.figure { text-align: right }
td.figure, .unbroken { white-space: nowrap }
@media screen and (max-width: 640px) {
  h1 { font-size: 24px }
  .answer { font-size: 17px }
  table { width: 100% }
  th, td { padding-inline: 5px }
  .grid { font-size: 12px }
  .grid th, .grid td { padding-inline: 3px }
  .grid tr > :first-child { position: sticky; left: 0; min-width: 4.5em; background: var(--paper); overflow-wrap: anywhere }
  .wide { display: none }
  .narrow { display: block }
  .cards thead th + th { position: absolute; width: 1px; height: 1px; overflow: hidden; clip-path: inset(50%) }
  .cards, .cards thead, .cards thead tr, .cards thead th, .cards tbody { display: block }
  .cards tbody tr { display: flex; flex-wrap: wrap; gap: 2px 16px; padding: 8px 0; border-bottom: 1px solid var(--rule) }
  .cards tbody tr > * { min-width: 0; padding: 0; border: 0; text-align: left }
  .cards tbody th { width: 100%; font-weight: bold }
  .cards td:empty { display: none }
  .cards td::before { content: attr(data-head) " "; color: var(--muted) }
}
@media screen and (prefers-color-scheme: dark) {
  :root { ${variables((light) => DARK_COLOURS.get(light) ?? light)} --tint: #21262d; --accent: #56b4e9 }
  ${repainted}
}
@media print {
  :root { color-scheme: light }
  body { font-size: 13px }
  table { font-size: 11px }
  h1, h2 { margin-top: 16px }
  .table { overflow: visible }
}
`;
