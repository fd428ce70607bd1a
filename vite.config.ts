import { fileURLToPath } from "node:url";
import { defineConfig } from "vite";
import { VitePWA } from "vite-plugin-pwa";
import common from "./locales/en/common.json" with { type: "json" };
import { gameIcons } from "./scripts/game-icons.ts";
import { oldBrowsers } from "./scripts/old-browsers.ts";
import { pythonFiles } from "./scripts/python-files.ts";

const here = (path: string): string => fileURLToPath(new URL(path, import.meta.url));
const NIGHT = "#1d1b3a";

export default defineConfig({
  root: here("src/web"),
  base: "./",
  oxc: { jsx: { runtime: "automatic", importSource: "preact" } },
  build: {
    outDir: here("dist/web"),
    emptyOutDir: true,
    // The content security policy allows no data: URLs.
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    reportCompressedSize: false,
    // any-ascii is one table of 550 kB, which no page asks for.
    chunkSizeWarningLimit: 600,
    // What every page needs comes as one file, and not as a file for each set of pages that share it.
    rolldownOptions: { output: { codeSplitting: { groups: [{ name: "shell", tags: ["$initial"] }] } } },
  },
  plugins: [
    oldBrowsers(here("locales")),
    gameIcons(here("src/web"), here("content")),
    pythonFiles(),
    VitePWA({
      // The page registers the worker itself, and only where no server plays the game.
      injectRegister: false,
      workbox: {
        // Only a server spells logins in ASCII. The Workshop's large files are kept once they have been asked for.
        globIgnores: ["**/any-ascii-*.js", "**/{code-editor,sandbox-worker,workshop}-*.js"],
        runtimeCaching: [
          {
            urlPattern: /\/assets\//,
            handler: "CacheFirst",
            options: { cacheName: "on-demand", expiration: { maxEntries: 30 } },
          },
        ],
        globPatterns: ["**/*.{html,js,css,svg,woff2}"],
        clientsClaim: true,
        inlineWorkboxRuntime: true,
      },
      manifest: {
        name: common["common.title"],
        short_name: "Marcel",
        display: "standalone",
        background_color: NIGHT,
        theme_color: NIGHT,
        icons: [
          { src: "icon.svg", sizes: "any", type: "image/svg+xml" },
          { src: "icon-192.png", sizes: "192x192", type: "image/png" },
          { src: "icon-512.png", sizes: "512x512", type: "image/png" },
          { src: "icon-maskable-512.png", sizes: "512x512", type: "image/png", purpose: "maskable" },
        ],
      },
    }),
  ],
});
