import { expect, test } from "vitest";
import { decodeText } from "../../src/text/decode.js";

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

test("a Russian die alone is enough to tell Windows-1251", () => {
  expect(decodeText(Buffer.from("damage: 1\xea6", "latin1"))).toBe("damage: 1к6");
});
