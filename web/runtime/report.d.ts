/** What the worker sends to the page. */
export type Report =
  | { type: "stage"; stage: "compiled" | "running" }
  | { type: "ready" | "installed" }
  | { type: "reply" | "raised" | "died"; text: string };
