-- A room whose worker is not listening has lost its host.
local key = KEY_ROOM .. ARGV[1]
local worker, request = unpack(redis.call('HMGET', key, 'worker', 'request'))
if not worker or redis.call('PUBSUB', 'NUMSUB', CHANNEL_MAIL .. worker)[2] == 0 then
  return {'unknown'}
end
if redis.call('HSETNX', key, 'full', 1) == 0 then return {'full'} end
return {'taken', worker, request}
