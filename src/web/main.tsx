import { render } from "preact";
import { listenToInput } from "./input/listen.ts";
import { languageFor } from "./shell/languages.ts";
import { Root } from "./shell/root.tsx";
import { start } from "./shell/start.ts";
import { Trouble } from "./ui/trouble.tsx";

// Set by the script of scripts/old-browsers.ts, which has told the player why.
if (document.documentElement.hasAttribute("data-too-old")) throw new Error("This browser is too old");

listenToInput();
// No top-level await: what `start` loads imports this bundle, and would wait on it for ever.
start().then(
  (begun) => render(<Root start={begun} />, document.body),
  async (error: unknown) => {
    const text = await languageFor(null, false);
    render(
      <main class="page-body">
        <Trouble text={text} error={error} retry={() => location.reload()} />
      </main>,
      document.body,
    );
  },
);
