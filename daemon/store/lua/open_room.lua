local code, owner, worker, request, life_ms = unpack(ARGV)
if redis.call('EXISTS', KEY_ROOM .. code) == 1 then return 0 end
redis.call('HSET', KEY_ROOM .. code, 'owner', owner, 'worker', worker, 'request', request)
redis.call('PEXPIRE', KEY_ROOM .. code, life_ms)
return 1
