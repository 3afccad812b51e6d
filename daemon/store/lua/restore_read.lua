-- Gives the next cursor, and then for each of a page of our keys its name, its life and its DUMP. What an
-- unfinished restore had left in the backup is not part of the data.
local cursor = ARGV[2] -- after the restore's id
local page = redis.call('SCAN', cursor, 'MATCH', KEY_ANY, 'COUNT', 500)
local answer = {page[1]}
for _, key in ipairs(page[2]) do
  local life_ms = redis.call('PTTL', key)
  local is_data = key ~= KEY_RESTORE and string.sub(key, 1, #KEY_STAGED) ~= KEY_STAGED
  if is_data and (life_ms == -1 or life_ms > 0) then
    answer[#answer + 1] = key
    answer[#answer + 1] = string.format('%d', math.max(life_ms, 0))
    answer[#answer + 1] = redis.call('DUMP', key)
  end
end
return answer
