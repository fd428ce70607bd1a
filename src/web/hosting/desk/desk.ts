import type { Challenge } from "../../../play/service/community/api.ts";
import type { Group, Slip } from "../../../play/service/desk/api.ts";

/** What every tab of the desk is given. */
export interface DeskProps {
  /** The one on show, or null for everyone. */
  group: Group | null;
  groups: Group[];
  /** Those that the group on show can play, newest first. */
  challenges: Challenge[];
  /** Those of the group on show. */
  slips: Slip[];
  /** Loads all of these again. */
  reload(): void;
  /** Goes to another tab, and to another group when one is named. */
  show(tab: string, groupId?: string | null): void;
}
