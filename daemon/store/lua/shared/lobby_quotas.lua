-- The limits by address. They hold only for a request that has an `address` and its `quotas`. Each check
-- gives the code of a refusal or nothing, and leaves the details in `excess`.
-- uses: lobby_request
local quotas = {
  HOUR_MS = 3600 * 1000,
  MAX_ADDRESSES = 100000, -- in one table; past it, those that owe least are forgotten
  RESERVED_MS = 10000, -- longer than any match takes to start
  STARTED_LIFE_MS = 6 * 3600 * 1000,
}

local function quota_of(name)
  local most = request.quotas and request.quotas[name] or 0
  return most > 0 and most or nil
end

-- An address's score is the time at which it will have its whole quota again.
local function quota_debt_ms(name)
  return math.max((tonumber(redis.call('ZSCORE', KEY_QUOTA .. name, request.address)) or 0) - now_ms, 0)
end

function quotas.check(name)
  local most = quota_of(name)
  local wait_ms = most and math.floor(quota_debt_ms(name) + quotas.HOUR_MS / most - quotas.HOUR_MS) or 0
  if wait_ms <= 0 then return nil end
  quotas.excess = {quota = name, wait_ms = wait_ms}
  return 'rate_limited'
end

function quotas.spend(name, count)
  local most, key = quota_of(name), KEY_QUOTA .. name
  if not most then return end
  local debt_ms = math.min(quota_debt_ms(name) + (count or 1) * quotas.HOUR_MS / most, quotas.HOUR_MS)
  redis.call('ZADD', key, now_ms + debt_ms, request.address)
  redis.call('ZREMRANGEBYSCORE', key, '-inf', now_ms)
  redis.call('ZREMRANGEBYRANK', key, 0, -quotas.MAX_ADDRESSES - 1)
  redis.call('PEXPIRE', key, quotas.HOUR_MS)
end

-- Looks at the matches only when the address seems to be at its limit.
local function has_too_many_live(most)
  local key = KEY_STARTED .. request.address
  if redis.call('ZCARD', key) < most then return false end
  local started = redis.call('ZRANGE', key, 0, -1, 'WITHSCORES')
  for at = 1, #started, 2 do
    local status = redis.call('HGET', KEY_MATCH .. started[at], 'status')
    local is_reserved = not status and now_ms - started[at + 1] < quotas.RESERVED_MS
    if status ~= 'live' and not is_reserved then redis.call('ZREM', key, started[at]) end
  end
  return redis.call('ZCARD', key) >= most
end

function quotas.check_match()
  local most = quota_of('live_matches')
  if not (most and has_too_many_live(most)) then return quotas.check('matches') end
  quotas.excess = {quota = 'live_matches'}
  return 'rate_limited'
end

local function note_started(id)
  if not quota_of('live_matches') then return end
  redis.call('ZADD', KEY_STARTED .. request.address, now_ms, id)
  redis.call('PEXPIRE', KEY_STARTED .. request.address, quotas.STARTED_LIFE_MS)
end

function quotas.spend_match(id)
  quotas.spend('matches')
  note_started(id)
end

-- A socket holds a place under its own name while its match starts, so many that ask at once cannot all pass.
local function reservation()
  return worker .. ' ' .. request.session
end

function entrances.reserve_match()
  return quotas.check_match() or quotas.spend_match(reservation())
end

-- With the `match`, unless it did not start.
function entrances.settle_match()
  if not request.address then return end
  redis.call('ZREM', KEY_STARTED .. request.address, reservation())
  if request.match then note_started(request.match) else quotas.spend('matches', -1) end
end
