export async function doctor(): Promise<number> {
  throw new Error('not written yet');
}
