-- uses: lobby_account_steps
-- uses: lobby_quotas
local NEIGHBOURS = 32 -- how many tickets are considered on each side of one's own

-- Those who could be paired with this ticket now, the closest in rating first and then the longest waiting.
local function find_rivals(ticket, takes_anyone)
  local key, rating, rivals = KEY_QUEUE .. ticket.queue, accounts.rating(me), {}
  local rank = redis.call('ZRANK', key, me)
  local near = redis.call('ZRANGE', key, math.max(rank - NEIGHBOURS, 0), rank + NEIGHBOURS, 'WITHSCORES')
  for i = 1, #near, 2 do
    local player, gap = near[i], math.abs(near[i + 1] - rating)
    local theirs = player ~= me and (takes_anyone or gap <= tickets.window(ticket))
      and accounts.is_present(player, tickets.FRESH_MS) and tickets.of(player)
    if theirs and theirs.queue == ticket.queue and (takes_anyone or gap <= tickets.window(theirs))
      and not rooms.of(player) then
      rivals[#rivals + 1] = {player = player, gap = gap, ticket = theirs}
    end
  end
  table.sort(rivals, function(a, b)
    if a.gap ~= b.gap then return a.gap < b.gap end
    return a.ticket.since_ms < b.ticket.since_ms
  end)
  return rivals
end

local function try_pairing()
  local ticket = tickets.of(me)
  if not ticket or ticket.benched or rooms.of(me) then return end
  local fills_up = ticket.filler and now_ms - ticket.since_ms >= request.fill_ms
  local rivals, cast = find_rivals(ticket, fills_up), {}
  if #rivals < ticket.seat_count - 1 and not fills_up then return end
  for i = 1, math.min(#rivals, ticket.seat_count - 1) do
    cast[i] = {player = rivals[i].player, fighter = rivals[i].ticket.fighter, ready = true}
  end
  cast[#cast + 1] = {player = me, fighter = ticket.fighter, ready = true}
  for i = #cast + 1, ticket.seat_count do cast[i] = {brain = ticket.filler} end
  local id, kind = request.random_id, ticket.ranked and 'ranked' or 'casual'
  rooms.open({id = id, watch = id, kind = kind, settings = ticket.settings, seats = cast,
    filler = ticket.filler})
end

function steps.enqueue()
  if seats.is_bound(me) then return 'already_seated' end
  if quotas.check_match() then return 'rate_limited' end
  local queue = (request.ranked and 'ranked:' or 'casual:') .. request.settings.mode
  local ticket = tickets.of(me)
  if not ticket or ticket.queue ~= queue then
    tickets.drop(me)
    rooms.leave(me)
    ticket = {queue = queue, ranked = request.ranked, settings = request.settings,
      seat_count = request.seat_count, filler = request.filler,
      since_ms = tickets.start_ms(me, request.ranked)}
    ticket.benched = tickets.penalty_left_ms(ticket) > 0 or nil
  end
  ticket.fighter = request.fighter
  accounts.set(me, 'ticket', cjson.encode(ticket), 'heard_ms', now_ms)
  tickets.keep(me, ticket)
  try_pairing()
end

function steps.dequeue()
  local room = rooms.of(me)
  if room and rooms.is_tentative(room) then rooms.remove(room, me) end
  tickets.drop(me)
end

-- The socket has answered a probe.
function steps.echo()
  keep_places()
  accounts.set(me, 'ping_ms', request.ping_ms)
  try_pairing()
end
