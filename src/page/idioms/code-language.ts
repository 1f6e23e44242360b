import type { TreeElement } from '../../clip/tree.ts';

const NAMED_IN_CLASS =
  /(?:^|\s|-)(?:lang(?:uage)?[-:]|highlight-(?:source-|text-)?(?!lang|js\b|wrap|container|lines?\b)|brush: ?|src-|sourceCode )([\w+#-]+)/g;
const NO_LANGUAGE =
  /^(?:default|none|text|txt|plain(?:text)?|nohighlight|undefined|null|auto|markup-?|block|code|(?:en|de|fr|zh|ja)(?:-\w+)?)$/;

/** A class with no prefix counts only when it is the name of a common language. */
const COMMON_LANGUAGES = new Set(
  `bash c cpp csharp css dart diff dockerfile elixir go graphql haskell html ini java javascript js json jsx kotlin lua
  makefile markdown nginx perl php powershell python r ruby rust scala scss sh shell sql swift toml ts tsx typescript
  xml yaml yml zsh`.split(/\s+/),
);

export function commonLanguage(word: string): string | undefined {
  return COMMON_LANGUAGES.has(word.toLowerCase()) ? word.toLowerCase() : undefined;
}

/** The language that the nearest of these elements names. */
export function languageOf(nearestFirst: readonly TreeElement[]): string | undefined {
  const named = nearestFirst.flatMap(({ properties: { language, className = '' } }) => [
    ...(language ? [language] : []),
    ...className.matchAll(NAMED_IN_CLASS).map(([, name = '']) => name),
    ...className.split(/\s+/).flatMap((word) => commonLanguage(word) ?? []),
  ]);
  return named.map((name) => name.toLowerCase()).find((name) => !NO_LANGUAGE.test(name));
}
