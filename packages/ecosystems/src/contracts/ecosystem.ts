/** All that Signoff knows about one language and its tools. Each is a folder, and a line in `ECOSYSTEMS`. */
export interface Ecosystem {
  /** As people write it, such as `Python`. */
  readonly name: string;
}
