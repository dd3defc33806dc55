// `npm test` has to fit in CI's half hour on two cores, so it leaves some cases to `npm run test:all`.

export const RUNS_ALL = Boolean(process.env.ALL_TESTS);

/** Options for a slow test of something that a quicker one touches too. */
export const SLOW = { skip: !RUNS_ALL };

/** Rows of a table that repeat a slow case with one more runner or input. */
export const slowRows = <const Row>(...rows: Row[]) => (RUNS_ALL ? rows : []);
