-- uses: read_match
local id = redis.call('GET', KEY_WATCH .. ARGV[1])
if not id then return {-1, {}} end
return {0, {read_match(id)}}
