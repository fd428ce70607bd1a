import { paceOf } from "../../play/presenters/flying/flight-presenter.ts";
import type { FlightChoices } from "../../play/presenters/flying/free-flight.ts";
import type { GameService } from "../../play/service/api.ts";
import type { Flight, Pace } from "../../play/service/shapes.ts";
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
interface FlightRequest {
  rows: string[] | undefined;
  step: boolean;
  wishes: FlightChoices;
}

/** A file keeps no records, so nobody is asked to sign in for it. A paused flight in it goes on, if its pace allows. */
async function flightInFile(
  service: GameService,
  rows: string[],
  pace: Pace,
  { seed }: FlightChoices,
): Promise<Flight> {
  await service.playAsGuest();
  const request = { maze: { type: "rows", rows }, pace, seed } as const;
  const flight = await service.startFlight({ ...request, resume: true });
  return (flight.pace === "step") === (pace === "step") ? flight : service.startFlight({ ...request, replaces: null });
}

async function onScreen(launch: Launch, { rows, step, wishes }: FlightRequest): Promise<number> {
  const { withUi } = await import("../../terminal/ui.ts");
  const { ensureSignedIn } = await import("../../terminal/screens/sign-in.ts");
  const { flyFlight } = await import("../../terminal/flight/fly.ts");
  const { wingsMenu } = await import("../../terminal/flight/maze-list.ts");
  return withUi(launch, async (ui) => {
    const pace = step ? "step" : paceOf(ui.settings);
    if (rows) await flyFlight(ui, await flightInFile(ui.service, rows, pace, wishes), pace, wishes);
    else if (await ensureSignedIn(ui)) await wingsMenu(ui, wishes, step);
  });
}

async function inWords(launch: Launch, { rows, wishes }: FlightRequest): Promise<number> {
  const { withLineUi } = await import("../../terminal/plain/line-ui.ts");
  const { chooseAccount, enterAsGuest, LockedOut } = await import("../../terminal/plain/accounts.ts");
  const { plainFlight, plainWingsMenu } = await import("../../terminal/flight/plain.ts");
  return withLineUi(launch, async (ui) => {
    if (rows) return plainFlight(ui, await flightInFile(ui.service, rows, "step", wishes), wishes);
    const { accounts } = await ui.service.welcome();
    await (accounts?.some(({ guest }) => !guest) ? chooseAccount(ui, true) : enterAsGuest(ui));
    return plainWingsMenu(ui, wishes);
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
