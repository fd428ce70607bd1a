/** A word in the form that is compared: lower case, NFKC, and without spaces, hyphens or underscores. */
export function plainWord(word: string): string {
  return /^[a-z]*$/.test(word)
    ? word
    : word
        .normalize("NFKC")
        .toLowerCase()
        .replace(/[\s_\p{Pd}\p{Cf}]/gu, "");
}

/** Whether the words differ by at most `edits` letters added, dropped, changed or swapped. */
function withinEdits(edits: number, one: string, other: string): boolean {
  if (Math.abs(one.length - other.length) > edits) return false;
  let same = 0;
  while (same < one.length && one[same] === other[same]) same++;
  if (same === one.length && same === other.length) return true;
  if (edits === 0) return false;
  const after = (here: number, there: number): boolean =>
    withinEdits(edits - 1, one.slice(same + here), other.slice(same + there));
  const swapped = one[same] === other[same + 1] && one[same + 1] === other[same];
  return after(1, 1) || after(1, 0) || after(0, 1) || (swapped && after(2, 2));
}

/** The choice that `word` is most likely a misspelling of. */
export function closest(word: string, choices: readonly string[]): string | undefined {
  if (word.length > 200) return undefined;
  const typed = plainWord(word);
  for (const edits of typed.length > 4 ? [1, 2] : [1]) {
    const found = choices.find((choice) => withinEdits(edits, typed, plainWord(choice)));
    if (found) return found;
  }
  const isPrefix = (one: string, other: string): boolean => one.length >= 3 && other.startsWith(one);
  return choices.find((choice) => isPrefix(typed, plainWord(choice)) || isPrefix(plainWord(choice), typed));
}
