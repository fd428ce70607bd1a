// boardgame.io's own server, with its default store in memory.
import { createRequire } from "node:module";
import { boardgameClassic } from "../support/boardgame-classic.ts";

const { Server } = createRequire(import.meta.url)("boardgame.io/server");
const { app, run } = Server({ games: [boardgameClassic], origins: false });

// Left alone, it would listen on every address.
const listen = app.listen.bind(app);
app.listen = (port: number, ready: () => void) => listen(port, "127.0.0.1", ready);
const { appServer } = await run(0);
console.log(`http://127.0.0.1:${appServer.address().port}/`);
