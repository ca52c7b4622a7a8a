import type {} from 'game-2048/react';

// @ts-expect-error
export const wrongRules = <game-2048 rules="easy" />;
// @ts-expect-error
export const wrongDetail = <game-2048 ongame-win={({ detail }) => detail.direction} />;
