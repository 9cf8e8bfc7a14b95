/** The parts of Deno that the sandbox uses, for the type checker. */
declare const Deno: {
  stdin: { readSync(into: Uint8Array): number | null };
  stdout: { writeSync(data: Uint8Array): number };
  memoryUsage(): { rss: number };
  exit(status: number): never;
};
