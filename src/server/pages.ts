import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { extname, join, sep } from "node:path";
import { promisify } from "node:util";
import { brotliCompress, constants, gzip } from "node:zlib";
import type { FastifyInstance } from "fastify";
import { Refused } from "../play/service/refused.ts";

const TEXT_TYPES: Record<string, string> = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".mjs": "text/javascript",
  ".css": "text/css",
  ".json": "application/json",
  ".webmanifest": "application/manifest+json",
  ".svg": "image/svg+xml",
  ".txt": "text/plain",
  ".md": "text/plain",
};
const BINARY_TYPES: Record<string, string> = { ".png": "image/png", ".woff2": "font/woff2", ".woff": "font/woff" };

/**
 * The Workshop's sandbox is framed by our own page, and sets a policy of its own that allows no request at all. The usual
 * policy would forbid both the frame and the student's code inside it.
 */
const SANDBOX = "sandbox.html";
const SANDBOX_HEADERS = { "content-security-policy": "frame-ancestors 'self'", "x-frame-options": "SAMEORIGIN" };

const COMPRESSORS = {
  br: (body: Buffer) => promisify(brotliCompress)(body, { params: { [constants.BROTLI_PARAM_QUALITY]: 9 } }),
  gzip: (body: Buffer) => promisify(gzip)(body, { level: 9 }),
};
type Encoding = keyof typeof COMPRESSORS;

interface Page {
  body: Buffer;
  etag: string;
  compressed: Partial<Record<Encoding, Promise<Buffer>>>;
}

/** Read once, so that no request names a path on disk and an upgrade never changes a running server's files. */
function readPages(folder: string): Map<string, Page> {
  const pages = new Map<string, Page>();
  for (const name of existsSync(folder) ? readdirSync(folder, { recursive: true, encoding: "utf8" }) : []) {
    if (!statSync(join(folder, name)).isFile()) continue;
    const body = readFileSync(join(folder, name));
    const etag = `W/"${createHash("sha256").update(body).digest("base64url").slice(0, 20)}"`;
    pages.set(name.replaceAll(sep, "/"), { body, etag, compressed: {} });
  }
  return pages;
}

function acceptedEncoding(header = ""): Encoding | undefined {
  const accepted = header.split(",").filter((part) => !/;\s*q=0(\.0*)?\s*$/.test(part));
  return (["br", "gzip"] as const).find((name) => accepted.some((part) => part.split(";")[0]?.trim() === name));
}

/** Serves the browser game, compressed on first use. */
export function servePages(app: FastifyInstance, folder: string): void {
  const pages = readPages(folder);

  // On a static host this file says false, and the page saves in the browser.
  app.get("/place.json", (_request, reply) => reply.header("cache-control", "no-store").send({ server: true }));

  app.get<{ Params: { "*": string } }>("/*", async (request, reply) => {
    const name = request.params["*"] || "index.html";
    const page = pages.get(name);
    if (!page) throw new Refused("missing", pages.size > 0 ? "hosting.request.no-route" : "hosting.request.not-built");
    // The build puts a hash of its content in the name of each asset.
    const caching = name.startsWith("assets/") ? "public, max-age=31536000, immutable" : "no-cache";
    reply.headers({ "cache-control": caching, etag: page.etag, vary: "accept-encoding" });
    if (name === SANDBOX) reply.headers(SANDBOX_HEADERS);
    if (request.headers["if-none-match"] === page.etag) return reply.code(304).send();

    const textType = TEXT_TYPES[extname(name)];
    reply.type(textType ? `${textType}; charset=utf-8` : (BINARY_TYPES[extname(name)] ?? "application/octet-stream"));
    const encoding = (textType || extname(name) === ".wasm") && acceptedEncoding(request.headers["accept-encoding"]);
    if (!encoding) return page.body;
    page.compressed[encoding] ??= COMPRESSORS[encoding](page.body);
    reply.header("content-encoding", encoding);
    return page.compressed[encoding];
  });
}
