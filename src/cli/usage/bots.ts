import type { CommandSpec } from "./spec.ts";

export const BOTS_COMMANDS: CommandSpec[] = [];
