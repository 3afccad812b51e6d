-- After the worker and its lease come pairs of a match and its "TICK VIEWERS", too many to unpack at once.
local key, batch = KEY_WORKER .. ARGV[1], 1000
local function vouch()
  local added = 0
  for first = 3, #ARGV, batch do
    added = added + redis.call('HSET', key, unpack(ARGV, first, math.min(first + batch - 1, #ARGV)))
  end
  return added
end
local forgotten = vouch()
if redis.call('HLEN', key) > (#ARGV - 2) / 2 then
  redis.call('DEL', key)
  vouch()
end
redis.call('PEXPIRE', key, ARGV[2])
return forgotten == 0 and 1 or 0
