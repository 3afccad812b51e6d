-- uses: unlist
local entries = redis.call('HGETALL', KEY_WORKER .. ARGV[1])
redis.call('DEL', KEY_WORKER .. ARGV[1])
for i = 1, #entries, 2 do
  local id, tick = entries[i], string.match(entries[i + 1], '%d+')
  if redis.call('HGET', KEY_MATCH .. id, 'status') == 'live' then
    redis.call('HSET', KEY_MATCH .. id, 'status', 'void', 'tick', tick)
  end
  unlist(id)
end
return #entries
