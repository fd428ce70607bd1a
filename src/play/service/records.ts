import type { Records } from "./tables.ts";

export type AccountRecord = Records["account"];
export type HeroRecord = Records["hero"];
export type GameRecord = Records["game"];
export type MapRecord = Extract<GameRecord, { kind: "rpg" }>;
export type FlightRecord = Extract<GameRecord, { kind: "wings" }>;
export type ScoreRecord = Records["score"];
export type ChallengeRecord = Records["challenge"];
