// Plays one Classic map with a built-in bot. Run it with: node examples/library.js
import { botTools, rpgBots, rpgContent, rpgGame } from "wings-of-marcel";

const seed = "tea time";
const game = rpgGame(rpgContent);
const state = game.create({ mode: "classic", seed, hero: { name: "Ana", class: "rogue", level: 1, experience: 0 } });
const bot = rpgBots.skilled(botTools(seed));

while (game.status(state) === "playing") {
  const command = bot({ view: game.view(state), legal: game.legal(state) });
  const outcome = game.apply(state, command);
  if (!outcome.ok) throw new Error(`Refused: ${outcome.refusal.type}`);
  console.log(command.type, "->", outcome.events.map((event) => event.type).join(", "));
}

const { hero, steps } = game.view(state);
console.log(`${hero.name} ${game.status(state)} after ${steps} steps, in state ${game.hash(state)}.`);
