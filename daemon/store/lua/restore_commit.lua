-- The instant at which the staged keys become the data. Gives '', or why not.
-- uses: restoring
local id, may_replace = ARGV[1], ARGV[2] == '1'
if redis.call('GET', KEY_RESTORE) ~= id then return 'a node or another restore has started since it began' end
local objection = restoring.objection(may_replace)
if objection then return objection end
redis.call('SET', KEY_SCHEMA, restoring.CLEARING)
return ''
