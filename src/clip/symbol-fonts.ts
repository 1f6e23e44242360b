/** A word processor stores a symbol as its code in the font, or as that code moved to U+F000 in the private use area. */
const PRIVATE_USE = 0xf000;

const FONTS = new Map<string, ReadonlyMap<number, string>>([
  [
    'symbol',
    codes({
      0x21: '!∀#∃%&∋()∗+,−./0123456789:;<=>?≅ΑΒΧΔΕΦΓΗΙϑΚΛΜΝΟΠΘΡΣΤΥςΩΞΨΖ[∴]⊥_‾αβχδεφγηιϕκλμνοπθρστυϖωξψζ{|}∼',
      0xa0: '€ϒ′≤⁄∞ƒ♣♦♥♠↔←↑→↓°±″≥×∝∂•÷≠≡≈…|—↵ℵℑℜ℘⊗⊕∅∩∪⊃⊇⊄⊂⊆∈∉∠∇®©™∏√⋅¬∧∨⇔⇐⇑⇒⇓◊⟨®©™∑',
      0xf1: '⟩∫',
    }),
  ],
  ['wingdings', codes({ 0x4a: '☺😐☹', 0x6f: '☐☐☐☐', 0x78: '☒', 0xa8: '☐', 0xdf: '←→↑↓', 0xe7: '←→↑↓', 0xfb: '✗✓☒☑' })],
  ['wingdings 2', codes({ 0x4f: '✗✓☒☑☒☒', 0xa3: '☐' })],
]);

function codes(runs: Record<number, string>): Map<number, string> {
  return new Map(
    Object.entries(runs).flatMap(([first, signs]) => Array.from(signs, (sign, index) => [Number(first) + index, sign])),
  );
}

/** What a text shows in a font, such as "μ" for "m" in Symbol. A picture with no character of its own is a bullet. */
export function shownIn(font: string | undefined, value: string): string {
  const signs = FONTS.get(font?.toLowerCase() ?? '');
  if (!signs) return value;
  return value.replaceAll(/[!-\xff\uf020-\uf0ff]/g, (stored) => {
    const code = stored.charCodeAt(0) % PRIVATE_USE;
    return code === 0x20 ? ' ' : (signs.get(code) ?? '•');
  });
}
