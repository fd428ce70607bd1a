/** Short, harmless, and spelt as they sound. */
const WORDS = `acorn ant apple arm atom badge bag ball band bank barn basket bat bed bell belt bench bike bird boat book
  boot box brick bridge brush bus cabin cake camel camp candle cap car card carpet cat cave clip clock cloud club coat
  coin comet cook corn crab crown cup desk dish dog doll dragon drum duck egg elf elk farm fern film fish flag flute
  fog fork fox frog game garden gate gem gift globe glove goat gold grape grass green hand harp hat hen hill home hut
  igloo ink iron jam jar jet jump kettle king kite kiwi koala lake lamp leaf lemon lift lime lion log magnet mango map
  melon milk mint mist moon moss moth mud music nest net north oak olive onion orbit otter owl panda paper park pasta
  path pen piano pilot pine pink pizza planet plant plum pond pony pool rabbit radio rain red ribbon rice ring river
  road robin robot rock rocket roof rose salad salt sand seed shell ship shop silver sky sled snail snow sock sofa song
  soup spoon star stone storm sun swan table taxi tent tiger tomato torch town train tree truck tulip van violin wagon
  wall water wind wing winter wolf wood yak yarn zebra zoo`.split(/\s+/);

/** With no 0 or 1, which look like letters. */
const DIGITS = [..."23456789"];

/** Such as "frog-lamp-kite-47": about 29 random bits that a child can copy, and that no spreadsheet takes for a sum. */
export function childPassword(): string {
  const [a = 0, b = 0, c = 0, d = 0, e = 0] = crypto.getRandomValues(new Uint32Array(5));
  const words = [a, b, c].map((roll) => WORDS[roll % WORDS.length]);
  return `${words.join("-")}-${DIGITS[d % DIGITS.length]}${DIGITS[e % DIGITS.length]}`;
}
