local code, owner = unpack(ARGV)
if redis.call('HGET', KEY_ROOM .. code, 'owner') ~= owner then return 0 end
return redis.call('DEL', KEY_ROOM .. code)
