-- Clears out dead entries as it meets them, a bounded number a call.
-- uses: read_match
-- uses: unlist
for _ = 1, 500 do
  local id = redis.call('ZREVRANGE', KEY_TV, 0, 0)[1]
  if not id then break end
  local match = read_match(id, ARGV[1])
  if match and match[2] == 'live' then return {0, {match}} end
  unlist(id)
end
return {0, {}}
