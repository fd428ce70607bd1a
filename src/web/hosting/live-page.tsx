import type { VNode } from "preact";
import type { LiveGame } from "../../play/service/community/api.ts";
import { contestName } from "../../play/service/community/contest-name.ts";
import { playerName } from "../../text/hosting/boards.ts";
import { heroLabel, modeName } from "../../text/rpg/names.ts";
import { HeroFigure } from "../art/hero-figure.tsx";
import { useApp } from "../shell/app.ts";
import { link } from "../shell/routes.ts";
import { Button } from "../ui/button.tsx";
import { Toggle } from "../ui/field.tsx";
import { Loaded } from "../ui/loaded.tsx";
import { Page, Panel } from "../ui/page.tsx";
import { Share } from "../ui/share.tsx";
import { usePolled } from "./use-polled.ts";
import "./hosting.css";

const REFRESH_MS = 5000;

function LiveCard({ game }: { game: LiveGame }): VNode {
  const { text } = useApp();
  const { gameId, hero, purpose, turn } = game;
  const name = playerName(text, game.player);
  const mode = contestName(text, { purpose }) ?? modeName(text, game.mode);
  const href = link(`watch/${gameId}`);
  return (
    <li class="tile">
      <div class="tile-picture">
        <HeroFigure of={hero.class} />
      </div>
      <div class="tile-words">
        <h3>{name}</h3>
        <p>{heroLabel(text, hero)}</p>
        <small>{text.say("hosting.live.at", { mode, turn })}</small>
      </div>
      <div class="row">
        <Button kind="primary" icon="gi:spyglass" href={href} label={text.say("hosting.live.watch-player", { name })}>
          {text.say("hosting.live.watch")}
        </Button>
        <Share label={text.say("hosting.live.link")} href={href} />
      </div>
    </li>
  );
}

export function LivePage(): VNode {
  const { text, service, settings, saveSettings } = useApp();
  const load = usePolled(() => service.liveGames(), REFRESH_MS);
  return (
    <Page title={text.say("hosting.live")} land="fen">
      <Loaded load={load}>
        {(games) => (
          <Panel title={text.say("hosting.live.now")}>
            {games.length === 0 ? (
              <p class="vacant">{text.say("hosting.live.empty")}</p>
            ) : (
              <ul class="cards tiles">
                {/* In a steady order, so that no card moves from under a finger. */}
                {games
                  .toSorted((one, other) => one.gameId.localeCompare(other.gameId))
                  .map((game) => (
                    <LiveCard key={game.gameId} game={game} />
                  ))}
              </ul>
            )}
            <Toggle
              label={text.say("menu.setting.watchable")}
              hint={text.say("hosting.live.allow")}
              value={settings.watchable}
              onChange={(watchable) => saveSettings({ watchable }).then(load.reload)}
            />
          </Panel>
        )}
      </Loaded>
    </Page>
  );
}
