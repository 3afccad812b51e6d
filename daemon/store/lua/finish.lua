-- uses: facts
-- uses: nudge
-- uses: outcome
-- uses: rate
-- uses: settle
-- uses: unix_time
-- uses: unlist
local KEPT_HISTORY = 1000
local id, status, tick, facts_text, replay = unpack(ARGV)
local stored, worker = unpack(redis.call('HMGET', KEY_MATCH .. id, 'stored', 'worker'))
if stored then return 0 end
local facts, now_ms = read_facts(facts_text), unix_time_ms()

local people = 0
for _, seat in ipairs(facts.seats) do people = people + (seat.player and 1 or 0) end

local function faces_people(seat)
  for _, other in ipairs(facts.seats) do
    if other ~= seat and other.player and not (seat.team and seat.team == other.team) then return true end
  end
  return false
end

local function add_to_profile(seat, number)
  if not facts.level then
    local subject = (faces_people(seat) and ' people ' or ' bots ') .. seat.fighter
    redis.call('HINCRBY', KEY_RECORDS .. seat.player, outcome_of(facts, number) .. subject, 1)
  end
  if facts.listed then
    redis.call('ZADD', KEY_HISTORY .. seat.player, redis.call('INCR', KEY_SERIAL), id)
    redis.call('ZREMRANGEBYRANK', KEY_HISTORY .. seat.player, 0, -KEPT_HISTORY - 1)
  end
end

local function seats_of(player)
  local count = 0
  for _, seat in ipairs(facts.seats) do count = count + (seat.player == player and 1 or 0) end
  return count
end

redis.call('SET', KEY_REPLAY .. id, replay)
redis.call('HSET', KEY_MATCH .. id, 'status', status, 'tick', tick, 'facts', facts_text, 'stored', 1)
redis.call('HDEL', KEY_MATCH .. id, 'socket', 'worker')
redis.call('ZADD', facts.kind == 'exhibition' and KEY_EXHIBITIONS or KEY_KEPT_REPLAYS, now_ms, id)
unlist(id)
if worker then redis.call('HDEL', KEY_WORKER .. worker, id) end

for number, seat in ipairs(facts.seats) do
  local key = account_of(seat)
  if key and tonumber(tick) > 0 then redis.call('PERSIST', key) end
  if key and redis.call('HGET', key, 'live') == id then redis.call('HDEL', key, 'live') end
  if key and counts_as_progress(facts) then settle(id, seat, facts.level) end
  if key then nudge(seat.player) end
  -- Between friends at one screen, a result is not the account's own.
  if key and (status == 'finished' or seat.left) and facts.kind ~= 'local' and seats_of(seat.player) == 1 then
    add_to_profile(seat, number)
  end
end
if status == 'finished' and facts.kind == 'ranked' and people == #facts.seats then
  redis.call('HSET', KEY_MATCH .. id, 'ratings', cjson.encode(rate(facts, now_ms)))
end
return 1
