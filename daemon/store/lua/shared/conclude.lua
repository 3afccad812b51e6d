-- The one place where a match gets its outcome.
-- uses: custody
-- uses: facts
-- uses: no_show
-- uses: nudge
-- uses: outcome
-- uses: rate
-- uses: settle
-- uses: unix_time
local KEPT_HISTORY = 1000

local function faces_people(facts, seat)
  for _, other in ipairs(facts.seats) do
    if other ~= seat and other.player and not (seat.team and seat.team == other.team) then return true end
  end
  return false
end

local function add_to_profile(id, facts, number)
  local seat = facts.seats[number]
  if not facts.level then
    local subject = (faces_people(facts, seat) and ' people ' or ' bots ') .. seat.fighter
    redis.call('HINCRBY', KEY_RECORDS .. seat.player, outcome_of(facts, number) .. subject, 1)
  end
  if facts.listed then
    redis.call('ZADD', KEY_HISTORY .. seat.player, redis.call('INCR', KEY_SERIAL), id)
    redis.call('ZREMRANGEBYRANK', KEY_HISTORY .. seat.player, 0, -KEPT_HISTORY - 1)
  end
end

-- Of one player, or with none, of all people.
local function count_seats(facts, player)
  local count = 0
  for _, seat in ipairs(facts.seats) do
    count = count + (seat.player and seat.player == (player or seat.player) and 1 or 0)
  end
  return count
end

-- Where retention will find it.
local function shelve(id, facts, ended_ms)
  if facts.kind == 'exhibition' then
    redis.call('ZADD', KEY_EXHIBITIONS, ended_ms, id)
  else
    redis.call('ZADD', KEY_KEPT_REPLAYS, ended_ms, id)
    redis.call('ZADD', count_seats(facts) > 0 and KEY_RESULTS or KEY_GUEST_RESULTS, ended_ms, id)
  end
end

-- `replay` is empty for a match that no worker could bring to an end.
local function conclude(id, status, tick, facts_text, replay)
  local facts, ended_ms = read_facts(facts_text), unix_time_ms()
  redis.call('HSET', KEY_MATCH .. id, 'status', status, 'tick', tick, 'facts', facts_text, 'stored', 1)
  if replay ~= '' then redis.call('SET', KEY_REPLAY .. id, replay) end
  custody.release(id)
  redis.call('HDEL', KEY_MATCH .. id, 'socket')
  redis.call('DEL', KEY_CHARTER .. id, KEY_LOG .. id)
  shelve(id, facts, ended_ms)
  redis.call('ZREM', KEY_LIVE, id)
  redis.call('ZREM', KEY_TV, id)

  for number, seat in ipairs(facts.seats) do
    local key = account_of(seat)
    if key and tonumber(tick) > 0 then redis.call('PERSIST', key) end
    if key and redis.call('HGET', key, 'live') == id then redis.call('HDEL', key, 'live') end
    if key and counts_as_progress(facts) then settle(id, seat, facts.level) end
    if key and seat.no_show and facts.kind == 'ranked' then penalise_no_show(key, ended_ms) end
    if key then nudge(seat.player) end
    -- Between friends at one screen, a result is not the account's own.
    if key and (status == 'finished' or seat.left) and facts.kind ~= 'local'
      and count_seats(facts, seat.player) == 1 then
      add_to_profile(id, facts, number)
    end
  end
  if status == 'finished' and facts.kind == 'ranked' and count_seats(facts) == #facts.seats then
    redis.call('HSET', KEY_MATCH .. id, 'ratings', cjson.encode(rate(facts, ended_ms)))
  end
end
