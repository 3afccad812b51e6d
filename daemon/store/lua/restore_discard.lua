-- Deletes a page of staged keys, unless a restore can still use them. Gives the cursor '0' after the last.
-- uses: restoring
local id = ARGV[1]
local has_more = redis.call('GET', KEY_RESTORE) == id and restoring.discard()
return {has_more and '1' or '0'}
