-- Begins a restore, in place of any other that has not committed. Gives '', or why not.
-- uses: restoring
local id, may_replace = ARGV[1], ARGV[2] == '1'
local objection = restoring.objection(may_replace)
if objection then return objection end
-- With the commands that the exchange needs, so that a user who lacks one is refused while nothing is lost.
redis.call('UNLINK', KEY_RESTORE)
redis.call('SET', KEY_RESTORE, id)
redis.call('RENAME', KEY_RESTORE, KEY_RESTORE)
return ''
