import { expect, test } from "vitest";
import { decodeText, encodingOf } from "../../src/text/decode.js";
import { encoded } from "../import/support.js";

const text = "name: Ада\ndex: 60\n";
const typed = text.replaceAll("\n", "\r\n");
const utf16 = (saved) => Buffer.from(saved, "utf16le");

test.each([
  ["UTF-8", Buffer.from(typed)],
  ["UTF-8 with a mark", Buffer.from(`\uFEFF${typed}`)],
  ["UTF-16LE", utf16(typed)],
  ["UTF-16LE with a mark", utf16(`\uFEFF${typed}`)],
  ["UTF-16BE", utf16(typed).swap16()],
  ["UTF-16BE with a mark", utf16(`\uFEFF${typed}`).swap16()],
  ["Windows-1251", Buffer.from("name: \xc0\xe4\xe0\rdex: 60\r", "latin1")],
])("%s reads as plain text", (_, bytes) => {
  expect(decodeText(bytes)).toBe(text);
});

test("accents among Latin letters are Windows-1252, dashes included", () => {
  expect(decodeText(Buffer.from("\xc9p\xe9e: Gr\xf6\xdfe 1d6\x961", "latin1"))).toBe("Épée: Größe 1d6–1");
});

const RUSSIAN = "Сторож склада, 41 год\nСИЛ 70 ВЫН 55 ТЕЛ 65\nБлижний бой 55%, урон 1к3\n";

test.each([
  ["UTF-16LE", utf16(`\uFEFF${RUSSIAN}`)],
  ["UTF-16BE", utf16(`\uFEFF${RUSSIAN}`).swap16()],
])("%s is known by its mark where few letters are Latin", (_, bytes) => {
  expect(decodeText(bytes)).toBe(RUSSIAN);
});

test.each([
  ["windows-1251", RUSSIAN],
  ["koi8-r", RUSSIAN],
  ["ibm866", RUSSIAN],
  ["windows-1250", "Zofia Wrona\nWalka wręcz 62%, obrażenia 1K3\nUmiejętności: Nasłuchiwanie 50%\n"],
  ["shift_jis", "霧島 灯\n装甲：2\n格闘 62%、ダメージ 1D3+DB\n回避 48%\n"],
  ["euc-jp", "霧島 灯\n装甲：2\n格闘 62%、ダメージ 1D3+DB\n回避 48%\n"],
  ["gb18030", "林晚舟\n力量 55 体质 65 体型 60 敏捷 70\n斗殴 62%, 伤害 1D3\n"],
  ["big5", "沈映雪\n力量 55 體質 65 體型 60 敏捷 70\n鬥毆 62%, 傷害 1D3\n"],
])("%s is named and read", (encoding, saved) => {
  expect(encodingOf(encoded(saved, encoding))).toBe(encoding);
  expect(decodeText(encoded(saved, encoding))).toBe(saved);
});
