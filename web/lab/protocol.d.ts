// Made from lab/protocol.py by `python3 build.py protocol`. Edit that file.
import type { Attributes, Child } from "../protocol.js";
import type { ClientReply } from "../protocol.js";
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
export type LabReply = ClientReply & {
  root?: Attributes;
  title?: string;
  regions?: Record<string, Array<Child>>;
  editor?: Editor;
  marker?: Marker;
  drop_link?: boolean;
  find?: boolean;
  say?: string;
  focus?: string;
  reveal?: string;
  sandboxes?: Array<string>;
  spares?: number;
};
