-- Shows a live match on the live list, the TV and its players' accounts.
-- uses: facts
-- uses: nudge
-- uses: seat_accounts
local STAKE_LIFE_MS = 3600000 -- longer than any level, with all its pauses

-- People against people first, and then the higher mean rating, or the later level.
local function appeal(facts)
  if facts.paused then return -1 end
  local by_kind = {ranked = 4, casual = 3, ['local'] = 2, bot = 1}
  local total, rated, people = 0, 0, 0
  for _, seat in ipairs(facts.seats) do
    if seat.rating and not seat.out then total, rated = total + seat.rating, rated + 1 end
    if (seat.brain or '') == '' and not seat.out then people = people + 1 end
  end
  local tier = by_kind[facts.kind] or 0
  if people < 2 then tier = math.min(tier, people) end
  return tier * 100000 + (facts.level and facts.level.number or total / math.max(rated, 1))
end

-- A player who is out is free to play elsewhere.
local function free_player(id, key, player)
  local seat = redis.call('HGET', key, 'seat')
  if redis.call('HGET', key, 'live') == id then redis.call('HDEL', key, 'live') end
  if seat and cjson.decode(seat).match == id then
    redis.call('HDEL', key, 'seat')
    nudge(player)
  end
end

-- Until the result, the level holds the whole purse; or once its player is out, what it will cost them.
local function note_stake(id, seat)
  local stake = seat.out and math.max(seat.spent - seat.earned, 0) or 'all'
  redis.call('HSET', KEY_STAKES .. seat.player, id, stake)
  redis.call('PEXPIRE', KEY_STAKES .. seat.player, STAKE_LIFE_MS)
end

local function list_match(id, facts_text)
  local facts = read_facts(facts_text)
  if facts.listed then
    redis.call('ZADD', KEY_LIVE, 'NX', redis.call('INCR', KEY_SERIAL), id)
    redis.call('ZADD', KEY_TV, appeal(facts), id)
  end
  for _, seat in ipairs(facts.seats) do
    local key = account_of(seat)
    if key and counts_as_progress(facts) then note_stake(id, seat) end
    if key and seat.out then
      free_player(id, key, seat.player)
    elseif key and facts.listed then
      redis.call('HSET', key, 'live', id)
    end
  end
end
