// What a short run and the end of a map add to a game's record.
import { MISTAKES } from "../../../rpg/runs/advice.ts";
import { MAX_LADDER } from "../../../rpg/runs/rules.ts";
import type * as parts from "./record-parts.ts";

type Parts = typeof parts;

export const runReport = (z: Parts) =>
  z.object({
    won: z.boolean(),
    class: z.classAndLevel.class,
    ladder: z.whole(0, MAX_LADDER),
    seed: z.seed.nullable(),
    ...{ score: z.amount, level: z.amount, rounds: z.amount, falls: z.amount },
    route: z.array(z.object({ land: z.id, duels: z.amount })).max(100),
    techniques: z.array(z.id).max(100),
    relics: z.array(z.id).max(2000),
    moment: z
      .object({
        won: z.boolean(),
        enemy: z.id,
        map: z.amount,
        rounds: z.amount,
        health: z.amount,
        finisher: z.id.nullable(),
      })
      .nullable(),
  });

export const aftermath = (z: Parts) =>
  z.object({
    feats: z.array(z.id).max(1000),
    next: z.object({ id: z.id, count: z.amount, goal: z.amount }).nullable(),
    advice: z.array(z.object({ mistake: z.enum(MISTAKES), enemy: z.id, amount: z.amount })).max(100),
    report: runReport(z).optional(),
    openedStep: z.whole(0, MAX_LADDER).optional(),
    isBest: z.boolean().optional(),
    isOpen: z.boolean().optional(),
  });

export const finishedMap = (z: Parts) =>
  z.object({
    gameId: z.id,
    setup: z.rpgSetup,
    log: z.unchecked<string>(),
    land: z.id,
    ...{ score: z.amount, steps: z.amount },
    feats: z.array(z.id).max(1000),
  });
