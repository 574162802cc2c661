/** The name of this release. */
declare const RELEASE: string;
/** The path of every file, with its integrity hash if it is code. */
declare const FILES: Record<string, string>;
