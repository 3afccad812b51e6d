-- Has the worker that holds this account's lobby socket, if one does, look at what has changed for it.
local function nudge(player)
  local holder, session = unpack(redis.call('HMGET', KEY_PLAYER .. player, 'worker', 'session'))
  if session then redis.call('PUBLISH', CHANNEL_MAIL .. holder, 'look ' .. session) end
end
