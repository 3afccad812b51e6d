-- An account's rating.
-- uses: glicko
local PROVISIONAL_MATCHES = 5
local IDLE_PERIOD_MS = 24 * 60 * 60 * 1000

local function round(number)
  return math.floor(number + 0.5)
end

-- Its strength now, which is less certain for each day since its last ranked match, and how many it has had.
local function read_strength(key, now_ms)
  local rating, deviation, volatility, rated, rated_at_ms =
    unpack(redis.call('HMGET', key, 'rating', 'deviation', 'volatility', 'rated', 'rated_at_ms'))
  if not rated then return glicko.unrated, 0 end
  local stored = {rating = tonumber(rating), deviation = tonumber(deviation)}
  stored.volatility = tonumber(volatility)
  local idle_periods = math.max(0, math.floor((now_ms - rated_at_ms) / IDLE_PERIOD_MS))
  return glicko.idle(stored, idle_periods), tonumber(rated)
end
