-- Reads a player's progress in the gauntlet (docs/store.md).
local progress = {}

-- The first level that they have not cleared, which may lie past the last.
function progress.next(player)
  return tonumber(redis.call('HGET', KEY_GAUNTLET .. player, 'next')) or 1
end

-- Below zero if a result came so late that its coins had been spent again.
function progress.balance(player)
  return tonumber(redis.call('HGET', KEY_GAUNTLET .. player, 'coins')) or 0
end
