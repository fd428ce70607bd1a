import type { Play } from "../../play/api.ts";
import type { FlightWishes } from "../../play/flying/free-flight.ts";
import { paceOf } from "../../play/flying/session.ts";
import type { Flight, Pace } from "../../play/shapes.ts";
import type { Launch } from "../../terminal/launch.ts";
import { wantsPlain, withLaunch } from "../launch.ts";
import type { Run } from "../usage/spec.ts";

interface Options {
  seed?: string;
  step?: boolean;
  plain?: boolean;
  pack?: string;
}

/** `rows` are those of a `.lay` file. Without one, the player picks a maze from the list. */
interface Plan {
  rows: string[] | undefined;
  step: boolean;
  wishes: FlightWishes;
}

/** A file keeps no records, so nobody is asked to sign in for it. A paused flight in it goes on, if its pace allows. */
async function flightInFile(play: Play, rows: string[], pace: Pace, { seed }: FlightWishes): Promise<Flight> {
  await play.playAsGuest();
  const request = { maze: { type: "rows", rows }, pace, seed } as const;
  const flight = await play.startFlight({ ...request, resume: true });
  return (flight.pace === "step") === (pace === "step") ? flight : play.startFlight(request);
}

async function onScreen(launch: Launch, { rows, step, wishes }: Plan): Promise<number> {
  const { withUi } = await import("../../terminal/ui.ts");
  const { ensureSignedIn } = await import("../../terminal/screens/sign-in.ts");
  const { flyFlight } = await import("../../terminal/flight/fly.ts");
  const { wingsMenu } = await import("../../terminal/flight/maze-list.ts");
  return withUi(launch, async (ui) => {
    const pace = step ? "step" : paceOf(ui.settings);
    if (rows) await flyFlight(ui, await flightInFile(ui.play, rows, pace, wishes), wishes);
    else if (await ensureSignedIn(ui)) await wingsMenu(ui, wishes, step);
  });
}

async function inWords(launch: Launch, { rows, wishes }: Plan): Promise<number> {
  const { withTalk } = await import("../../terminal/plain/talk.ts");
  const { chooseAccount, enterAsGuest, LockedOut } = await import("../../terminal/plain/accounts.ts");
  const { plainFlight, plainWingsMenu } = await import("../../terminal/flight/plain.ts");
  return withTalk(launch, async (talk) => {
    if (rows) return plainFlight(talk, await flightInFile(talk.play, rows, "step", wishes), wishes);
    const { accounts } = await talk.play.welcome();
    await (accounts?.some(({ guest }) => !guest) ? chooseAccount(talk, true) : enterAsGuest(talk));
    return plainWingsMenu(talk, wishes);
  }).catch((error: unknown) => {
    throw error instanceof LockedOut ? error.cause : error;
  });
}

export const run: Run<Options> = async (context, { seed, step = false, plain, pack }, [file]) => {
  const maze =
    file === undefined ? undefined : await (await import("../files/read.ts")).readFileAs(context, file, "maze");
  const files =
    pack === undefined ? undefined : await (await import("../play-files.ts")).openPlayFiles(context, { pack });
  const plan = { rows: maze?.rows, step, wishes: { seed, packId: files?.packId } };
  return withLaunch(context, {}, (launch) => (wantsPlain(plain) ? inWords : onScreen)(launch, plan));
};
