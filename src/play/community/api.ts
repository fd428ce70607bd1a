export type CommunityPlay = Record<never, never>;
