import type { RefObject, VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { Failure } from "../../workshop/sentences.ts";
import { useApp } from "../shell/app.ts";
import { useLoad } from "../shell/use-load.ts";
import { Trouble } from "../ui/trouble.tsx";
import type { CodeEditor, EditorOptions } from "./code-editor.ts";

interface EditorProps extends Omit<EditorOptions, "label"> {
  handle: RefObject<CodeEditor | null>;
  failure: Failure | undefined;
}

/** `code` is only what it starts with. */
export function Editor(props: EditorProps): VNode {
  const { text } = useApp();
  const { handle, failure } = props;
  const host = useRef<HTMLDivElement>(null);
  const latest = useRef(props);
  latest.current = props;
  const load = useLoad(() => import("./code-editor.ts"));

  useEffect(() => {
    if (!load.value || !host.current) return;
    const editor = load.value.createEditor(host.current, {
      code: latest.current.code,
      language: latest.current.language,
      label: `${text.say("workshop.code")}. ${text.say("workshop.editor.keys")}`,
      onChange: (code) => latest.current.onChange(code),
      onRun: () => latest.current.onRun(),
    });
    handle.current = editor;
    return () => editor.destroy();
  }, [load.value]);
  useEffect(() => handle.current?.mark(failure), [failure, load.value]);

  // A browser remembers that a module failed to load, so only a reload tries again.
  if (load.error) return <Trouble text={text} error={load.error} retry={() => location.reload()} />;
  return (
    <>
      {!load.value && (
        <label class="workshop-progress">
          {text.say("workshop.editor.loading")}
          <progress />
        </label>
      )}
      {/* biome-ignore lint/a11y/noStaticElementInteractions: it only keeps what is typed from steering the game. */}
      <div class="workshop-editor" ref={host} translate={false} onKeyDown={(event) => event.stopPropagation()} />
    </>
  );
}
