-- An account's one queue ticket: {queue, ranked, settings, seat_count, filler, fighter, since_ms,
-- full_at_ms, benched}. It counts while the player is in that queue's two sorted sets. A no-show's `since_ms`
-- is still to come: until then it is `benched`, in two sets of their own, where nobody counts or pairs it.
-- uses: lobby_accounts
local tickets = {
  FRESH_MS = 3000, -- a ticket whose socket has been silent for longer is not paired
  GRACE_MS = 20000, -- and after this long it is gone
  MAX_WINDOW = 3000,
  SWEEP = 100,
}

local function queue_of(ticket)
  return (ticket.benched and 'benched:' or '') .. ticket.queue
end

local function leave_queue(queue, player)
  redis.call('ZREM', KEY_QUEUE .. queue, player)
  redis.call('ZREM', KEY_QUEUE_HEARD .. queue, player)
end

function tickets.drop(player)
  local ticket = accounts.get_json(player, 'ticket')
  if ticket then leave_queue(queue_of(ticket), player) end
  accounts.clear(player, 'ticket')
end

function tickets.of(player)
  local ticket = accounts.get_json(player, 'ticket')
  if not ticket then return nil end
  local heard_ms = tonumber(redis.call('ZSCORE', KEY_QUEUE_HEARD .. queue_of(ticket), player))
  if heard_ms and (trust_lapses ~= '1' or now_ms - heard_ms <= tickets.GRACE_MS) then return ticket end
  tickets.drop(player)
  return nil
end

-- Keeps the ticket in its queue, and clears out some that nobody has kept.
function tickets.keep(player, ticket)
  if ticket.benched and tickets.penalty_left_ms(ticket) == 0 then
    leave_queue(queue_of(ticket), player)
    ticket.benched = nil
    accounts.set(player, 'ticket', cjson.encode(ticket))
  end
  local by_rating, by_time = KEY_QUEUE .. queue_of(ticket), KEY_QUEUE_HEARD .. queue_of(ticket)
  redis.call('ZADD', by_rating, accounts.rating(player), player)
  redis.call('ZADD', by_time, now_ms, player)
  for _, key in ipairs({by_rating, by_time}) do redis.call('PEXPIRE', key, 30 * tickets.GRACE_MS) end
  if trust_lapses ~= '1' then return end
  local until_ms = now_ms - tickets.GRACE_MS - 1
  for _, gone in ipairs(redis.call('ZRANGEBYSCORE', by_time, '-inf', until_ms, 'LIMIT', 0, tickets.SWEEP)) do
    leave_queue(queue_of(ticket), gone)
  end
end

-- Its pairing has found no place for a match. That is tried again with every echo.
function tickets.note_full_server(player)
  local ticket = tickets.of(player)
  if ticket then
    ticket.full_at_ms = now_ms
    accounts.set(player, 'ticket', cjson.encode(ticket))
  end
end

function tickets.waits_for_server(ticket)
  return now_ms - (ticket.full_at_ms or 0) <= tickets.FRESH_MS
end

-- When a wait in that queue would begin.
function tickets.start_ms(player, ranked)
  return math.max(ranked and tonumber(accounts.get(player, 'penalty_until_ms')) or 0, now_ms)
end

function tickets.penalty_left_ms(ticket)
  return math.max(ticket.since_ms - now_ms, 0)
end

function tickets.waited_ms(ticket)
  return math.max(now_ms - ticket.since_ms, 0)
end

-- How far from its own rating a ticket looks.
function tickets.window(ticket)
  local seconds = math.floor(tickets.waited_ms(ticket) / 1000)
  return math.min(ticket.ranked and 100 + 50 * seconds or 300 + 100 * seconds, tickets.MAX_WINDOW)
end

-- Its holder, and the others in its queue who can be paired.
function tickets.count(ticket)
  local fresh = redis.call('ZCOUNT', KEY_QUEUE_HEARD .. ticket.queue, now_ms - tickets.FRESH_MS, '+inf')
  return fresh + (ticket.benched and 1 or 0)
end
