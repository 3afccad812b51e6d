-- What a worker reports once it has tried to start a match. When one of these is refused, it stops the match.
-- uses: lobby_rooms
-- uses: lobby_seats
-- uses: lobby_tickets

-- A pairing waits these out. Any other, such as a fighter that has been removed, would come back every time.
local PASSING_TROUBLES = {server_full = true, server_stopping = true, store_unavailable = true}

function steps.may_play()
  if seats.is_bound(me) then return 'already_seated' end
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

-- With `seated`, or else with the `trouble` that kept the match from starting.
function entrances.launched()
  local room = rooms.find(request.room)
  if not (room and room.launch and room.launch.id == request.launch) then return 'cancelled' end
  if request.seated then
    seat_room(room, request.seated)
  elseif not (rooms.is_tentative(room) and PASSING_TROUBLES[request.trouble.code]) then
    for _, player in ipairs(rooms.members(room)) do
      tickets.drop(player)
      accounts.set(player, 'trouble', cjson.encode(request.trouble))
    end
  end
  rooms.clear_ready_marks(room)
  rooms.cancel_launch(room)
end
