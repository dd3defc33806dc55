export async function batch(): Promise<number> {
  throw new Error('not written yet');
}
