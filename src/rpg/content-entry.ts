/** Ids are permanent. `name` and `about` are English; words.ts lists their keys. `icon` is a game-icons name. */
export interface ContentEntry {
  id: string;
  name: string;
  about: string;
  icon: string;
  /** A pack's own picture, as the data address of a PNG. The browser shows it in place of any other. */
  image?: string;
  /** No longer dealt, sold or offered. It stays for the saves and packs that name it. */
  retired?: true;
}
