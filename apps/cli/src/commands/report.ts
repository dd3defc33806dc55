export async function report(): Promise<number> {
  throw new Error('not written yet');
}
