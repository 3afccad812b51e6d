-- Removes one batch of what retention no longer keeps, and says whether there may be more.
-- uses: unix_time
local BATCH = 100
local replay_age_ms, kept_exhibitions = tonumber(ARGV[1]), tonumber(ARGV[2])

local old = {}
if replay_age_ms > 0 then
  local until_ms = unix_time_ms() - replay_age_ms
  old = redis.call('ZRANGEBYSCORE', KEY_KEPT_REPLAYS, '-inf', until_ms, 'LIMIT', 0, BATCH)
end
for _, id in ipairs(old) do
  redis.call('DEL', KEY_REPLAY .. id)
  redis.call('ZREM', KEY_KEPT_REPLAYS, id)
end

local surplus = math.min(redis.call('ZCARD', KEY_EXHIBITIONS) - kept_exhibitions, BATCH)
for _, id in ipairs(surplus > 0 and redis.call('ZRANGE', KEY_EXHIBITIONS, 0, surplus - 1) or {}) do
  redis.call('DEL', KEY_REPLAY .. id, KEY_MATCH .. id)
  redis.call('ZREM', KEY_EXHIBITIONS, id)
end
return (#old == BATCH or surplus == BATCH) and 1 or 0
