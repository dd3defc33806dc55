export async function models(): Promise<number> {
  throw new Error('not written yet');
}
