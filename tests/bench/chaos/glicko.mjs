// Glicko-2 for one game a period. It shares nothing with the store's, and finds the volatility by bisection.
const SCALE = 400 / Math.LN10;
const TAU = 0.5;

export const UNRATED = { rating: 1500, deviation: 350, volatility: 0.06 };

export function afterGame(own, opponent, score) {
  const phiSquared = (own.deviation / SCALE) ** 2;
  const weight = 1 / Math.sqrt(1 + (3 * (opponent.deviation / SCALE) ** 2) / Math.PI ** 2);
  const expected = 1 / (1 + Math.exp((weight * (opponent.rating - own.rating)) / SCALE));
  const variance = 1 / (weight ** 2 * expected * (1 - expected));
  const delta = variance * weight * (score - expected);

  const start = 2 * Math.log(own.volatility);
  let [low, high] = [start - 5, start + 5];
  while (high - low > 1e-10) {
    const middle = (low + high) / 2;
    const spread = phiSquared + variance + Math.exp(middle);
    const slope =
      (Math.exp(middle) * (delta ** 2 - spread)) / (2 * spread ** 2) - (middle - start) / TAU ** 2;
    if (slope > 0) low = middle;
    else high = middle;
  }
  const nextPhiSquared = 1 / (1 / (phiSquared + Math.exp(low)) + 1 / variance);
  return {
    rating: own.rating + SCALE * nextPhiSquared * weight * (score - expected),
    deviation: Math.min(SCALE * Math.sqrt(nextPhiSquared), UNRATED.deviation),
    volatility: Math.exp(low / 2),
  };
}
