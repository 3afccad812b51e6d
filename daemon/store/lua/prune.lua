-- Removes one batch of what retention no longer keeps, and says whether there may be more.
-- uses: facts
-- uses: restoring
-- uses: unix_time
local BATCH = 100
local replay_age_ms, kept_exhibitions = tonumber(ARGV[1]), tonumber(ARGV[2])
local result_age_ms, guest_result_age_ms = tonumber(ARGV[3]), tonumber(ARGV[4])
local has_more = restoring.sweep()

local function drop_replay(id)
  redis.call('DEL', KEY_REPLAY .. id)
  redis.call('ZREM', KEY_KEPT_REPLAYS, id)
end

-- What it did to ratings, records and progress stays.
local function drop_match(id)
  for _, seat in ipairs(read_facts(redis.call('HGET', KEY_MATCH .. id, 'facts') or '{}').seats) do
    if seat.player then redis.call('ZREM', KEY_HISTORY .. seat.player, id) end
  end
  redis.call('DEL', KEY_MATCH .. id)
  drop_replay(id)
end

local function drop_oldest(shelf, count, drop)
  if count <= 0 then return end
  has_more = has_more or count > BATCH
  for _, id in ipairs(redis.call('ZRANGE', shelf, 0, math.min(count, BATCH) - 1)) do
    drop(id)
    redis.call('ZREM', shelf, id)
  end
end

local function drop_older(shelf, age_ms, drop)
  if age_ms == 0 then return end
  drop_oldest(shelf, redis.call('ZCOUNT', shelf, '-inf', unix_time_ms() - age_ms), drop)
end

drop_older(KEY_KEPT_REPLAYS, replay_age_ms, drop_replay)
drop_older(KEY_RESULTS, result_age_ms, drop_match)
drop_older(KEY_GUEST_RESULTS, result_age_ms, drop_match)
drop_older(KEY_GUEST_RESULTS, guest_result_age_ms, drop_match)
drop_oldest(KEY_EXHIBITIONS, redis.call('ZCARD', KEY_EXHIBITIONS) - kept_exhibitions, drop_match)
return has_more and 1 or 0
