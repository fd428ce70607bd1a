import { once } from "node:events";
import { createInterface } from "node:readline";
import { onTestFinished } from "vitest";
import { type ServerOptions, startServer } from "../../src/server/server.ts";
import { testBackend } from "../support/backend.ts";
import { type Setting, startMarcel } from "../support/marcel.ts";
import { english } from "../support/text.ts";
import { type Client, clientOf } from "./client.ts";

/** A client that is closed with its test. */
export function testClient(...args: Parameters<typeof clientOf>): Client {
  const client = clientOf(...args);
  onTestFinished(client.close);
  return client;
}

/** A server in this process, on a store in memory and a clock that the test moves. It stops with its test. */
export async function testSite(options: Partial<ServerOptions> = {}) {
  const clock = { now: Date.parse("2027-03-01T12:00:00Z") };
  const backend = testBackend({ hosted: true, now: () => clock.now, ...options.backend });
  const log: string[] = [];
  const server = await startServer({
    text: english,
    pages: "no such folder",
    host: "127.0.0.1",
    port: 0,
    registration: true,
    log: { level: "debug", stream: { write: (line) => log.push(line) } },
    ...options,
    backend,
  });
  onTestFinished(server.close);

  async function player(login: string): Promise<Client> {
    const client = testClient(server.address);
    await client.service.register({ login, password: `${login}'s password` });
    return client;
  }
  return { ...server, backend, clock, log, player, client: (headers = {}) => testClient(server.address, headers) };
}

/** The built `marcel web` in a process of its own, which ends with the test. */
export async function marcelWeb(args: string[] = [], setting: Setting = {}) {
  const started = startMarcel(["web", "--port", "0", "--no-open", ...args], setting);
  onTestFinished(async () => {
    started.child.kill("SIGKILL");
    await started.finished;
  });
  const failed = started.finished.then(({ stderr }) => Promise.reject(new Error(`marcel web stopped: ${stderr}`)));
  const [address] = await Promise.race([once(createInterface(started.child.stdout), "line"), failed]);
  return { ...started, address: address as string };
}
