// Try it with: marcel sim classic --bot examples/bot.js
export default ({ random }) =>
  ({ view, legal }) => {
    const find = (type) => legal.find((command) => command.type === type);
    const potion = legal.find((command) => command.potion === "health");
    if (potion && view.hero.health < view.hero.maxHealth / 3) return potion;
    const moves = legal.filter((command) => command.type === "move");
    const choices = moves.length > 0 ? moves : legal;
    return find("attack") ?? find("revive") ?? choices[random(choices.length)];
  };
