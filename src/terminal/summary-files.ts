import { toBase64 } from "../play/service/base64.ts";
import type { RunReport } from "../rpg/runs/report.ts";
import { runPicture } from "../text/runs/picture.ts";
import { reportLines, runCommand } from "../text/runs/report.ts";
import { svgOf } from "../text/runs/shapes.ts";
import type { Text } from "../text/text.ts";
import { replayFileName, writeReplayFile } from "./replay-file.ts";

// Each writes a new file into the working folder, and gives its whole path.

const save = (extension: string, content: string): Promise<string> =>
  writeReplayFile(replayFileName(extension), toBase64(new TextEncoder().encode(content)));

export const savePicture = (text: Text, report: RunReport): Promise<string> =>
  save(".svg", svgOf(runPicture(text, report)));

export const saveLines = (text: Text, report: RunReport): Promise<string> =>
  save(".txt", `${reportLines(text, report, runCommand(report)).join("\n")}\n`);
