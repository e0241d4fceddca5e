// The Lab's editor: CodeMirror, in the copy that comes with PyScript.
import { codemirror } from "../../pyscript/core.js";

const PARTS = ["core", "python", "language", "view", "commands"];
const [{ basicSetup, EditorView }, { python }, { indentUnit }, { keymap }, { indentWithTab }] = await Promise.all(
  PARTS.map((name) => codemirror[name]),
);

const theme = EditorView.theme({
  "&": { maxHeight: "27rem" },
  ".cm-content, .cm-gutter": { minHeight: "9rem" },
  ".cm-scroller": { fontFamily: "ui-monospace, Menlo, Consolas, monospace", lineHeight: "1.5" },
  ".cm-gutters": { color: "#555" },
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
  const view = new EditorView({
    doc: code,
    parent: root,
    root,
    extensions: [
      basicSetup,
      python(),
      indentUnit.of("    "),
      keymap.of([indentWithTab]),
      EditorView.contentAttributes.of({ tabindex: "0", "aria-label": "Python" }),
      EditorView.updateListener.of(announce),
      theme,
    ],
  });
  return {
    read: () => view.state.doc.toString(),
    /** @param {string} insert */
    write: (insert) => view.dispatch({ changes: { from: 0, to: view.state.doc.length, insert } }),
    /** @param {number} number */
    select: (number) => {
      const { from, to } = view.state.doc.line(Math.min(number, view.state.doc.lines));
      view.dispatch({ selection: { anchor: from, head: to }, scrollIntoView: true });
    },
  };
}
