import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import type { Lessons } from "../../play/service/methods/lessons.ts";
import type { Catalogue, Text } from "../../text/text.ts";
import { CODE_LANGUAGES, type CodeLanguage, LANGUAGE_NAMES } from "../../workshop/ids.ts";
import { AppContext, useApp } from "../shell/app.ts";
import { remembered } from "../shell/device.ts";
import { readText } from "../shell/languages.ts";
import { useLoad } from "../shell/use-load.ts";
import { Choice } from "../ui/field.tsx";
import { Loaded } from "../ui/loaded.tsx";
import { loadLessons } from "./saved-code.ts";
import "./styles/all.css";

// The lessons are long, so they are no part of what the title screen loads.
const FILES = import.meta.glob<Catalogue>("../../../locales/*/workshop.json", { import: "default" });

async function workshopText(lang: string): Promise<Text> {
  const read = (each: string): Promise<Catalogue> | undefined => FILES[`../../../locales/${each}/workshop.json`]?.();
  const [english, own] = await Promise.all([read("en"), read(lang)]);
  return readText(lang, true, { ...english, ...own });
}

/** Within it, `text` knows the Workshop's sentences. */
export function WithWorkshopWords({ children }: { children: ComponentChildren }): VNode {
  const app = useApp();
  const load = useLoad(() => workshopText(app.text.lang), [app.text.lang]);
  return (
    <Loaded load={load}>
      {(text) => <AppContext.Provider value={{ ...app, text }}>{children}</AppContext.Provider>}
    </Loaded>
  );
}

/** Loads what each of a student's pages needs. */
export function WithLessons({ children }: { children(lessons: Lessons): VNode }): VNode {
  const { service, profile } = useApp();
  const load = useLoad(() => loadLessons(service, profile?.id ?? ""), [profile?.id]);
  return (
    <WithWorkshopWords>
      <Loaded load={load}>{children}</Loaded>
    </WithWorkshopWords>
  );
}

/** The language chosen last on this device, or else that of the account's latest work. */
export function useCodeLanguage({ works }: Lessons): [CodeLanguage, (language: CodeLanguage) => void] {
  const chosen = remembered(`code-language:${useApp().profile?.id}`);
  const latest = works.toSorted((one, other) => other.savedAt - one.savedAt)[0];
  const [language, setLanguage] = useState(
    CODE_LANGUAGES.find((each) => each === chosen.get()) ?? latest?.language ?? "javascript",
  );
  function choose(next: CodeLanguage): void {
    chosen.set(next);
    setLanguage(next);
  }
  return [language, choose];
}

export function LanguageChoice(props: { value: CodeLanguage; onChange(language: CodeLanguage): void }): VNode {
  const options = CODE_LANGUAGES.map((value) => ({ value, label: LANGUAGE_NAMES[value] }));
  return <Choice label={useApp().text.say("workshop.language")} options={options} {...props} />;
}
