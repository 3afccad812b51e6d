-- What a worker reports once it has tried to start a match. When one of these is refused, it stops the match.
-- uses: lobby_levels
-- uses: lobby_quotas
-- uses: lobby_rooms
-- uses: lobby_seats
-- uses: lobby_tickets

-- A pairing waits these out. Any other, such as a fighter that has been removed, would come back every time.
local PASSING_TROUBLES = {server_full = true, server_stopping = true, store_unavailable = true}

-- For the gauntlet, it grants a `level` and a `purse`.
function steps.may_play()
  if seats.is_bound(me) then return 'already_seated' end
  if request.settings.mode ~= 'gauntlet' then return nil end
  -- The level under way may be the clear that opens this one, so only one further off is refused at once.
  local asked = request.settings.level
  if not levels.is_open(me, asked) and not levels.is_open(me, asked - 1) then return 'level_locked' end
  grant.purse = levels.purse(me)
  if not grant.purse then return 'level_unsettled' end
  local refusal = levels.choose(me, request.settings)
  grant.level = request.settings.level
  return refusal
end

function steps.play()
  if seats.is_bound(me) then return 'already_seated' end
  seats.take(me, request.seated)
end

local function seat_room(room, seated)
  room.cast = {}
  for number, seat in ipairs(room.seats) do room.cast[number] = seat.player or false end
  for _, ticket in ipairs(seated.tickets) do
    local player = room.cast[ticket.seat + 1]
    tickets.drop(player)
    seats.take(player, {match = seated.match, socket = seated.socket, kind = seated.kind, tickets = {ticket}})
  end
  room.match, room.playing, room.started_ms, room.matches = seated.match, true, now_ms, room.matches + 1
end

-- With `seated`, or else with the `trouble` that kept the match from starting, and any `lost_fighter`.
function entrances.launched()
  local room = rooms.find(request.room)
  if not (room and room.launch and room.launch.id == request.launch) then return 'cancelled' end
  if request.seated then
    seat_room(room, request.seated)
    quotas.spend_match(request.seated.match)
  elseif not (rooms.is_tentative(room) and PASSING_TROUBLES[request.trouble.code]) then
    for _, player in ipairs(rooms.members(room)) do
      local lost = rooms.is_tentative(room) and request.lost_fighter
      if not lost or rooms.seat_of(room, player).fighter == lost then
        tickets.drop(player)
        accounts.set(player, 'trouble', cjson.encode(request.trouble))
      end
    end
  elseif request.trouble.code == 'server_full' then
    for _, player in ipairs(rooms.members(room)) do tickets.note_full_server(player) end
  end
  rooms.clear_ready_marks(room)
  rooms.cancel_launch(room)
end
