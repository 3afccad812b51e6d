-- The penalty for keeping a ranked match from starting: for a time, the account is not paired in ranked.
local FIRST_PENALTY_MS, MAX_PENALTY_MS = 60000, 30 * 60000
local PARDON_MS = 3600 * 1000 -- this long after a penalty has ended, the next is a first one again

local function penalise_no_show(key, now_ms)
  local last_ms, until_ms = unpack(redis.call('HMGET', key, 'penalty_ms', 'penalty_until_ms'))
  local is_repeat = last_ms and now_ms < until_ms + PARDON_MS
  local penalty_ms = is_repeat and math.min(2 * last_ms, MAX_PENALTY_MS) or FIRST_PENALTY_MS
  redis.call('HSET', key, 'penalty_ms', penalty_ms, 'penalty_until_ms', now_ms + penalty_ms)
end
