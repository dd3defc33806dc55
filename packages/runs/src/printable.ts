import { stripVTControlCharacters } from 'node:util';

/** For text that another program prints as it is, such as a commit's message: nothing that a terminal would act on. */
export function printable(text: string): string {
  return stripVTControlCharacters(text).replace(/[^\P{Cc}\n\t]/gu, '');
}
