-- A worker's regular call: renews its lease, takes its journal, and looks after the dead workers' matches.
-- The answer is {verdict, term, matches in its inbox, somebody is overdue, evicted, voided, its node's name
-- is taken, it has reported a match that is not its own}. A term lasts from a worker's first call until it is
-- evicted.
-- uses: orphans
-- uses: verdicts
local PLACED_A_CALL, PROGRESS_A_COMMAND = 200, 1000
local worker, connection, known_term, profile, adopts, entry, kept_entries, checkpoints, is_complete =
  unpack(ARGV, 1, 9)
local FIRST_PROGRESS = 10 -- from here on: pairs of a match and its "TICK VIEWERS"
local lease = KEY_LEASE .. worker

-- When nobody at all has called for a while, it is Redis that was away, and a lapse proves nothing.
local function feel_pulse()
  local last_ms, calm_until_ms = unpack(redis.call('HMGET', KEY_PULSE, 'at_ms', 'calm_until_ms'))
  if last_ms and now_ms - tonumber(last_ms) > leases.GAP_MS and redis.call('EXISTS', KEY_LEASES) == 1 then
    calm_until_ms = now_ms + leases.CALM_MS
  end
  redis.call('HSET', KEY_PULSE, 'at_ms', now_ms, 'calm_until_ms', calm_until_ms or 0)
  return now_ms >= (tonumber(calm_until_ms) or 0)
end

local function has_namesake()
  local own = cjson.decode(profile)
  for _, other in ipairs(placement.candidates()) do
    if other.profile.node == own.node and other.profile.home ~= own.home then return true end
  end
  return false
end

local function write_journal()
  for _, point in ipairs(checkpoints == '' and {} or cmsgpack.unpack(checkpoints)) do
    local id, slot, ticks, offset, bytes, proof = unpack(point)
    local own_slot, own_ticks = unpack(redis.call('HMGET', KEY_CHARTER .. id, 'slot', 'ticks'))
    if tonumber(own_slot) == slot and ticks > (tonumber(own_ticks) or 0)
      and redis.call('HGET', KEY_MATCH .. id, 'worker') == worker then
      redis.call('SETRANGE', KEY_LOG .. id, offset, bytes)
      redis.call('HSET', KEY_CHARTER .. id, 'ticks', ticks, 'proof', proof)
    end
  end
  if entry ~= '' then redis.call('RPUSH', KEY_JOURNAL .. worker, entry) end
  if kept_entries == '0' then
    redis.call('DEL', KEY_JOURNAL .. worker)
  else
    redis.call('LTRIM', KEY_JOURNAL .. worker, -tonumber(kept_entries), -1)
  end
end

-- Says whether one was not the worker's, as when Redis has lost writes and given a match out twice.
local function note_progress()
  local added = 0
  for first = FIRST_PROGRESS, #ARGV, PROGRESS_A_COMMAND do
    local last = math.min(first + PROGRESS_A_COMMAND - 1, #ARGV)
    added = added + redis.call('HSET', KEY_WORKER .. worker, unpack(ARGV, first, last))
  end
  return added > 0
end

-- Matches that the worker has been given and never heard of, because an answer was lost.
local function orphan_strays(awaited)
  if redis.call('HLEN', KEY_WORKER .. worker) == (#ARGV - FIRST_PROGRESS + 1) / 2 + awaited then return end
  local known, strays = {}, {}
  for i = FIRST_PROGRESS, #ARGV, 2 do known[ARGV[i]] = true end
  for _, id in ipairs(redis.call('HKEYS', KEY_WORKER .. worker)) do
    if not known[id] and redis.call('SISMEMBER', KEY_INBOX .. worker, id) == 0 then
      strays[#strays + 1] = id
    end
  end
  orphans.make(worker, strays)
end

local term, newest, steady_since_ms, old_profile, old_adopts = unpack(redis.call('HMGET', lease,
  'term', 'connection', 'steady_since_ms', 'profile', 'adopts'))
if term and not leases.admits(worker, connection) then return {verdicts.AGAIN} end
local is_calm = feel_pulse()
if not term or newest ~= connection
  or now_ms - tonumber(redis.call('ZSCORE', KEY_LEASES, worker)) > leases.GAP_MS then
  term, steady_since_ms = term or math.max(now_ms, known_term + 1), now_ms
  redis.call('HSET', lease, 'term', term, 'steady_since_ms', steady_since_ms)
end
local knows_term = tonumber(term) == tonumber(known_term)
adopts = knows_term and adopts or '0'
if newest ~= connection or old_profile ~= profile or old_adopts ~= adopts then
  redis.call('HSET', lease, 'connection', connection, 'profile', profile, 'adopts', adopts)
end
redis.call('ZADD', KEY_LEASES, now_ms, worker)
if knows_term then write_journal() end
local is_mistaken = knows_term and note_progress()
if knows_term and is_complete == '1' then orphan_strays(redis.call('SCARD', KEY_INBOX .. worker)) end

local may_judge = is_calm and now_ms - tonumber(steady_since_ms) >= leases.LIFE_MS
local overdue = redis.call('ZRANGEBYSCORE', KEY_LEASES, '-inf', now_ms - leases.FRESH_MS, 'WITHSCORES')
local evicted = {}
for i = 1, may_judge and #overdue or 0, 2 do
  if now_ms - tonumber(overdue[i + 1]) >= leases.LIFE_MS then
    orphans.evict(overdue[i])
    evicted[#evicted + 1] = overdue[i]
  end
end
local voided = orphans.place(PLACED_A_CALL, worker, may_judge)
return {verdicts.DONE, tonumber(term), redis.call('SCARD', KEY_INBOX .. worker), #overdue > 0 and 1 or 0,
  table.concat(evicted, ', '), voided, not knows_term and has_namesake() and 1 or 0,
  is_mistaken and 1 or 0}
