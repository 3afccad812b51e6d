-- uses: read_match
local trust_lapses, player, cursor, limit = ARGV[1], ARGV[2], ARGV[3], tonumber(ARGV[4])
if redis.call('EXISTS', KEY_PLAYER .. player) == 0 then return {-1, {}} end
local below = cursor == '0' and '+inf' or '(' .. cursor
local entries = redis.call('ZREVRANGEBYSCORE', KEY_HISTORY .. player, below, '-inf',
  'WITHSCORES', 'LIMIT', 0, limit + 1)
local page = {}
for i = 1, math.min(#entries, 2 * limit), 2 do
  page[#page + 1] = read_match(entries[i], trust_lapses)
end
return {#entries > 2 * limit and tonumber(entries[2 * limit]) or 0, page}
