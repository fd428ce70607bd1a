/** The move of a player who has only the words: towards the nearest seed, unless that is said to be fatal. */
export function moveFromWords(heard: string): string {
  const fatal = /get you caught: ([^.]*)\./.exec(heard)?.[1] ?? "";
  const toSeed = /Nearest seed: .*? Go (\w+)\./.exec(heard)![1];
  const open = [...heard.matchAll(/Open (\w+):/g)].map((found) => found[1]);
  const toEagle = /(?:Chaser|Ambusher): [12] tiles? away if you go (\w+)/.exec(heard)?.[1];
  return [toSeed, ...open].find((move) => !fatal.includes(move) && move !== toEagle) ?? "hover";
}
