-- Clears out dead entries as it meets them, a bounded number a call.
-- uses: read_match
-- uses: unlist
local trust_lapses, cursor, limit = ARGV[1], tonumber(ARGV[2]), tonumber(ARGV[3])
local most = limit + 500
local entries = redis.call('ZREVRANGEBYSCORE', KEY_LIVE, cursor == 0 and '+inf' or '(' .. ARGV[2],
  '-inf', 'WITHSCORES', 'LIMIT', 0, most)
local page = {}
for i = 1, #entries, 2 do
  local match = read_match(entries[i], trust_lapses)
  if not match or match[2] ~= 'live' then
    unlist(entries[i])
  elseif #page == limit then
    return {cursor, page}
  else
    page[#page + 1] = match
  end
  cursor = tonumber(entries[i + 1])
end
return {#entries == 2 * most and cursor or 0, page}
