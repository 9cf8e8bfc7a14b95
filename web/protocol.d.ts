// Made from page/protocol.py by `python3 build.py protocol`. Edit that file.
export type Attributes = Record<string, unknown>;
export type Element = [string, Attributes, Array<Child>];
export type Child = Element | string | number | null;
export type Action = {
  do: string;
  args: Record<string, string>;
};
export type Browser = {
  agent: string;
  slot: string;
  is_installed: boolean;
  can_share: boolean;
  languages: Array<string>;
  single_file: string | null;
};
export type Opened = {
  name: string;
  args: Record<string, string>;
  serial: number;
};
export type Request = {
  action: Action;
  now: number;
  today: string;
  midnight: number;
  seed: number;
  site: string;
  link: string;
  browser: Browser;
  focus: string;
  opened: Opened | null;
  stored: Record<string, Record<string, string>>;
  is_unsaved: boolean;
};
export type Write = {
  text: string | null;
  old?: string | null;
  copy?: string;
};
export type Attachment = {
  name: string;
  text: string;
};
export type Later = {
  ms: number;
  action: Action;
};
export type ClientReply = {
  need?: Array<string>;
  needs_wheel?: boolean;
  bring?: Array<string>;
  writes?: Record<string, Write>;
  all_or_none?: boolean;
  download?: Attachment;
  leave_for?: string;
  work_in?: number;
  later?: Later;
};
export type Sheet = {
  opened: Opened;
  attributes: Attributes;
  children: Array<Child>;
  keys: Record<string, Action>;
  is_kept: boolean;
};
export type Screen = {
  root: Attributes;
  table: Element;
  sheet: Sheet | null;
  keys: Record<string, Action>;
  on_input: Action | null;
};
export type Motion = {
  kind: "slide" | "refuse" | "cheer" | "count";
  at: string;
  origin?: string;
  strength?: number;
  turn?: number;
  span?: Array<number>;
};
export type Note = {
  hz: number;
  at: number;
  ms: number;
};
export type Detail = {
  rules: string;
  deal: number;
  grid: string;
  total: number;
  won?: boolean;
  assisted?: boolean;
  par?: number;
  accuracy?: number | null;
  cell?: string;
  right?: boolean;
};
export type EmbedError = {
  id: string;
  message: string;
};
export type HostEvent = {
  type: "ready" | "move" | "gameover" | "result" | "answer" | "error";
  detail: Detail | EmbedError;
};
export type Reply = ClientReply & {
  screen?: Screen;
  pictures?: Record<string, Array<string>>;
  pictures_until?: number;
  motions?: Array<Motion>;
  notes?: Array<Note>;
  say?: Array<string>;
  light?: string;
  focus?: string;
  is_new_game?: boolean;
  link?: string;
  events?: Array<HostEvent>;
  persist?: boolean;
};
