import { createRequire } from "node:module";
import { renderAsync, Resvg, type ResvgRenderOptions } from "@resvg/resvg-js";

/** The condensed cut is no wider than the Arial that charts are laid out for. It has Latin, Greek and Cyrillic. */
const FONT_FILES = ["DejaVuSansCondensed", "DejaVuSansCondensed-Bold"];
const FAMILY = "DejaVu Sans";
/** A font for these would be several times the size of the whole package. */
const NOT_BUNDLED = /[\p{Script=Han}\p{Script=Hiragana}\p{Script=Katakana}\p{Script=Hangul}]/gu;
const IN_NO_FONT = "\u{10FFFD}";

/** The machine's own fonts are used only where they must be, so that other pictures are the same on every machine. */
function optionsFor(svg: string): ResvgRenderOptions {
  const fontFiles = FONT_FILES.map((name) =>
    createRequire(import.meta.url).resolve(`dejavu-fonts-ttf/ttf/${name}.ttf`),
  );
  const loadSystemFonts = svg.search(NOT_BUNDLED) >= 0;
  return { font: { loadSystemFonts, fontFiles, defaultFontFamily: FAMILY, sansSerifFamily: FAMILY }, logLevel: "off" };
}

/** A chart at twice its size. */
export async function toPng(svg: string): Promise<Uint8Array> {
  // The machine may have the wider cut of the same family.
  const condensed = svg.replace("<svg ", '<svg font-stretch="condensed" ');
  return (await renderAsync(condensed, { ...optionsFor(svg), fitTo: { mode: "zoom", value: 2 } })).asPng();
}

/** The Chinese, Japanese and Korean letters of a text that would be drawn as the box that stands for any missing one. */
export function lettersWithNoFont(text: string): string[] {
  const letters = [...new Set(text.match(NOT_BUNDLED))];
  if (letters.length === 0) return [];
  const svg = `<svg xmlns="http://www.w3.org/2000/svg">${[IN_NO_FONT, ...letters].map((letter) => `<text y="20">${letter}</text>`).join("")}</svg>`;
  const [box, ...outlines] = new Resvg(svg, optionsFor(svg)).toString().match(/ d="[^"]*"/g) ?? [];
  return letters.filter((_, place) => outlines[place] === box);
}
