/** The same text. V8 compares it by its address alone, which it cannot do with one that has come from another thread. */
export function interned<Text extends string>(text: Text): Text {
  return Object.keys({ [text]: 0 })[0] as Text;
}
