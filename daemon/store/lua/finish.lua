local id, status, tick, facts, replay = unpack(ARGV)
local stored, worker = unpack(redis.call('HMGET', KEY_MATCH .. id, 'stored', 'worker'))
if stored then return 0 end
redis.call('SET', KEY_REPLAY .. id, replay)
redis.call('HSET', KEY_MATCH .. id, 'status', status, 'tick', tick, 'facts', facts, 'stored', 1)
redis.call('HDEL', KEY_MATCH .. id, 'socket', 'worker')
redis.call('ZREM', KEY_LIVE, id)
if worker then redis.call('HDEL', KEY_WORKER .. worker, id) end
return 1
