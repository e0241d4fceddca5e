// The Lab's editor: CodeMirror, in the copy that comes with PyScript.
import { codemirror } from "./pyscript/core.js";

const [{ basicSetup, EditorView }, { python }, { indentUnit }, { keymap }, { indentWithTab }] =
  await Promise.all(["core", "python", "language", "view", "commands"].map((name) => codemirror[name]));

export function create(holder, text) {
  // In a shadow root its styles need no <style> element, which the page's policy would refuse.
  const root = holder.attachShadow({ mode: "open" });
  const view = new EditorView({
    doc: text,
    parent: root,
    root,
    extensions: [
      basicSetup,
      python(),
      indentUnit.of("    "),
      keymap.of([indentWithTab]),
      EditorView.contentAttributes.of({ tabindex: "0", "aria-label": "Python" }),
      EditorView.updateListener.of(({ docChanged }) => docChanged && holder.dispatchEvent(new Event("change"))),
      EditorView.theme({
        "&": { maxHeight: "27rem" },
        ".cm-content, .cm-gutter": { minHeight: "9rem" },
        ".cm-scroller": { fontFamily: "ui-monospace, Menlo, Consolas, monospace", lineHeight: "1.5" },
        ".cm-gutters": { color: "#555" },
      }),
    ],
  });
  return {
    read: () => view.state.doc.toString(),
    write: (insert) => view.dispatch({ changes: { from: 0, to: view.state.doc.length, insert } }),
    select: (number) => {
      const { from, to } = view.state.doc.line(Math.min(number, view.state.doc.lines));
      view.dispatch({ selection: { anchor: from, head: to }, scrollIntoView: true });
    },
  };
}
