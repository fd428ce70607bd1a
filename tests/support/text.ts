import { loadText } from "../../src/cli/languages.ts";

export const english = loadText("en");
