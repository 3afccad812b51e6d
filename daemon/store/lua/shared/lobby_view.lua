-- All that a player's socket shows, under the names that the wire messages have.
-- uses: lobby_rooms
-- uses: lobby_seats
-- uses: lobby_tickets

local function view_of_seat(seat)
  local player = seat.player
  local shown = {taken = (player or seat.brain) ~= nil, fighter = seat.fighter, brain = seat.brain,
    player = player, ready = seat.ready or seat.brain ~= nil, wins = seat.wins}
  if player then
    shown.name, shown.rating = accounts.get(player, 'name'), accounts.rating(player)
    shown.ping_ms = tonumber(accounts.get(player, 'ping_ms'))
    shown.away = not accounts.is_present(player, rooms.AWAY_MS)
  end
  return shown
end

local function view_of_room(room, player)
  local _, own = rooms.seat_of(room, player)
  local shown = {code = room.kind == 'room' and room.id or '', seat = (own or 0) - 1, seats = {},
    kind = room.kind, settings = room.settings, host = room.host, spectators = {}, watch = room.watch,
    match = room.match, playing = room.playing, no_rematch = not rooms.allows_rematch(room)}
  for number, seat in ipairs(room.seats) do shown.seats[number] = view_of_seat(seat) end
  for number, spectator in ipairs(room.spectators) do
    shown.spectators[number] = {player = spectator, name = accounts.get(spectator, 'name')}
  end
  return shown
end

local function view_of(player)
  if not accounts.exists(player) then return {} end
  local ticket, room = tickets.of(player), rooms.of(player)
  local trouble = accounts.get_json(player, 'trouble')
  if trouble then accounts.clear(player, 'trouble') end
  return {
    account = {player = player, name = accounts.get(player, 'name'), rating = accounts.rating(player),
      recoverable = accounts.get(player, 'recovery') ~= false},
    queued = ticket and {waiting = true, ranked = ticket.ranked, mode = ticket.settings.mode,
      waited_ms = tickets.waited_ms(ticket), window = tickets.window(ticket),
      players = tickets.count(ticket), server_full = tickets.waits_for_server(ticket),
      penalty_ms = tickets.penalty_left_ms(ticket)},
    room = room and not rooms.is_tentative(room) and view_of_room(room, player) or nil,
    seated = seats.of(player),
    trouble = trouble,
  }
end
