import { networkInterfaces } from "node:os";

const LOOPBACK = /^(?:localhost$|127\.|::1$)/;
/** Containers and virtual machines have networks of their own, which no classroom is on. */
const VIRTUAL = /^(?:docker|br-|veth|virbr|vbox|vmnet|vEthernet|utun|tun)/i;

/** The addresses at which other machines reach a server, the likeliest first. */
export function publicAddresses(host: string, port: number, publicUrl: URL | null): string[] {
  if (publicUrl) return [publicUrl.href];
  if (LOOPBACK.test(host)) return [];
  if (host !== "0.0.0.0" && host !== "::") return [`http://${host.includes(":") ? `[${host}]` : host}:${port}/`];
  return Object.entries(networkInterfaces())
    .sort(([one], [other]) => Number(VIRTUAL.test(one)) - Number(VIRTUAL.test(other)))
    .flatMap(([, cards = []]) => cards.filter((card) => card.family === "IPv4" && !card.internal))
    .map((card) => `http://${card.address}:${port}/`);
}
