export const rpgContent = {};
