import type { ComponentType } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";

export interface PageProps {
  /** The `:name` parts of the path, decoded. */
  params: Record<string, string>;
  query: URLSearchParams;
}

/** Each folder of web/ lists its own in `pages.ts`, as `export const pages`. */
export interface PageEntry {
  /** Such as "wings/:maze", for the address "#/wings/meadow". */
  path: string;
  load(): Promise<ComponentType<PageProps>>;
  /** Opens for the signed-out too. Any other page first offers guest play or signing in. */
  open?: true;
}

const PAGES: PageEntry[] = Object.values(
  import.meta.glob<PageEntry[]>("../*/pages.ts", { eager: true, import: "pages" }),
).flat();

type Query = Record<string, string | number | null | undefined>;

/** The `href` of a page. Encode any part of `path` that is a user's text. */
export function link(path: string, query: Query = {}): string {
  const given = Object.entries(query).filter(([, value]) => value !== null && value !== undefined);
  const search = new URLSearchParams(given.map(([name, value]) => [name, String(value)])).toString();
  return `#/${path}${search && `?${search}`}`;
}

/** Goes to an `href` from `link`. With `replace`, Back skips the page being left. */
export function navigate(href: string, { replace = false } = {}): void {
  if (replace) location.replace(href);
  else location.assign(href);
}

/** An `href` from `link` as a whole address, to give to someone else. */
export const shareable = (href: string): string => new URL(href, location.href).href;

function paramsOf(pattern: string, path: string): PageProps["params"] | null {
  try {
    const found = new RegExp(`^${pattern.replace(/:(\w+)/g, "(?<$1>[^/]+)")}/?$`).exec(path);
    const parts = Object.entries(found?.groups ?? {});
    return found && Object.fromEntries(parts.map(([name, part]) => [name, decodeURIComponent(part)]));
  } catch {
    // A badly encoded address names no page.
    return null;
  }
}

export function findPage(hash: string): (PageProps & { entry: PageEntry }) | null {
  const [path = "", ...search] = hash.replace(/^#\/?/, "").split("?");
  const literalFirst = PAGES.toSorted((one, other) => one.path.split(":").length - other.path.split(":").length);
  for (const entry of literalFirst) {
    const params = paramsOf(entry.path, path);
    if (params) return { entry, params, query: new URLSearchParams(search.join("?")) };
  }
  return null;
}

/** `visit` rises with each change. A page may rewrite its address, so the same link can arrive twice in a row. */
export function useAddress(): { hash: string; visit: number } {
  const [address, setAddress] = useState({ hash: location.hash, visit: 0 });
  useLayoutEffect(() => {
    const read = (): void => setAddress(({ visit }) => ({ hash: location.hash, visit: visit + 1 }));
    addEventListener("hashchange", read);
    return () => removeEventListener("hashchange", read);
  }, []);
  return address;
}

/** The title, or the menu below it, that was open last. A page's back arrow leads there. */
export const lastMenu = { href: link("") };
