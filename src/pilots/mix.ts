// Moves are simultaneous, so the best play is a mix of them. Regret matching finds it.

export interface Opponent {
  /** What he can expect of each pair of moves, by his own move and then the opponent's. */
  readonly payoffs: readonly number[];
  /** How likely each of the opponent's moves is if he flies by habit. */
  readonly habit: readonly number[];
  /** What the opponent will learn of each move before he picks his own: 0 throughout if nothing. */
  readonly learns: readonly number[];
}

/** Adds what each choice would have gained over the mix, and mixes afresh in proportion. */
function learn(mix: Float64Array, regrets: Float64Array, gains: Float64Array): void {
  let got = 0;
  let sum = 0;
  for (let i = 0; i < mix.length; i++) got += (mix[i] ?? 0) * (gains[i] ?? 0);
  for (let i = 0; i < mix.length; i++)
    sum += regrets[i] = Math.max(0, (regrets[i] ?? 0) + (gains[i] ?? 0) - got);
  if (sum > 0) for (let i = 0; i < mix.length; i++) mix[i] = (regrets[i] ?? 0) / sum;
}

function chooser(size: number) {
  const all = new Float64Array(size * 3);
  return {
    mix: all.subarray(0, size).fill(1 / size),
    regrets: all.subarray(size, 2 * size),
    gains: all.subarray(2 * size),
  };
}

/**
 * What each move is worth, given its `base` worth, against opponents who outguess him with chance
 * `wariness` and otherwise fly by habit; and how often to fly each.
 */
export function solve(
  base: readonly number[],
  opponents: readonly Opponent[],
  wariness: number,
  rounds: number,
) {
  const worth = base.map((value, i) => {
    for (const { payoffs, habit } of opponents)
      for (let j = 0; j < habit.length; j++)
        value += (1 - wariness) * (habit[j] ?? 0) * (payoffs[i * habit.length + j] ?? 0);
    return value;
  });
  const me = chooser(base.length);
  const minds = opponents.map(({ habit, learns, payoffs }) => ({
    learns,
    payoffs,
    replies: Array.from({ length: Math.max(...learns) + 1 }, () => chooser(habit.length)),
  }));
  const shares = base.map(() => 0);
  for (let round = 1; round <= rounds; round++) {
    me.gains.set(worth);
    for (const { learns, payoffs, replies } of minds) {
      for (let i = 0; i < base.length; i++) {
        const { mix, gains } = replies[learns[i] ?? 0] ?? me;
        const mine = me.mix[i] ?? 0;
        let value = 0;
        for (let j = 0, at = i * mix.length; j < mix.length; j++, at++) {
          const payoff = payoffs[at] ?? 0;
          value += payoff * (mix[j] ?? 0);
          gains[j] = (gains[j] ?? 0) - payoff * mine;
        }
        me.gains[i] = (me.gains[i] ?? 0) + wariness * value;
      }
      for (const { mix, regrets, gains } of replies) {
        learn(mix, regrets, gains);
        gains.fill(0);
      }
    }
    learn(me.mix, me.regrets, me.gains);
    // Later rounds know better, and count for more.
    for (let i = 0; i < base.length; i++)
      shares[i] = (shares[i] ?? 0) + round * round * (me.mix[i] ?? 0);
  }
  return shares;
}
