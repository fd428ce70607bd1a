import type { Page } from "playwright-core";

/** Whatever makes the page scroll sideways, spills out of its button, card or panel, or cannot be read. */
export function layoutFaults(page: Page): Promise<string[]> {
  const width = page.viewportSize()!.width;
  return page.evaluate((width) => {
    const faults = document.documentElement.scrollWidth > width ? ["the page is wider than the window"] : [];
    for (const box of document.querySelectorAll<HTMLElement>(".panel, .button, .option, .binding, .plate")) {
      const spills = box.scrollWidth > box.clientWidth + 1 && getComputedStyle(box).overflowX === "visible";
      // A class card's button reaches over the whole card on purpose.
      if (spills && !box.matches(".class-card .button")) faults.push(`"${box.textContent.slice(0, 60)}" spills out`);
    }
    // Alegreya's own zero looks like the letter o, and its one like a small I.
    for (const each of document.body.querySelectorAll("*")) {
      const hasDigits = [...each.childNodes].some((node) => node instanceof Text && /\d/.test(node.data));
      const { fontFamily, fontVariantNumeric } = getComputedStyle(each);
      if (hasDigits && fontFamily.startsWith("Alegreya") && !fontVariantNumeric.includes("lining-nums"))
        faults.push(`"${each.textContent}" has old-style digits`);
    }
    for (const wayOn of document.querySelectorAll(".onward .button-primary, .chapter .button")) {
      const edge = Math.min(innerHeight, wayOn.closest(".chapter")?.getBoundingClientRect().bottom ?? innerHeight);
      if (wayOn.getBoundingClientRect().bottom > edge) faults.push("the way on is out of sight");
    }
    for (const box of document.querySelectorAll(".sights")) {
      if (box.scrollHeight > box.clientHeight + 1 && getComputedStyle(box).overflowY === "visible")
        faults.push("what is in sight spills out");
    }
    for (const box of document.querySelectorAll(".inspection")) {
      if (box.scrollHeight > box.clientHeight + 1) faults.push("what is inspected is cut");
    }
    for (const name of document.querySelectorAll(".meter-name, .hero-name h2")) {
      if (name.clientWidth > 1 && name.scrollWidth > name.clientWidth) faults.push(`"${name.textContent}" is cut`);
    }
    return faults;
  }, width);
}
