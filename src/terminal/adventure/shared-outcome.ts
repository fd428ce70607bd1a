import { blankPreview } from "../../rpg/duel/preview.ts";
import type { Option, Preview, StatusView } from "../../rpg/view.ts";

const AMOUNTS = ["coins", "enemyHealed", "healed"] as const;
const LISTS = ["gains", "inflicts"] as const;

/** Fleeing and winning end the duel, so they share nothing with the rest. */
const goesOn = ({ command, preview }: Option): boolean => command.type !== "flee" && preview?.kills === false;

const holds = (list: readonly StatusView[], { id, amount }: StatusView): boolean =>
  list.some((each) => each.id === id && each.amount === amount);

/** Takes what happens whichever is chosen, such as a relic's gift or a theft, out of a duel's previews. */
export function splitShared(options: readonly Option[]): { shared: Preview; options: Option[] } {
  const previews = options.filter(goesOn).flatMap(({ preview }) => preview ?? []);
  const shared = blankPreview([], []);
  const [first] = previews;
  if (!first) return { shared, options: [...options] };
  for (const key of AMOUNTS) if (previews.every((each) => each[key] === first[key])) shared[key] = first[key];
  for (const key of LISTS)
    shared[key] = first[key].filter((status) => previews.every((each) => holds(each[key], status)));

  const own = (whole: Preview): Preview => {
    const preview = { ...whole };
    for (const key of AMOUNTS) preview[key] -= shared[key];
    for (const key of LISTS) preview[key] = whole[key].filter((status) => !holds(shared[key], status));
    return preview;
  };
  return {
    shared,
    options: options.map((each) => (each.preview && goesOn(each) ? { ...each, preview: own(each.preview) } : each)),
  };
}
