export type FilesRecords = Record<never, never>;

export const FILES_TABLES = {} as const;
