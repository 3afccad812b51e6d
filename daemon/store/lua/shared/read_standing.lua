-- uses: standing
-- What the leaderboard shows of a player, as store_standing has it; nil if there is no such account.
local function read_standing(id, now_ms)
  local name = redis.call('HGET', KEY_PLAYER .. id, 'name')
  if not name then return nil end
  local strength, rated = read_strength(KEY_PLAYER .. id, now_ms)
  local rank = (redis.call('ZREVRANK', KEY_LEADERBOARD, id) or -1) + 1
  local provisional = rated < PROVISIONAL_MATCHES and 1 or 0
  return {id, name, round(strength.rating), round(strength.deviation), rated, provisional, rank}
end
