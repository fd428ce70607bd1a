export type CommunityRecords = Record<never, never>;

export const COMMUNITY_TABLES = {} as const;
