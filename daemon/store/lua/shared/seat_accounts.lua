-- The key of a seat's account, unless it has none or has deleted it.
local function account_of(seat)
  local key = seat.player and KEY_PLAYER .. seat.player
  return key and redis.call('EXISTS', key) == 1 and key or nil
end

-- Whether it is a level of the gauntlet with no bot in a seat.
local function counts_as_progress(facts)
  for _, seat in ipairs(facts.seats) do
    if seat.brain ~= '' then return false end
  end
  return facts.level ~= nil
end
