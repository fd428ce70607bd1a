import { render } from "preact";
import { languageFor } from "./shell/languages.ts";
import { Root } from "./shell/root.tsx";
import { start } from "./shell/start.ts";
import { Trouble } from "./ui/trouble.tsx";

// No top-level await: what `start` loads imports this bundle, and would wait on it for ever.
start().then(
  (begun) => render(<Root start={begun} />, document.body),
  async (error: unknown) => {
    const text = await languageFor(null);
    render(
      <main class="page-body">
        <Trouble text={text} error={error} retry={() => location.reload()} />
      </main>,
      document.body,
    );
  },
);
