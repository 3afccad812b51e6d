-- Keeps every node out of a Redis until a restore has finished. Gives '', or why not. The mark comes as a
-- DUMP, so a Redis that is too old to read the backup's values fails here, before anything is deleted.
-- uses: leases
-- uses: unix_time
local mark, may_replace = ARGV[1], ARGV[2] == '1'
if redis.call('ZCOUNT', KEY_LEASES, unix_time_ms() - leases.LIFE_MS, '+inf') > 0 then
  return 'nodes are using it; stop them all first'
end
if not may_replace and (redis.call('GET', KEY_SCHEMA) or 'restoring') ~= 'restoring' then
  return 'it has Arena data already; back that up, and pass --replace to delete it'
end
redis.call('RESTORE', KEY_SCHEMA, 0, mark, 'REPLACE')
return ''
