-- uses: read_standing
-- uses: unix_time
local first, limit, now_ms = tonumber(ARGV[1]), tonumber(ARGV[2]), unix_time_ms()
local total, page = redis.call('ZCARD', KEY_LEADERBOARD), {}
if first < total then
  for _, id in ipairs(redis.call('ZREVRANGE', KEY_LEADERBOARD, first, first + limit - 1)) do
    page[#page + 1] = read_standing(id, now_ms)
  end
end
return {total, page}
