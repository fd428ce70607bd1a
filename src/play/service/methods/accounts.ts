import type { Settings } from "../settings.ts";
import type { ListedAccount, Profile } from "../shapes.ts";
import { type MethodTable, returns, type ServiceOf } from "./method.ts";

export const ACCOUNT_METHODS = {
  /** `accounts` is null on a server, which lists none. Otherwise the one played last comes first. */
  welcome: {
    access: "anyone",
    repeatable: true,
    result: returns<{ hosted: boolean; registration: boolean; accounts: ListedAccount[] | null }>(),
  },
  /** null when nobody is signed in. */
  profile: { access: "anyone", repeatable: true, result: returns<Profile | null>() },
  /** A guest on the list of `welcome` opens with an empty password. */
  signIn: {
    access: "anyone",
    repeatable: true,
    login: "begins",
    triesPassword: "of-named-login",
    request: (z) => z.strictObject({ login: z.text, password: z.text }),
    result: returns<Profile>(),
  },
  /** A signed-in guest becomes this account, and keeps everything. */
  register: {
    access: "anyone",
    login: "begins",
    createsAccount: true,
    request: (z) => z.accountDetails.extend({ login: z.text, password: z.text }),
    result: returns<Profile>(),
  },
  /** Off a server this reopens the last guest, so that their heroes are there next time. */
  playAsGuest: {
    access: "anyone",
    repeatable: true,
    login: "begins",
    createsAccount: true,
    result: returns<Profile>(),
  },
  signOut: { access: "anyone", repeatable: true, login: "ends", result: returns<null>() },
  editAccount: { access: "signed-in", repeatable: true, request: (z) => z.accountDetails, result: returns<Profile>() },
  changePassword: {
    access: "signed-in",
    login: "begins",
    triesPassword: "own",
    request: (z) => z.strictObject({ current: z.text, next: z.text }),
    result: returns<null>(),
  },
  deleteAccount: {
    access: "signed-in",
    login: "ends",
    triesPassword: "own",
    request: (z) => z.strictObject({ password: z.text }),
    result: returns<null>(),
  },
} satisfies MethodTable;

export const SETTINGS_METHODS = {
  /** The account's, or this device's when nobody is signed in. A server keeps none for the signed-out. */
  settings: { access: "anyone", repeatable: true, result: returns<Settings>() },
  saveSettings: {
    access: "signed-in-on-server",
    repeatable: true,
    request: (z) => z.settings,
    result: returns<Settings>(),
  },
} satisfies MethodTable;

export type AccountsService = ServiceOf<typeof ACCOUNT_METHODS>;
export type SettingsService = ServiceOf<typeof SETTINGS_METHODS>;
