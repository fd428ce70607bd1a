import type { Page } from "playwright-core";

/** Whatever makes the page scroll sideways, or spills out of its button, card or panel. */
export function layoutFaults(page: Page): Promise<string[]> {
  const width = page.viewportSize()!.width;
  return page.evaluate((width) => {
    const faults = document.documentElement.scrollWidth > width ? ["the page is wider than the window"] : [];
    for (const box of document.querySelectorAll<HTMLElement>(".panel, .button, .option, .binding, .plate-card")) {
      const spills = box.scrollWidth > box.clientWidth + 1 && getComputedStyle(box).overflowX === "visible";
      // A class card's button reaches over the whole card on purpose.
      if (spills && !box.matches(".class-card .button")) faults.push(`"${box.textContent.slice(0, 60)}" spills out`);
    }
    for (const name of document.querySelectorAll(".meter-name")) {
      if (name.clientWidth > 1 && name.scrollWidth > name.clientWidth) faults.push(`"${name.textContent}" is cut`);
    }
    return faults;
  }, width);
}
