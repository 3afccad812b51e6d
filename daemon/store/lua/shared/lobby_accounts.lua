-- uses: lobby_request
-- uses: nudge
local accounts = {}

function accounts.exists(player)
  return redis.call('EXISTS', KEY_PLAYER .. player) == 1
end

function accounts.get(player, field)
  return redis.call('HGET', KEY_PLAYER .. player, field)
end

function accounts.get_json(player, field)
  local text = accounts.get(player, field)
  return text and cjson.decode(text) or nil
end

-- Never brings back an account that has expired or been deleted.
function accounts.set(player, ...)
  if accounts.exists(player) then redis.call('HSET', KEY_PLAYER .. player, ...) end
end

function accounts.clear(player, ...)
  redis.call('HDEL', KEY_PLAYER .. player, ...)
end

function accounts.rating(player)
  return math.floor((tonumber(accounts.get(player, 'rating')) or 1500) + 0.5)
end

function accounts.silence_ms(player)
  return now_ms - (tonumber(accounts.get(player, 'heard_ms')) or 0)
end

-- Whether it has a socket, which has answered within that time.
function accounts.is_present(player, within_ms)
  return accounts.get(player, 'session') ~= false and accounts.silence_ms(player) <= within_ms
end

-- The player who asked gets their view in the answer.
function accounts.tell(player)
  if player ~= me then nudge(player) end
end
