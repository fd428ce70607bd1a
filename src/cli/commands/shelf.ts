import { shelfOf } from "../../play/files/rulebook.ts";
import { unshelve } from "../../play/files/shelf.ts";
import { Refused } from "../../play/service/refused.ts";
import { sayShelved } from "../../text/files/reports.ts";
import { sayUse } from "../files/shelf-use.ts";
import type { Run } from "../usage/spec.ts";

export const run: Run<{ remove?: string }> = async (context, { remove }) => {
  const { text, print } = context;
  const backend = await context.backend();
  const shelf = await shelfOf(backend.store, null);
  if (remove === undefined) {
    for (const [index, record] of shelf.entries()) {
      const line = { number: index + 1, name: record.name, about: sayShelved(text, record.content) };
      print(`${text.say("files.shelf.line", line)}\n   ${sayUse(text, record)}`);
    }
    if (shelf.length === 0) print(text.say("files.shelf.empty-terminal"));
    return 0;
  }
  const named = shelf.filter(({ name }) => name.toLowerCase() === remove.toLowerCase());
  const record = named.length === 1 ? named[0] : named.length === 0 ? shelf[Number(remove) - 1] : undefined;
  if (!record) throw new Refused("missing", "files.shelf.unclear", { name: remove });
  await unshelve(backend, record);
  print(text.say("files.shelf.removed", { name: record.name }));
  return 0;
};
