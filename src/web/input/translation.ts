import { options } from "preact";

// A browser's page translation swaps text nodes for <font> elements of its own, so Preact would go on writing to
// nodes that are no longer shown. Its swaps are undone for each render, and made again wherever nothing changed.

const isTranslated = (node: Node): boolean => node.nodeName === "FONT";

function swap({ target, nextSibling }: MutationRecord, out: NodeList, into: NodeList): void {
  for (const node of out) node.parentNode?.removeChild(node);
  for (const node of into) target.insertBefore(node, nextSibling?.parentNode === target ? nextSibling : null);
}

export function survivePageTranslation(): void {
  let swaps: MutationRecord[] = [];
  function note(records: MutationRecord[]): void {
    const parents = new Set(
      records.filter(({ addedNodes }) => [...addedNodes].some(isTranslated)).map(({ target }) => target),
    );
    const touched = new Set([...parents, ...swaps.map(({ target }) => target)]);
    swaps.push(
      ...records.filter(({ type, target }) => type === "childList" && touched.has(target) && !isTranslated(target)),
    );
  }
  const observer = new MutationObserver(note);
  observer.observe(document.body, { subtree: true, childList: true, characterData: true });

  function renderUntranslated(render: () => void): void {
    note(observer.takeRecords());
    for (const each of swaps.toReversed()) swap(each, each.addedNodes, each.removedNodes);
    observer.takeRecords();
    render();
    const changed = new Set(
      observer.takeRecords().map(({ type, target }) => (type === "childList" ? target : target.parentNode)),
    );
    swaps = swaps.filter(({ target }) => target.isConnected && !changed.has(target));
    for (const each of swaps) swap(each, each.removedNodes, each.addedNodes);
    observer.takeRecords();
  }
  options.debounceRendering = (render) => queueMicrotask(() => renderUntranslated(render));
}
