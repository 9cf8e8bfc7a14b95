// Made from lab/protocol.py by `python3 build.py protocol`. Edit that file.
import type { Attributes, Child } from "../protocol.js";
import type { Attachment, Write } from "../protocol.js";
export type World = {
  site: string;
  link: string;
  languages: Array<string>;
  single_file: string | null;
  stored: Record<string, Record<string, string>>;
};
export type LabRequest = {
  do: string;
  args: Record<string, string>;
  now: number;
  is_unsaved: boolean;
  world?: World;
};
export type Editor = {
  bot: string;
  code: string;
  label: string;
  members: Record<string, Record<string, string>>;
  phrases: Record<string, string>;
};
export type Marker = {
  line: number;
  message: string;
  go: boolean;
};
export type LabReply = {
  root?: Attributes;
  title?: string;
  regions?: Record<string, Array<Child>>;
  editor?: Editor;
  marker?: Marker;
  writes?: Record<string, Write>;
  download?: Attachment;
  drop_link?: boolean;
  leave_for?: string;
  find?: boolean;
  say?: string;
  focus?: string;
  reveal?: string;
  sandboxes?: Array<string>;
  spares?: number;
  tick_in?: number;
};
