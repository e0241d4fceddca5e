// The editor for Python code: CodeMirror, in the copy that comes with PyScript.
import { codemirror } from "../../pyscript/core.js";

const PARTS = ["core", "state", "python", "language", "view", "commands"];
const [
  { basicSetup, EditorView },
  { EditorState, StateEffect, StateField },
  { python },
  { indentUnit },
  { Decoration, keymap },
  { indentLess, indentMore, indentWithTab, redo, undo },
] = await Promise.all(PARTS.map((name) => codemirror[name]));

const COMMANDS = new Map(Object.entries({ indent: indentMore, outdent: indentLess, undo, redo }));

const theme = EditorView.theme({
  "&": { height: "var(--editor-height, auto)", maxHeight: "var(--editor-height, 27rem)" },
  ".cm-content, .cm-gutter": { minHeight: "9rem" },
  ".cm-scroller": { fontFamily: "ui-monospace, Menlo, Consolas, monospace", lineHeight: "1.5" },
  ".cm-gutters": { color: "#555" },
  ".cm-line.at-fault": { background: "#fde5de", boxShadow: "inset 3px 0 #ad2a1c" },
});

// The line that an error names. It stays marked until the next edit.
const markFault = StateEffect.define();
const faultyLine = StateField.define({
  create: () => Decoration.none,
  /** @type {(marked: unknown, change: { effects: { is: Function, value: number }[], docChanged: boolean }) => unknown} */
  update(marked, { effects, docChanged }) {
    const place = effects.find((effect) => effect.is(markFault))?.value;
    if (place !== undefined) return Decoration.set([Decoration.line({ class: "at-fault" }).range(place)]);
    return docChanged ? Decoration.none : marked;
  },
  provide: (/** @type {unknown} */ field) => EditorView.decorations.from(field),
});

// Left to itself, Chromium types over a selection with inline styles, which the page's policy forbids.
const typeOverSelection = EditorView.domEventHandlers({
  /** @type {(event: InputEvent, view: typeof EditorView) => boolean} */
  beforeinput({ inputType, data }, view) {
    if (inputType !== "insertText" || !data || view.state.selection.main.empty) return false;
    view.dispatch(view.state.replaceSelection(data), { scrollIntoView: true, userEvent: "input.type" });
    return true;
  },
});

/**
 * Put an editor into an element. ui/platform/code_editor.py describes what this returns.
 * @param {HTMLElement} holder
 * @param {string} code
 */
export function create(holder, code) {
  // In a shadow root it needs no <style> element, which the Content Security Policy would block.
  const root = holder.attachShadow({ mode: "open" });
  /** @param {{ docChanged: boolean }} update */
  const announce = ({ docChanged }) => docChanged && holder.dispatchEvent(new Event("change"));
  const extensions = [
    basicSetup,
    python(),
    indentUnit.of("    "),
    keymap.of([indentWithTab]),
    EditorView.contentAttributes.of({ tabindex: "0", "aria-label": "Python" }),
    EditorView.updateListener.of(announce),
    typeOverSelection,
    faultyLine,
    theme,
  ];
  const view = new EditorView({ doc: code, parent: root, root, extensions });
  const others = new Map(); // by name, the state of each file that is not showing
  let showing = "";

  return {
    read: () => view.state.doc.toString(),
    /** @param {string} insert */
    write: (insert) => view.dispatch({ changes: { from: 0, to: view.state.doc.length, insert } }),
    /** @type {(name: string, doc: string) => void} */
    open(name, doc) {
      if (name === showing && doc === view.state.doc.toString()) return;
      others.set(showing, view.state);
      const earlier = others.get(name);
      view.setState(earlier?.doc.toString() === doc ? earlier : EditorState.create({ doc, extensions }));
      if (name !== showing) view.scrollDOM.scrollTop = view.lineBlockAt(view.state.selection.main.head).top - 100;
      showing = name;
    },
    /** @param {number} number */
    mark(number) {
      const { from, to } = view.state.doc.line(Math.min(number, view.state.doc.lines));
      const effects = [markFault.of(from), EditorView.scrollIntoView(from, { y: "nearest", yMargin: 60 })];
      view.dispatch({ selection: { anchor: to }, effects });
    },
    /** @param {string} key */
    press(key) {
      if (COMMANDS.has(key)) COMMANDS.get(key)(view);
      else view.dispatch(view.state.replaceSelection(key), { scrollIntoView: true });
      view.focus();
    },
    focus: () => view.focus(),
  };
}
