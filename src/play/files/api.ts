export type FilesPlay = Record<never, never>;
