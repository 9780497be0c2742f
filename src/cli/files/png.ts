import { createRequire } from "node:module";
import { renderAsync } from "@resvg/resvg-js";

/** The condensed cut is no wider than the Arial that charts are laid out for. It has Latin, Greek and Cyrillic. */
const FONT_FILES = ["DejaVuSansCondensed", "DejaVuSansCondensed-Bold"];
const FAMILY = "DejaVu Sans";

/** A chart at twice its size. Only the bundled font is used, so that the picture is the same on every machine. */
export async function toPng(svg: string): Promise<Uint8Array> {
  const fontFiles = FONT_FILES.map((name) =>
    createRequire(import.meta.url).resolve(`dejavu-fonts-ttf/ttf/${name}.ttf`),
  );
  const font = { loadSystemFonts: false, fontFiles, defaultFontFamily: FAMILY, sansSerifFamily: FAMILY };
  return (await renderAsync(svg, { font, fitTo: { mode: "zoom", value: 2 }, logLevel: "off" })).asPng();
}
