export async function show(): Promise<number> {
  throw new Error('not written yet');
}
