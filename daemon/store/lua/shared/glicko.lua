-- Glicko-2, after Mark Glickman's "Example of the Glicko-2 system". A strength is {rating, deviation,
-- volatility}, on the scale that people see.
local glicko = {tau = 0.5, scale = 400 / math.log(10), tolerance = 0.000001}
glicko.unrated = {rating = 1500, deviation = 350, volatility = 0.06}

-- The strength after that many periods with no game.
function glicko.idle(strength, periods)
  local grown = math.sqrt(strength.deviation ^ 2 + periods * (strength.volatility * glicko.scale) ^ 2)
  local deviation = math.min(grown, glicko.unrated.deviation)
  return {rating = strength.rating, deviation = deviation, volatility = strength.volatility}
end

-- Finds the root by the Illinois method.
function glicko.next_volatility(volatility, phi, variance, improvement)
  local start = math.log(volatility ^ 2)
  local surprise = improvement ^ 2 - phi ^ 2 - variance
  local function slope(x)
    local likelihood = math.exp(x) * (surprise - math.exp(x)) / (2 * (phi ^ 2 + variance + math.exp(x)) ^ 2)
    return likelihood - (x - start) / glicko.tau ^ 2
  end
  local kept, latest = start, start - glicko.tau
  if surprise > 0 then latest = math.log(surprise) end
  while surprise <= 0 and slope(latest) < 0 do latest = latest - glicko.tau end
  local at_kept, at_latest = slope(kept), slope(latest)
  while math.abs(latest - kept) > glicko.tolerance do
    local guess = kept + (kept - latest) * at_kept / (at_latest - at_kept)
    local at_guess = slope(guess)
    if at_guess * at_latest <= 0 then
      kept, at_kept = latest, at_latest
    else
      at_kept = at_kept / 2
    end
    latest, at_latest = guess, at_guess
  end
  return math.exp(kept / 2)
end

-- The strength after one period's games, each {opponent = a strength, score = 1, 0.5 or 0}.
function glicko.update(strength, games)
  local information, gain = 0, 0
  for _, game in ipairs(games) do
    local weight = 1 / math.sqrt(1 + 3 * (game.opponent.deviation / glicko.scale / math.pi) ^ 2)
    local expected = 1 / (1 + math.exp(-weight * (strength.rating - game.opponent.rating) / glicko.scale))
    information = information + weight ^ 2 * expected * (1 - expected)
    gain = gain + weight * (game.score - expected)
  end
  local phi = strength.deviation / glicko.scale
  local volatility = glicko.next_volatility(strength.volatility, phi, 1 / information, gain / information)
  local next_phi = 1 / math.sqrt(1 / (phi ^ 2 + volatility ^ 2) + information)
  return {
    rating = strength.rating + glicko.scale * next_phi ^ 2 * gain,
    deviation = math.min(glicko.scale * next_phi, glicko.unrated.deviation),
    volatility = volatility,
  }
end
