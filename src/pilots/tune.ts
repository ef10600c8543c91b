export const T = { crip: 3, close: 0.01, mend: 0.25, habit: 0.5, rounds: 24, ammo: 0.03, jam: 0.2 };
