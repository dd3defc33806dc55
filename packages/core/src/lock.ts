/** Runs each piece of work once the one before it has ended. */
export type Lock = <T>(work: () => Promise<T>) => Promise<T>;

export function createLock(): Lock {
  let last: Promise<unknown> = Promise.resolve();
  return (work) => {
    const result = last.then(work);
    last = result.catch(() => undefined);
    return result;
  };
}

/** Lets go of a lock that is held for longer than one call. */
export type Release = () => Promise<void>;
