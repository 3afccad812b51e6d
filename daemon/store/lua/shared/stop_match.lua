-- Has a live match ended as void by its worker, or by the next one.
local function stop_match(id)
  if redis.call('EXISTS', KEY_CHARTER .. id) == 0 then return end
  redis.call('HSET', KEY_CHARTER .. id, 'stop', 1)
  local runner = redis.call('HGET', KEY_MATCH .. id, 'worker')
  if runner then redis.call('PUBLISH', CHANNEL_MAIL .. runner, 'stop ' .. id) end
end
