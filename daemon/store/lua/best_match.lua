-- uses: read_match
local id = redis.call('ZREVRANGE', KEY_TV, 0, 0)[1]
return {0, {id and read_match(id)}}
