import type { PageEntry } from "../shell/routes.ts";

export const pages: PageEntry[] = [{ path: "files", load: async () => (await import("./files-page.tsx")).FilesPage }];
