import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Plugin } from "vite";

const FILE = "too-old.js";

/** In ES5 and outside the bundle, which an old browser cannot even parse. It tries the newest things that the game uses. */
const script = (sentences: Record<string, string>): string => `(function () {
  try {
    new RegExp("(?<=a)b");
    if ([].toSorted && window.HTMLDialogElement && CSS.supports("color", "color-mix(in srgb, red, blue)")) return;
  } catch (error) {}
  var sentences = ${JSON.stringify(sentences)};
  var lang = (navigator.language || "").split("-")[0];
  var notice = document.createElement("p");
  notice.lang = sentences[lang] ? lang : "en";
  notice.textContent = sentences[notice.lang];
  notice.style.cssText = "margin:2em;padding:1em;background:#fff;color:#000;font-size:1.25em";
  document.documentElement.setAttribute("data-too-old", "");
  document.body.appendChild(notice);
})();
`;

/** Gives a browser that is too old a sentence in its language, in place of a blank page. */
export function oldBrowsers(locales: string): Plugin {
  const sentenceIn = (lang: string): string =>
    JSON.parse(readFileSync(join(locales, lang, "web.json"), "utf8"))["web.too-old"];
  return {
    name: "old-browsers",
    apply: "build",
    generateBundle() {
      const languages = readdirSync(locales, { recursive: true, encoding: "utf8" }).flatMap(
        (path) => /^([\w-]+)[/\\]web\.json$/.exec(path)?.[1] ?? [],
      );
      const sentences = Object.fromEntries(languages.map((lang) => [lang, sentenceIn(lang)]));
      this.emitFile({ type: "asset", fileName: FILE, source: script(sentences) });
    },
    transformIndexHtml: {
      order: "post",
      handler: () => [{ tag: "script", attrs: { defer: true, src: `./${FILE}` }, injectTo: "head-prepend" }],
    },
  };
}
