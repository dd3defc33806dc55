export async function runs(): Promise<number> {
  throw new Error('not written yet');
}
