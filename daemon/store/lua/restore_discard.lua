-- Deletes a page of staged keys, unless a restore can still use them. Gives the next cursor.
-- uses: restoring
local id, cursor = ARGV[1], ARGV[2]
if redis.call('GET', KEY_RESTORE) ~= id or restoring.is_committed(redis.call('GET', KEY_SCHEMA)) then
  return {'0'}
end
local page = redis.call('SCAN', cursor, 'MATCH', KEY_STAGED .. '*', 'COUNT', restoring.KEYS_A_CALL)
for _, key in ipairs(page[2]) do redis.call('UNLINK', key) end
return {page[1]}
