// Loaded on demand, since CodeMirror is larger than the rest of the game's pages.
import { indentWithTab } from "@codemirror/commands";
import { javascript } from "@codemirror/lang-javascript";
import { python } from "@codemirror/lang-python";
import { bracketMatching, indentOnInput, indentUnit } from "@codemirror/language";
import { setDiagnostics } from "@codemirror/lint";
import { EditorView, keymap, lineNumbers } from "@codemirror/view";
import { minimalSetup } from "codemirror";
import type { CodeLanguage } from "../../workshop/ids.ts";
import type { Failure } from "../../workshop/sentences.ts";

export interface EditorOptions {
  code: string;
  language: CodeLanguage;
  label: string;
  onChange(code: string): void;
  onRun(): void;
}

export interface CodeEditor {
  /** As one edit, which the student can undo. */
  replace(code: string): void;
  /** Underlines a failure's line. */
  mark(failure: Failure | undefined): void;
  destroy(): void;
}

const THEME = EditorView.theme({
  "&": { background: "var(--paper-bright)", color: "var(--ink)", maxHeight: "min(32rem, 60dvh)" },
  "&.cm-focused": { outline: "none" },
  ".cm-scroller": { font: 'var(--code-size)/1.45 ui-monospace, Menlo, Consolas, "Noto Sans Bengali", monospace' },
  // The rest of a wrapped line hangs well inside, so that it is not taken for a line of its own.
  ".cm-line": { paddingLeft: "calc(6ch + 6px)", textIndent: "-6ch" },
  ".cm-content, .cm-gutter": { minHeight: "9rem" },
  ".cm-gutters": { background: "var(--paper-deep)", color: "var(--ink-soft)", border: "0" },
  // The usual underline is a picture from a data: address, which our policy forbids.
  ".cm-lintRange-error": { backgroundImage: "none", textDecoration: "underline wavy var(--bad)" },
});

export function createEditor(host: HTMLElement, { code, language, label, onChange, onRun }: EditorOptions): CodeEditor {
  // In a shadow root CodeMirror adopts its style sheets. Anywhere else it adds a style element, which our policy forbids.
  const root = host.shadowRoot ?? host.attachShadow({ mode: "open" });
  function run(): boolean {
    onRun();
    return true;
  }
  const view = new EditorView({
    root,
    parent: root,
    doc: code,
    extensions: [
      keymap.of([{ key: "Mod-Enter", run }, indentWithTab]),
      minimalSetup,
      lineNumbers(),
      bracketMatching(),
      indentOnInput(),
      indentUnit.of(language === "python" ? "    " : "  "),
      language === "python" ? python() : javascript(),
      EditorView.lineWrapping,
      EditorView.contentAttributes.of({ "aria-label": label, tabindex: "0" }),
      EditorView.updateListener.of(({ docChanged, state }) => docChanged && onChange(state.doc.toString())),
      THEME,
    ],
  });
  return {
    replace: (insert) => view.dispatch({ changes: { from: 0, to: view.state.doc.length, insert } }),
    mark(failure) {
      const { doc } = view.state;
      const line = failure?.line ? doc.line(Math.min(failure.line, doc.lines)) : null;
      const marks =
        line && failure ? [{ from: line.from, to: line.to, severity: "error", message: failure.message } as const] : [];
      view.dispatch(setDiagnostics(view.state, marks));
    },
    destroy: () => view.destroy(),
  };
}
