-- uses: facts
local worker, lease_ms, id, tick, facts_text, socket, listed = unpack(ARGV)
if redis.call('HEXISTS', KEY_MATCH .. id, 'stored') == 1 then return 0 end
local facts = read_facts(facts_text)

-- People before bots, and then the higher mean rating.
local function appeal()
  local by_kind = {ranked = 4, casual = 3, ['local'] = 2, bot = 1}
  local total, rated = 0, 0
  for _, seat in ipairs(facts.seats) do
    if seat.rating then total, rated = total + seat.rating, rated + 1 end
  end
  return (by_kind[facts.kind] or 0) * 100000 + total / math.max(rated, 1)
end

redis.call('HSET', KEY_MATCH .. id, 'status', 'live', 'tick', tick, 'facts', facts_text,
  'socket', socket, 'worker', worker)
redis.call('HSET', KEY_WORKER .. worker, id, tick .. ' 0')
redis.call('PEXPIRE', KEY_WORKER .. worker, lease_ms)
if listed == '1' then
  redis.call('ZADD', KEY_LIVE, 'NX', redis.call('INCR', KEY_SERIAL), id)
  redis.call('ZADD', KEY_TV, appeal(), id)
  for _, seat in ipairs(facts.seats) do
    local key = account_of(seat)
    if key then redis.call('HSET', key, 'live', id) end
  end
end
return 1
