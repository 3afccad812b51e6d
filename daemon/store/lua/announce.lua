local worker, lease_ms, id, tick, facts, socket, listed = unpack(ARGV)
if redis.call('HEXISTS', KEY_MATCH .. id, 'stored') == 1 then return 0 end
redis.call('HSET', KEY_MATCH .. id, 'status', 'live', 'tick', tick, 'facts', facts,
  'socket', socket, 'worker', worker)
redis.call('HSET', KEY_WORKER .. worker, id, tick)
redis.call('PEXPIRE', KEY_WORKER .. worker, lease_ms)
if listed == '1' then redis.call('ZADD', KEY_LIVE, 'NX', redis.call('INCR', KEY_SERIAL), id) end
return 1
