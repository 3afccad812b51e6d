-- Gives the next cursor, and then for each of a page of our keys the arguments of its RESTORE.
local page = redis.call('SCAN', ARGV[1], 'MATCH', KEY_ANY, 'COUNT', 500)
local answer = {page[1]}
for _, key in ipairs(page[2]) do
  local life_ms = redis.call('PTTL', key)
  if life_ms == -1 or life_ms > 0 then
    answer[#answer + 1] = key
    answer[#answer + 1] = string.format('%d', math.max(life_ms, 0))
    answer[#answer + 1] = redis.call('DUMP', key)
  end
end
return answer
