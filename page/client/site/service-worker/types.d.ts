/** Filled in by the build: the version, and each of its files with the digest that it must have. */
declare const RELEASE: {
  version: string;
  files: Record<string, string>;
  /** Those of the files that are stored only once they have been used. */
  optional: string[];
};
