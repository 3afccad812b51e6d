-- uses: read_match
-- {the next cursor, matches} of a sorted set, from its highest score below the cursor.
local function read_page(key, cursor, limit)
  local below = cursor == '0' and '+inf' or '(' .. cursor
  local entries = redis.call('ZREVRANGEBYSCORE', key, below, '-inf', 'WITHSCORES', 'LIMIT', 0, limit + 1)
  local page = {}
  for i = 1, math.min(#entries, 2 * limit), 2 do
    page[#page + 1] = read_match(entries[i])
  end
  return {#entries > 2 * limit and tonumber(entries[2 * limit]) or 0, page}
end
