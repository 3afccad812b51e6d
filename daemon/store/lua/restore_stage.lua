-- Copies in one key of the backup. No copy is made without its entry in the list, by which it is swept.
local id, name, life_ms, value = unpack(ARGV)
if redis.call('GET', KEY_RESTORE) ~= id then
  return redis.error_reply('a node or another restore has started since it began')
end
local key = KEY_STAGED .. id .. ':' .. name
redis.call('RESTORE', key, life_ms, value, 'REPLACE')
redis.call('RPUSH', KEY_STAGED_NAMES, key)
