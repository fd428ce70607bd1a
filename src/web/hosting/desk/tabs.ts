import type { ComponentType } from "preact";
import type { MessageKey } from "../../../text/keys.ts";
import type { IconName } from "../../ui/icon.tsx";
import { LazyCodingTab } from "../../workshop/desk/lazy-tab.tsx";
import { ChallengesTab } from "./challenges-tab.tsx";
import type { DeskProps } from "./desk.ts";
import { LessonTab } from "./lesson-tab.tsx";
import { ResultsTab } from "./results-tab.tsx";
import { SlipsTab } from "./slips-tab.tsx";
import { StudentsTab } from "./students-tab.tsx";

export interface DeskTab {
  /** As it stands in the address. */
  id: string;
  label: MessageKey;
  icon: IconName;
  Tab: ComponentType<DeskProps>;
}

export const DESK_TABS: DeskTab[] = [
  { id: "lesson", label: "desk.tab.lesson", icon: "gi:spyglass", Tab: LessonTab },
  { id: "challenges", label: "desk.tab.challenges", icon: "gi:trophy-cup", Tab: ChallengesTab },
  { id: "results", label: "desk.tab.results", icon: "gi:histogram", Tab: ResultsTab },
  { id: "coding", label: "desk.tab.coding", icon: "gi:scroll-quill", Tab: LazyCodingTab },
  { id: "students", label: "desk.tab.students", icon: "gi:three-friends", Tab: StudentsTab },
  { id: "slips", label: "desk.tab.slips", icon: "gi:ticket", Tab: SlipsTab },
];
