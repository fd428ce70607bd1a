import { render } from "preact";
import { languageFor } from "./shell/languages.ts";
import { Root } from "./shell/root.tsx";
import { start } from "./shell/start.ts";
import { Trouble } from "./ui/trouble.tsx";

try {
  render(<Root start={await start()} />, document.body);
} catch (error) {
  const text = await languageFor(null);
  render(
    <main class="page-body">
      <Trouble text={text} error={error} retry={() => location.reload()} />
    </main>,
    document.body,
  );
}
