// The editor. It keeps each bot's cursor and undo history for as long as the page is open.

import { acceptCompletion, autocompletion } from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import { pythonLanguage } from "@codemirror/lang-python";
import * as language from "@codemirror/language";
import { setDiagnostics } from "@codemirror/lint";
import { openSearchPanel, search, searchKeymap } from "@codemirror/search";
import { Compartment, EditorState } from "@codemirror/state";
import { EditorView, highlightSpecialChars, keymap, lineNumbers } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";
import { find } from "../ui/paint.js";

/** @import { Editor, Marker } from "./protocol.js" */

const view = new EditorView({ parent: find("#editor") });
const words = new Compartment();
/** @type {Map<string, EditorState>} */
const states = new Map();
let shown = "";
const PARSE_MS = 2000;
/** The first line of each block that begins at the margin, with the indentation of its second. */
const OUTER_BLOCKS = /^\S.*:[ \t]*(?:#.*)?\n(?:[ \t]*(?:#.*)?\n)*( +|\t+)\S/gm;

/** The indentation of the function or class that the cursor is in. @param {EditorState} state */
function indentAt({ doc, selection }) {
  const blocks = [...`${doc}`.matchAll(OUTER_BLOCKS)];
  return blocks.findLast(({ index }) => index <= selection.main.from)?.[1] ?? "    ";
}

/** Web pages pad code with spaces that Python refuses. @type {(text: string, state: EditorState) => string} */
const tidied = (text, state) =>
  text
    .replace(/[\u200b\ufeff]/g, "")
    .replace(/\p{Zs}/gu, " ")
    .replace(/^[ \t]+/gm, (margin) => margin.replaceAll("\t", indentAt(state)));

/** @type {(members: Editor["members"]) => import("@codemirror/autocomplete").CompletionSource} */
const completing = (members) => (context) => {
  const [owner, typed] = context.matchBefore(/\w+\.\w*/)?.text.split(".") ?? [];
  // After a whole name, Enter is meant as a new line.
  if (!Object.hasOwn(members, owner) || Object.hasOwn(members[owner], typed)) return null;
  const options = Object.entries(members[owner]).map(([label, info]) => ({ label, info }));
  return { from: context.pos - typed.length, options };
};

/** A slow machine may be behind with parsing, and would not indent. @param {EditorView} view */
function parseFirst(view) {
  language.forceParsing(view, view.viewport.to, PARSE_MS);
  return false;
}

// After Esc, Tab leaves the editor however long the wait, and whatever else that Esc has closed.
for (const type of ["keydown", "focus", "pointerdown"]) {
  const onInput = (/** @type {Event & {key?: string}} */ { key = "" }) =>
    ["Tab", "Shift"].includes(key) || view.setTabFocusMode(key === "Escape");
  view.contentDOM.addEventListener(type, onInput, { capture: true });
}

export const openSearch = () => openSearchPanel(view);

/**
 * @param {Editor} editor
 * @param {(edit: {bot: string, was: string, code: string}) => void} onEdit
 */
export function showCode({ bot, code, label, members, phrases }, onEdit) {
  states.set(shown, view.state);
  shown = bot;
  const extensions = [
    words.of([]),
    lineNumbers(),
    history(),
    // So that nothing in somebody else's code is invisible.
    highlightSpecialChars({ addSpecialChars: /(?! )[\t\p{Z}\p{Cf}\p{DI}]/u }),
    EditorView.clipboardInputFilter.of(tidied),
    search({ top: true }),
    pythonLanguage,
    language.syntaxHighlighting(classHighlighter),
    language.indentUnit.compute(["doc", "selection"], indentAt),
    language.indentOnInput(),
    language.bracketMatching(),
    keymap.of([{ key: "Enter", run: parseFirst }]),
    // Mod-Enter is left for the page, where it means Run.
    keymap.of([...defaultKeymap.filter(({ key }) => key !== "Mod-Enter"), ...historyKeymap]),
    keymap.of([{ key: "Tab", run: acceptCompletion }, indentWithTab]),
    keymap.of(searchKeymap.filter(({ key }) => key !== "Mod-Alt-g")),
    EditorView.updateListener.of(({ docChanged, startState, state }) => {
      if (docChanged) onEdit({ bot: shown, was: `${startState.doc}`, code: `${state.doc}` });
    }),
  ];
  // A copy of the bot in the editor takes over its cursor.
  const kept = states.get(bot) ?? view.state;
  view.setState(
    code && `${kept.doc}` === code ? kept : EditorState.create({ doc: code, extensions }),
  );
  const named = EditorView.contentAttributes.of({
    "aria-label": label,
    "aria-describedby": "keys",
  });
  const names = autocompletion({ override: [completing(members)], icons: false });
  view.dispatch({ effects: words.reconfigure([named, names, EditorState.phrases.of(phrases)]) });
}

/** @param {Marker} marker */
export function mark({ line, message, go }) {
  const { from, to } = view.state.doc.line(Math.min(line || 1, view.state.doc.lines));
  const errors = line ? [{ from, to, message, severity: /** @type {const} */ ("error") }] : [];
  view.dispatch(setDiagnostics(view.state, errors));
  if (!go) return;
  view.dispatch({ selection: { anchor: to }, scrollIntoView: true });
  view.focus();
}
