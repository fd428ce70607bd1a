import type { CommandSpec } from "./spec.ts";

export const HOSTING_COMMANDS: CommandSpec[] = [];
