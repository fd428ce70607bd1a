import type { CommandSpec } from "./spec.ts";

export const FILES_COMMANDS: CommandSpec[] = [];
