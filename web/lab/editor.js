// The editor. It keeps each bot's cursor and undo history for as long as the page is open.

import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import { pythonLanguage } from "@codemirror/lang-python";
import * as language from "@codemirror/language";
import { setDiagnostics } from "@codemirror/lint";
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

/**
 * @param {Editor} editor
 * @param {(edit: {bot: string, was: string, code: string}) => void} onEdit
 */
export function showCode({ bot, code, label, phrases }, onEdit) {
  states.set(shown, view.state);
  shown = bot;
  const extensions = [
    words.of([]),
    lineNumbers(),
    history(),
    highlightSpecialChars(), // so that nothing in somebody else's code is invisible
    pythonLanguage,
    language.syntaxHighlighting(classHighlighter),
    language.indentUnit.of("    "),
    language.indentOnInput(),
    language.bracketMatching(),
    // Mod-Enter is left for the page, where it means Run.
    keymap.of([...defaultKeymap.filter(({ key }) => key !== "Mod-Enter"), ...historyKeymap]),
    keymap.of([indentWithTab]),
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
  view.dispatch({ effects: words.reconfigure([named, EditorState.phrases.of(phrases)]) });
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
