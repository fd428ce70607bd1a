import type { GameResult } from "../../bots/play-game.ts";
import type { Task } from "./assignment.ts";

/** A game that was not won, or a lesson that was not passed. */
export interface Setback {
  /** From 1. */
  game: number;
  /** What the bot did wrong, in the user's language. Null for a game that it played to a loss or to the limit. */
  fault: string | null;
  ending: Pick<GameResult, "status" | "score" | "steps" | "facts" | "view"> | null;
  /** The end of what the bot printed. */
  printed: string;
  replay: Uint8Array | null;
}

export interface TaskResult {
  task: Task;
  games: number;
  wins: number;
  faults: number;
  /** Each different reason for a fault, or for failing a lesson. */
  reasons: string[];
  /** The first few, and only when feedback is to be written. */
  setbacks: Setback[];
  /** The bot's language, or the wrapper, did not start: the teacher has something to mend. */
  unstartable: boolean;
}

/** `marcel grade --json` has one of these for each folder. */
export interface Grade {
  name: string;
  points: number;
  tasks: { id: string; games: number; wins: number; faults: number; points: number; reasons: string[] }[];
}

export const MOST_REASONS = 5;

const gamesIn = (task: Task): number => (task.type === "games" ? task.plan.games : 1);

export function emptyResult(task: Task): TaskResult {
  return { task, games: gamesIn(task), wins: 0, faults: 0, reasons: [], setbacks: [], unstartable: false };
}

/** Every game of the task is lost for one reason. */
export const failedResult = (task: Task, reason: string): TaskResult => ({
  ...emptyResult(task),
  faults: gamesIn(task),
  reasons: [reason],
});

export const pointsOf = ({ task, wins }: TaskResult): number => task.points * Math.min(1, wins / task.winsForFull);

export function gradeOf(name: string, results: readonly TaskResult[]): Grade {
  const tasks = results.map((result) => {
    const { task, games, wins, faults, reasons } = result;
    return { id: task.id, games, wins, faults, points: pointsOf(result), reasons };
  });
  return { name, points: tasks.reduce((sum, { points }) => sum + points, 0), tasks };
}
