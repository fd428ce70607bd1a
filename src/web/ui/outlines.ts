/** A name from game-icons.net. The build ships those that it finds written out in the source or the content. */
export type IconName = `gi:${string}` | ImageAddress;

/** A pack's own picture, which stands wherever an icon can. */
type ImageAddress = `data:image/png;${string}`;

export const isImage = (name: string | undefined): name is ImageAddress => name?.startsWith("data:image/png;") === true;

type Outlines = Record<string, string>;

export interface IconGroup {
  names: string[];
  load(): Promise<{ default: Outlines }>;
}

const outlines = new Map<string, string>();
const groups = new Map<string, IconGroup>();
const fetched = new Set<IconGroup>();
let listener = (): void => {};

/** The build adds a call to each module that names an icon, so an icon comes with the code that shows it. */
export function addIcons(more: Outlines): void {
  for (const [name, outline] of Object.entries(more)) outlines.set(name, outline);
}

/** Icons that are fetched together, when one of them is first shown. */
export function addIconGroups(more: readonly IconGroup[]): void {
  for (const group of more) for (const name of group.names) groups.set(name, group);
}

/** Called when a group has come, so that the page can be drawn again. */
export function onMoreOutlines(redraw: () => void): void {
  listener = redraw;
}

export const isShipped = (name: IconName): boolean => outlines.has(name) || groups.has(name);

/** SVG path data in a box of 512. undefined for an icon that is on its way, or was not shipped. */
export function outlineOf(name: IconName): string | undefined {
  const group = outlines.has(name) ? undefined : groups.get(name);
  if (group && !fetched.has(group)) {
    fetched.add(group);
    // Should it fail, the names beside the pictures still tell all.
    group.load().then(
      (module) => {
        addIcons(module.default);
        listener();
      },
      () => {},
    );
  }
  return outlines.get(name);
}
