-- By Redis's clock, which is the one that all nodes share.
local function unix_time_ms()
  local time = redis.call('TIME')
  return time[1] * 1000 + math.floor(time[2] / 1000)
end
