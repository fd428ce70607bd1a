import { builtInEditions, type Edition, type Editions, UnknownEdition } from "../../src/editions/editions.ts";

/** The released content, which never changes. A test of a mechanic uses it, so that no retuning breaks the test. */
export const firstEdition = await builtInEditions.load(1);

/** The editions of a later release: these, and one more that `change` makes from a copy of the newest. */
export function withTrialEdition(change: (content: Edition) => void, earlier: Editions = builtInEditions): Editions {
  const newest = structuredClone(earlier.newest);
  newest.number++;
  newest.rpg.edition = newest.number;
  newest.wings.edition = newest.number;
  change(newest);
  return {
    newest,
    async load(number) {
      if (number > newest.number) throw new UnknownEdition(number, newest.number);
      return number === newest.number ? newest : earlier.load(number);
    },
  };
}
