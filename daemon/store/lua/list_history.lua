-- uses: read_page
if redis.call('EXISTS', KEY_PLAYER .. ARGV[1]) == 0 then return {-1, {}} end
return read_page(KEY_HISTORY .. ARGV[1], ARGV[2], tonumber(ARGV[3]))
