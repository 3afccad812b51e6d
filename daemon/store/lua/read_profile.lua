-- uses: read_match
-- uses: read_standing
-- uses: unix_time
local id = ARGV[1]
local standing = read_standing(id, unix_time_ms())
if not standing then return {} end
local created_ms, live_id = unpack(redis.call('HMGET', KEY_PLAYER .. id, 'created_ms', 'live'))
local live = live_id and read_match(live_id)

local ratings = {}
for i, point in ipairs(redis.call('LRANGE', KEY_RATINGS .. id, 0, -1)) do
  local at_ms, rating = string.match(point, '(%d+) (%S+)')
  ratings[i] = {tonumber(at_ms), tonumber(rating)}
end

local columns = {wins = 3, losses = 4, draws = 5}
local counts, records, by_subject = redis.call('HGETALL', KEY_RECORDS .. id), {}, {}
for i = 1, #counts, 2 do
  local outcome, subject, against, fighter = string.match(counts[i], '(%a+) ((%a+) (.+))')
  if not by_subject[subject] then
    by_subject[subject] = {fighter, against, 0, 0, 0}
    records[#records + 1] = by_subject[subject]
  end
  by_subject[subject][columns[outcome]] = tonumber(counts[i + 1])
end
local function played(record) return record[3] + record[4] + record[5] end
table.sort(records, function(a, b)
  if played(a) ~= played(b) then return played(a) > played(b) end
  return a[1] .. ' ' .. a[2] < b[1] .. ' ' .. b[2]
end)
return {standing, tonumber(created_ms) or 0, {live and live[2] == 'live' and live or nil}, ratings, records}
