import type { PageEntry } from "../shell/routes.ts";
import { TitlePage } from "./title-page.tsx";

export const pages: PageEntry[] = [
  { path: "", open: true, load: async () => TitlePage },
  { path: "menu/:menu", open: true, load: async () => (await import("./menu-page.tsx")).MenuPage },
  { path: "sign-in", open: true, load: async () => (await import("./sign-in-page.tsx")).SignInPage },
  { path: "account", load: async () => (await import("./account-page.tsx")).AccountPage },
  { path: "settings", open: true, load: async () => (await import("./settings-page.tsx")).SettingsPage },
];
