-- Which levels of the gauntlet a player may play, and the coins that they take in.
-- uses: lobby_seats
-- uses: progress
local levels = {}

function levels.next(player)
  return math.min(progress.next(player), request.last_level)
end

function levels.is_open(player, number)
  return number <= request.last_level
    and (number <= progress.next(player) or redis.call('HEXISTS', KEY_GAUNTLET .. player, number) == 1)
end

-- Spells out the level of these settings, or gives a refusal.
function levels.choose(player, settings)
  if settings.mode ~= 'gauntlet' then return nil end
  if settings.level == 0 then settings.level = levels.next(player) end
  if not levels.is_open(player, settings.level) then return 'level_locked' end
end

-- Nothing while a live level holds their whole purse. That is told to end, and its result nudges them.
function levels.purse(player)
  local stakes, purse, is_held = redis.call('HGETALL', KEY_STAKES .. player), progress.balance(player), false
  for i = 1, #stakes, 2 do
    local id, owed = stakes[i], tonumber(stakes[i + 1])
    local match = read_match(id)
    if not match or match[2] ~= 'live' then
      redis.call('HDEL', KEY_STAKES .. player, id)
    elseif owed then
      purse = purse - owed
    else
      stop_match(id)
      is_held = true
    end
  end
  return not is_held and math.max(purse, 0) or nil
end
