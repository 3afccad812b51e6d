-- Writes what a level's result does to a player's progress.
-- uses: progress
local MAX_COINS = 1000000 -- the most that a seat can bring

local function note_clear(player, level)
  local key = KEY_GAUNTLET .. player
  local stars, ticks, score = string.match(redis.call('HGET', key, level.number) or '', '(%d+) (%d+) (%d+)')
  redis.call('HSET', key, level.number, string.format('%d %d %d', math.max(level.stars, tonumber(stars) or 0),
    math.min(level.ticks, tonumber(ticks) or level.ticks), math.max(level.score, tonumber(score) or 0)))
  local next_level = progress.next(player)
  while redis.call('HEXISTS', key, next_level) == 1 do next_level = next_level + 1 end
  redis.call('HSET', key, 'next', next_level)
end

local function settle(id, seat, level)
  redis.call('HDEL', KEY_STAKES .. seat.player, id)
  if seat.earned ~= seat.spent then
    local coins = math.min(progress.balance(seat.player) + seat.earned - seat.spent, MAX_COINS)
    redis.call('HSET', KEY_GAUNTLET .. seat.player, 'coins', coins)
  end
  if level.cleared and not seat.left then note_clear(seat.player, level) end
end
