-- Deletes a page of our keys, and gives the next cursor.
local page = redis.call('SCAN', ARGV[1], 'MATCH', KEY_ANY, 'COUNT', 500)
for _, key in ipairs(page[2]) do
  if key ~= KEY_SCHEMA then redis.call('UNLINK', key) end
end
return {page[1]}
