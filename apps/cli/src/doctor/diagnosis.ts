export interface Diagnosis {
  name: string;
  /** `fail` means that a run cannot start. `warn` is a gap that it can live with. */
  status: 'ok' | 'warn' | 'fail';
  /** What was found and, for a gap, how to fix it. */
  message: string;
}
