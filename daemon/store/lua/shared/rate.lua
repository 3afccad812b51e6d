-- uses: seat_accounts
-- uses: standing
local KEPT_RATINGS = 200
local ESTABLISHED_BONUS = 100000 -- on the leaderboard, so that a lucky first match tops nothing

local function score_against(facts, seat, other)
  if facts.winner == seat - 1 then return 1 end
  return facts.winner == other - 1 and 0 or 0.5
end

local function store_strength(player, strength, now_ms)
  local rated = redis.call('HINCRBY', KEY_PLAYER .. player, 'rated', 1)
  redis.call('HSET', KEY_PLAYER .. player, 'rating', strength.rating, 'deviation', strength.deviation,
    'volatility', strength.volatility, 'rated_at_ms', now_ms)
  local bonus = rated >= PROVISIONAL_MATCHES and ESTABLISHED_BONUS or 0
  redis.call('ZADD', KEY_LEADERBOARD, strength.rating + bonus, player)
  redis.call('RPUSH', KEY_RATINGS .. player, string.format('%.0f %d', now_ms, round(strength.rating)))
  redis.call('LTRIM', KEY_RATINGS .. player, -KEPT_RATINGS, -1)
end

-- Rates a match between people as one period of a game against each other seat. Returns the new ratings.
local function rate(facts, now_ms)
  local before, after = {}, {}
  for number, seat in ipairs(facts.seats) do
    local key = account_of(seat)
    -- Deleting an account does not take the win from its opponent.
    before[number] = key and read_strength(key, now_ms) or
      {rating = seat.rating, deviation = glicko.unrated.deviation, volatility = glicko.unrated.volatility}
  end
  for number, seat in ipairs(facts.seats) do
    local games = {}
    for other, opponent in ipairs(before) do
      if other ~= number then
        games[#games + 1] = {opponent = opponent, score = score_against(facts, number, other)}
      end
    end
    local strength = glicko.update(before[number], games)
    if account_of(seat) then store_strength(seat.player, strength, now_ms) end
    after[number] = round(strength.rating)
  end
  return after
end
