export const wingsContent = {};
