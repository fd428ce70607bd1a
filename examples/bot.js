// Try it with: marcel sim classic --bot examples/bot.js
const ahead = ({ cells, at, width }, way) => cells[at + { north: -width, south: width, west: -1, east: 1 }[way]];

export default ({ random }) =>
  ({ view, legal }) => {
    const find = (type) => legal.find((command) => command.type === type);
    const potion = legal.find((command) => command.potion === "health");
    if (potion && view.hero.health < view.hero.maxHealth / 3) return potion;
    const fresh = legal.filter((command) => command.type === "move" && ahead(view.map, command.direction) === "?");
    const choices = fresh.length > 0 ? fresh : legal;
    return find("attack") ?? find("revive") ?? choices[random(choices.length)];
  };
