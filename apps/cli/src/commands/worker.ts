export async function worker(): Promise<number> {
  throw new Error('not written yet');
}
