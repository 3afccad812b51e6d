-- Gives 1 for the result that counts, 0 when it is offered again, and -1 for one whose fence is stale.
-- uses: conclude
local id, fence, status, tick, facts_text, replay = unpack(ARGV)
local stored, own_fence = unpack(redis.call('HMGET', KEY_MATCH .. id, 'stored', 'fence'))
if tonumber(fence) < (tonumber(own_fence) or 0) then return -1 end
if stored then return 0 end
redis.call('HSET', KEY_MATCH .. id, 'fence', fence)
conclude(id, status, tick, facts_text, replay)
return 1
