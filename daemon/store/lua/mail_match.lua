local id, text = ARGV[1], ARGV[2]
local status, worker = unpack(redis.call('HMGET', KEY_MATCH .. id, 'status', 'worker'))
if status ~= 'live' then return 0 end
if worker then redis.call('PUBLISH', CHANNEL_MAIL .. worker, text) end
return 1
