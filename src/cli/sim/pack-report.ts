import type { SimPlan } from "../../bots/plan.ts";
import { type Count, type Tally, winRate } from "../../bots/tally.ts";
import type { Pack } from "../../formats/pack/pack.ts";
import type { Text } from "../../text/text.ts";
import { type Bar, barChart, html, type Markup } from "./charts.ts";

/** The pack's entries that this mode could show, under the first word of their keys. */
function entriesOf(pack: Pack, { mode }: SimPlan): Record<string, { id: string }[] | undefined> {
  const { classes = [], techniques = [], lands, routes, eliteTraits, enemies, relics, potions, events, mazes } = pack;
  if (mode === "wings") return { maze: mazes };
  const technique = [...classes.flatMap((kind) => kind.techniques), ...techniques];
  const met = { enemy: enemies, elite: eliteTraits, relic: relics, potion: potions, event: events };
  return { class: classes, technique, land: lands, route: routes, ...met };
}

function entryBar(text: Text, key: string, count: Count | undefined, ended = 0): Bar {
  const name = text.content(`${key}.name`);
  if (!count) return { name: text.say("packs.report.unseen", { name }), length: 0, figure: "–" };
  const interval = winRate(count);
  return {
    name: text.say("packs.report.entry", { name, games: count.games, ended }),
    length: interval.rate,
    interval,
    figure: text.say("bots.report.share", { share: interval.rate }),
  };
}

/** For each entry of the pack, the games that it was in and how many of them were won. */
export function packCharts(text: Text, plan: SimPlan, pack: Pack, { entries, groups, causes }: Tally): Markup {
  const charts = Object.entries(entriesOf(pack, plan)).map(([table, own = []]) => {
    const bars = own.map(({ id }) => {
      const key = `${table}.${id}`;
      const count = table === "maze" ? groups.get(id) : entries.get(key);
      return entryBar(text, key, count, table === "enemy" ? causes.get(id)?.games : 0);
    });
    return barChart(text.say("packs.report.table", { table }), "win", bars);
  });
  return html`<h3>${text.say("packs.report.title")}</h3><p>${text.say("packs.report.about")}</p>
<div class="charts">${charts}</div>`;
}
