import { findAll, type TreeElement } from '../clip/tree.ts';

/** Gives TeX to the formulas that a page holds only as MathML. The converter is large, and few pages need it. */
export async function convertMathml(tree: TreeElement): Promise<void> {
  const formulas = findAll(tree, ({ tagName, properties }) => tagName === 'math' && properties.mathml !== undefined);
  if (formulas.length === 0) return;
  const { MathMLToLaTeX } = await import('mathml-to-latex');
  for (const { properties, children } of formulas) {
    const { mathml = '' } = properties;
    const [source] = children;
    delete properties.mathml;
    if (source?.type !== 'text') continue;
    try {
      source.value = MathMLToLaTeX.convert(mathml);
    } catch {
      // Malformed MathML still has its symbols.
      source.value = mathml.replaceAll(/<[^<>]*>/g, ' ');
    }
  }
}
