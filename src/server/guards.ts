import { isIP } from "node:net";
import { hostname } from "node:os";
import helmet from "@fastify/helmet";
import type { FastifyInstance, FastifyRequest } from "fastify";
import { Refused } from "../play/service/refused.ts";

export const PROBES = ["/healthz", "/readyz"];

const parsed = (address: string): URL | null => (URL.canParse(address) ? new URL(address) : null);

/** Keeps other sites out: by their frames and scripts, by their requests, and by names that they point at us. */
export async function guard(app: FastifyInstance, host: string, publicUrl: URL | null): Promise<void> {
  const machine = hostname().toLowerCase();
  const names = new Set(["localhost", machine, `${machine}.local`, host.toLowerCase(), publicUrl?.hostname]);

  function check(request: FastifyRequest): Refused | undefined {
    const asked = parsed(`${request.protocol}://${request.host}`);
    // DNS rebinding needs a name, so a bare address is always safe.
    if (!asked || !(names.has(asked.hostname) || isIP(asked.hostname.replace(/^\[|\]$/g, "")))) {
      return new Refused("forbidden", "hosting.request.wrong-host", { host: request.host.slice(0, 100) });
    }
    const { origin } = request.headers;
    if (origin === undefined || origin === asked.origin || origin === publicUrl?.origin) return undefined;
    return new Refused("forbidden", "hosting.request.wrong-origin", { origin: origin.slice(0, 100) });
  }

  await app.register(helmet, {
    contentSecurityPolicy: {
      useDefaults: false,
      directives: {
        defaultSrc: ["'self'"],
        imgSrc: ["'self'", "data:"],
        objectSrc: ["'none'"],
        baseUri: ["'none'"],
        formAction: ["'self'"],
        frameAncestors: ["'none'"],
      },
    },
    // Over plain HTTP, as in a classroom, browsers ignore these two and complain of them.
    crossOriginOpenerPolicy: publicUrl?.protocol === "https:",
    originAgentCluster: publicUrl?.protocol === "https:",
    strictTransportSecurity: publicUrl?.protocol === "https:" && { includeSubDomains: false },
    // Under "no-referrer" some browsers send "Origin: null" to the page's own server.
    referrerPolicy: { policy: "same-origin" },
    xFrameOptions: { action: "deny" },
  });
  // A load balancer's probe comes under any name.
  app.addHook("onRequest", (request, _reply, done) => done(PROBES.includes(request.url) ? undefined : check(request)));
}
