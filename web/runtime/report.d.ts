/** What the worker sends to the page. */
export type Report =
  | { type: "stage"; stage: "compiled" | "running" }
  | { type: "ready" }
  | { type: "reply" | "raised" | "died"; text: string };
