import { share } from "../amounts.ts";
import type { Mode, RpgContent } from "../content.ts";
import { byId, type ContentIndex } from "../content-index.ts";
import type { Perk } from "../effects.ts";
import type { Rank } from "../events.ts";
import type { Land, Stage } from "../land-content.ts";
import { actsOf } from "../lands.ts";
import type { NamedPerk } from "../perks.ts";
import type { CampaignProgress, ModeId } from "../setup.ts";
import type { ExtraRule, Patch, RunRules } from "./rules.ts";

// A short run, a step of the ladder and help are each a changed copy of the content, so no rule asks about them.

type Standing = Pick<CampaignProgress, "ladder" | "help"> | null | undefined;

function patched<Value>(value: Value, patch: Patch | number | undefined): Value {
  if (patch === undefined || value === undefined) return value;
  if (Array.isArray(value)) return value.map((each) => patched(each, patch)) as Value;
  if (typeof patch === "number") return Math.max(0, Number(value) + patch) as Value;
  const parts = Object.entries(value as object).map(([name, part]) => [name, patched(part, patch[name])]);
  return Object.fromEntries(parts);
}

/** The run's mode is the campaign's, so that it has whatever the campaign has. */
export function withRunMode(content: RpgContent): RpgContent {
  const mode: Mode = { ...patched(byId(content.modes, "campaign"), content.run?.mode), id: "run" };
  return { ...content, modes: [...content.modes, mode] };
}

function runLands(content: RpgContent, { stages }: RunRules): Land[] {
  // Where a pack adds acts, the run still ends in the last.
  const acts = actsOf(content);
  const played = [...acts.slice(0, stages.length - 1), ...acts.slice(-1)];
  return played.flatMap((lands, act) => lands.map((land) => ({ ...land, stages: [stages[act] as Stage] })));
}

function withRule(content: RpgContent, table: "ladder" | "help", rule: ExtraRule): RpgContent {
  const harder = (stage: Stage): Stage => ({
    ...patched(stage, rule.stage),
    menace: share(stage.menace, 100 + (rule.menace ?? 0)),
  });
  return {
    ...content,
    tuning: patched(content.tuning, rule.tuning),
    modes: content.modes.map((mode) => patched(mode, rule.mode)),
    lands: content.lands.map((land) => ({ ...land, stages: land.stages.map(harder) })),
    inForce: [...(content.inForce ?? []), { name: `${table}.${rule.id}.name`, rule }],
  };
}

function makeVariant(content: RpgContent, isRun: boolean, steps: number, helps: number): RpgContent {
  let variant = isRun && content.run ? { ...content, lands: runLands(content, content.run) } : content;
  for (const rule of content.ladder?.slice(0, steps) ?? []) variant = withRule(variant, "ladder", rule);
  for (const rule of content.help?.slice(0, helps) ?? []) variant = withRule(variant, "help", rule);
  return variant;
}

const variants = new WeakMap<RpgContent, Map<string, RpgContent>>();
const originals = new WeakMap<RpgContent, RpgContent>();
const indexes = new WeakMap<RpgContent, ContentIndex>();

/** The content as a mode, a step of the ladder and a level of help change it. It may be given any other variant. */
export function variantOf(content: RpgContent, mode: ModeId, standing: Standing): RpgContent {
  const original = originals.get(content) ?? content;
  const { ladder = 0, help = 0 } = standing ?? {};
  if (mode !== "run" && ladder === 0 && help === 0) return original;
  const known = variants.get(original) ?? new Map<string, RpgContent>();
  variants.set(original, known);
  const key = `${mode} ${ladder} ${help}`;
  const variant = known.get(key) ?? makeVariant(original, mode === "run", ladder, help);
  known.set(key, variant);
  if (variant !== original) originals.set(variant, original);
  return variant;
}

export function variantIndex(contentIndex: ContentIndex, mode: ModeId, standing: Standing): ContentIndex {
  const content = variantOf(contentIndex.content, mode, standing);
  if (content === contentIndex.content) return contentIndex;
  const index = indexes.get(content) ?? { ...contentIndex, content };
  indexes.set(content, index);
  return index;
}

const perksIn = ({ inForce = [] }: RpgContent, perkOf: (rule: ExtraRule) => Perk | undefined): NamedPerk[] =>
  inForce.flatMap(({ name, rule }): NamedPerk[] => {
    const perk = perkOf(rule);
    return perk ? [[name, perk]] : [];
  });

export const extraHeroPerks = (content: RpgContent): NamedPerk[] => perksIn(content, ({ hero }) => hero);

export const extraEnemyPerks = (content: RpgContent, rank: Rank): NamedPerk[] =>
  perksIn(content, ({ enemy }) => ((enemy?.ranks?.includes(rank) ?? true) ? enemy : undefined));
