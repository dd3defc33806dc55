export function median(values: readonly number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  const middle = (sorted.length - 1) / 2;
  return (sorted[Math.floor(middle)]! + sorted[Math.ceil(middle)]!) / 2;
}

export const medianOf = <Sample>(samples: readonly Sample[], figure: (sample: Sample) => number): number =>
  median(samples.map(figure));

/** Takes one sample from each in turn, starting with another each round, so that drift touches all alike. */
export async function interleave<Item, Sample>(
  items: readonly Item[],
  rounds: number,
  sample: (item: Item) => Promise<Sample>,
): Promise<Sample[][]> {
  const samples = items.map((): Sample[] => []);
  for (let round = 0; round < rounds; round += 1) {
    for (let offset = 0; offset < items.length; offset += 1) {
      const index = (round + offset) % items.length;
      samples[index]!.push(await sample(items[index]!));
    }
  }
  return samples;
}

export async function wallMs(work: () => unknown): Promise<number> {
  const began = performance.now();
  await work();
  return performance.now() - began;
}

/** Of all this process's threads. */
export function cpuMs(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

export const peakMemoryMb = (): number => (process.resourceUsage().maxRSS * 1024) / 1e6;
