import { SetupError } from '@signoff/core';

/** JavaScript goes with `typescript`: the same tools read both. */
export type Language = 'python' | 'typescript';

const SOURCE: Record<Language, RegExp> = { python: /\.py$/, typescript: /\.([cm]?[jt]s|[jt]sx)$/ };
const OTHER_SOURCE = /\.(go|rs|java|kts?|scala|rb|php|cs|swift|c|cc|cpp|h|hpp|sh|bash|exs?|dart|lua|pl|vue|svelte)$/;
/** A lone script in another language should not make a repository need that language's tools. */
const MAIN_SHARE = 0.1;

export const LANGUAGES = Object.keys(SOURCE) as Language[];

export function languageOf(path: string): Language | undefined {
  return LANGUAGES.find((language) => SOURCE[language].test(path));
}

export function isUnsupportedSource(path: string): boolean {
  return OTHER_SOURCE.test(path);
}

export function mainLanguages(paths: readonly string[]): Language[] {
  const source = paths.map(languageOf).filter(Boolean);
  const count = (language: Language): number => source.filter((found) => found === language).length;
  return LANGUAGES.filter((language) => count(language) > 0 && count(language) >= source.length * MAIN_SHARE);
}

export function checkLanguage(language: string | undefined): void {
  if (language === undefined || Object.hasOwn(SOURCE, language)) return;
  throw new SetupError(`"${language}" is not a supported language. Use ${LANGUAGES.join(' or ')}.`);
}
