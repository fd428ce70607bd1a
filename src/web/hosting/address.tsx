import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { encode } from "uqr";
import { useApp } from "../shell/app.ts";
import { remembered } from "../shell/device.ts";
import { shareable } from "../shell/routes.ts";
import { useLoad } from "../shell/use-load.ts";

const chosenAddress = remembered("class-address");

export interface ClassAddress {
  /** null when no other machine can reach the server. */
  address: string | null;
  choices: string[];
  choose(address: string): void;
}

/** Where students find the server. A host at its own keyboard is at an address that leads nowhere from theirs. */
export function useClassAddress(): ClassAddress | undefined {
  const { service, profile } = useApp();
  const [chosen, setChosen] = useState(chosenAddress.get());
  const { value: known } = useLoad(async () => (profile?.host ? service.serverAddresses() : []));
  if (!known) return undefined;
  const isLocal = /^(?:localhost$|127\.|0\.0\.0\.0$|\[::1?]$)/.test(location.hostname);
  const choices = [...new Set([...(isLocal ? [] : [shareable("./")]), ...known])];
  function choose(address: string): void {
    chosenAddress.set(address);
    setChosen(address);
  }
  return { address: choices.find((each) => each === chosen) ?? choices[0] ?? null, choices, choose };
}

/** As someone would type it. */
export const typedAddress = (address: string): string => address.replace(/^http:\/\/|\/$/g, "");

export function QrCode({ href }: { href: string }): VNode {
  const { size, path } = useMemo(() => {
    const { size, data } = encode(href, { border: 2 });
    return {
      size,
      path: data.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : ""))).join(""),
    };
  }, [href]);
  return (
    <svg class="qr" viewBox={`0 0 ${size} ${size}`} role="img" aria-label={useApp().text.say("desk.qr", { href })}>
      <rect width={size} height={size} fill="#fff" />
      <path d={path} fill="#000" shape-rendering="crispEdges" />
    </svg>
  );
}
