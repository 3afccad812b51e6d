-- uses: progress
local player, last_level = ARGV[1], tonumber(ARGV[2])
if redis.call('EXISTS', KEY_PLAYER .. player) == 0 then return nil end
local fields, levels = redis.call('HGETALL', KEY_GAUNTLET .. player), {}
for i = 1, #fields, 2 do
  local number = tonumber(fields[i])
  if number then levels[#levels + 1] = {number, string.match(fields[i + 1], '(%d+) (%d+) (%d+)')} end
end
table.sort(levels, function(a, b) return a[1] < b[1] end)
-- By hand, since cjson cannot write an empty list.
for i, level in ipairs(levels) do
  levels[i] = string.format('{"number":%d,"stars":%s,"best_ticks":%s,"best_score":%s}', unpack(level))
end
return string.format('{"coins":%d,"next":%d,"levels":[%s]}', math.max(progress.balance(player), 0),
  math.min(progress.next(player), last_level), table.concat(levels, ','))
