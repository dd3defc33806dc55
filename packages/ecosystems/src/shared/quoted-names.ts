/** The quoted names that `text` gives to a setting, as in `setupFiles: ['a', 'b']` or `pytest_plugins = ("a",)`. */
export function namesGivenTo(setting: RegExp, text: string): string[] {
  const assignment = new RegExp(String.raw`(?:${setting.source})['"]?\s*[:=]\s*(\[[^\]]*\]|\([^)]*\)|.*)`, 'g');
  const values = [...text.matchAll(assignment)].map(([, value = '']) => value);
  return values.flatMap((value) => [...value.matchAll(/['"]([^'"]+)['"]/g)].map(([, name = '']) => name));
}
