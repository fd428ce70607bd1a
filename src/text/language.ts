/** The first preferred language that we have, from tags such as "ro", "bn-IN" or "ro_RO.UTF-8". English otherwise. */
export function chooseLanguage(wishes: readonly (string | null | undefined)[], offered: readonly string[]): string {
  for (const wish of wishes) {
    const lang = wish?.toLowerCase().split(/[-_.@]/)[0];
    if (lang && offered.includes(lang)) return lang;
  }
  return "en";
}
