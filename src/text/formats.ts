import { type Formatters, IntlMessageFormat } from "intl-messageformat";

// The first use of Intl's number formats loads locale data, which makes start-up 15% slower. So the library may not
// resolve a locale, which only date skeletons need, and small whole numbers are written without Intl.
IntlMessageFormat.resolveLocale = () => undefined;

function remembered<Options, Made>(make: (options?: Options) => Made): (options?: Options) => Made {
  const made = new Map<string | undefined, Made>();
  return (options) => {
    const key = JSON.stringify(options);
    if (!made.has(key)) made.set(key, make(options));
    return made.get(key) as Made;
  };
}

export interface Formats {
  number(value: number): string;
  list(items: readonly string[]): string;
  date(time: number): string;
  message(message: string): IntlMessageFormat;
}

/** `digits` are the language's ten, from zero. */
export function formatsFor(lang: string, digits: readonly string[]): Formats {
  const numbers = remembered((options?: Intl.NumberFormatOptions) => new Intl.NumberFormat(lang, options));
  const plurals = remembered((options?: Intl.PluralRulesOptions) => new Intl.PluralRules(lang, options));
  const dates = remembered((options?: Intl.DateTimeFormatOptions) => new Intl.DateTimeFormat(lang, options));
  const lists = remembered(() => new Intl.ListFormat(lang));

  const number = (value: number): string =>
    Number.isInteger(value) && value >= 0 && value < 1000
      ? String(value).replace(/\d/g, (digit) => digits[Number(digit)] ?? digit)
      : numbers().format(value);

  const formatters: Formatters = {
    getNumberFormat: (_lang, options) =>
      options ? numbers(options as Intl.NumberFormatOptions) : ({ format: number } as Intl.NumberFormat),
    getPluralRules: (_lang, options) => plurals(options),
    getDateTimeFormat: (_lang, options) => dates(options),
  };

  return {
    number,
    list: (items) => (items.length < 2 ? items.join("") : lists().format(items)),
    date: (time) => dates({ dateStyle: "medium", timeStyle: "short", hourCycle: "h23" }).format(time),
    message: (message) => new IntlMessageFormat(message, lang, undefined, { ignoreTag: true, formatters }),
  };
}
