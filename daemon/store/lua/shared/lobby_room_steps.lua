-- uses: lobby_quotas
-- uses: lobby_rooms
-- uses: lobby_seats
-- uses: lobby_tickets
local DOUBLE_CLICK_MS = 2000 -- the countdown: no match can have a result sooner
local REMOVAL_MS = 600000 -- how long a member whom the host has removed is kept out
local KEPT_REMOVALS = 32

local function move_to(room)
  tickets.drop(me)
  rooms.leave(me)
  accounts.set(me, 'room', room.id, 'heard_ms', now_ms)
  rooms.mark_changed(room)
end

local function has_place(room, spectate)
  if spectate then return #room.spectators < request.max_spectators end
  return rooms.free_seat(room) ~= nil
end

local function take_place(room, spectate)
  if spectate then
    room.spectators[#room.spectators + 1] = me
  else
    local seat = rooms.free_seat(room)
    seat.player, seat.fighter = me, request.fighter
  end
end

function steps.open_room()
  if seats.is_bound(me) then return 'already_seated' end
  local refusal = levels.choose(me, request.settings)
  if refusal then return refusal end
  -- A room that nobody else has used keeps its code, so a double click makes one room.
  local old = rooms.of(me)
  local is_unused = old and old.kind == 'room' and old.opener == me and not old.visited and old.matches == 0
  if not is_unused and redis.call('EXISTS', KEY_ROOM .. request.code) == 1 then return 'id_in_use' end
  local room = {id = request.code, watch = request.random_id, kind = 'room', host = me, opener = me,
    settings = request.settings, seats = {{player = me, fighter = request.fighter}}}
  for number = 2, request.seat_count do room.seats[number] = {} end
  if is_unused then
    room.id, room.watch = old.id, old.watch
  elseif quotas.check('rooms') then
    return 'rate_limited'
  else
    quotas.spend('rooms')
    move_to(room)
  end
  rooms.open(room)
end

local function is_kept_out(room)
  for _, removal in ipairs(room.removals or {}) do
    if removal.player == me and now_ms - removal.at_ms < REMOVAL_MS then return true end
  end
  return false
end

function steps.join_room()
  local room = rooms.find(request.code)
  if room and rooms.of(me) == room then return nil end
  if quotas.check('guesses') then return 'rate_limited' end
  if not room then
    quotas.spend('guesses')
    return 'unknown_room'
  end
  if seats.is_bound(me) then return 'already_seated' end
  if is_kept_out(room) then return 'removed' end
  if not has_place(room, request.spectate) then return 'room_full' end
  move_to(room)
  take_place(room, request.spectate)
  room.visited = true
end

function steps.leave_room()
  local room = rooms.of(me)
  if room and not rooms.is_tentative(room) then rooms.remove(room, me) end
end

local function own_room()
  local room = rooms.of(me)
  return room and not rooms.is_tentative(room) and room or nil
end

function steps.remove_member()
  local room, member = own_room(), request.member
  if not room then return 'not_in_room' end
  if room.host ~= me then return 'not_host' end
  if member == me or not rooms.has_member(room, member) then return 'unknown_member' end
  room.removals = room.removals or {}
  table.insert(room.removals, 1, {player = member, at_ms = now_ms})
  room.removals[KEPT_REMOVALS + 1] = nil
  accounts.set(member, 'trouble', cjson.encode({code = 'removed'}))
  rooms.remove(room, member)
end

-- The room's seats as the request lists them, or nil if that would take a person's.
local function arrange_as_asked(room)
  local arranged = {}
  for number = 1, math.max(#request.seats, #room.seats) do
    local seat, wanted = room.seats[number] or {}, request.seats[number]
    local is_bot = wanted and wanted.brain ~= ''
    if seat.player and (is_bot or not wanted) then return nil end
    if is_bot then
      local wins = seat.brain == wanted.brain and seat.wins or 0
      seat = {brain = wanted.brain, fighter = wanted.fighter, wins = wins}
    elseif seat.brain then
      seat = {}
    end
    if wanted then arranged[number] = seat end
  end
  return arranged
end

-- The room's seats at another count, or nil if its people do not fit. Empty seats go first, and then bots.
local function arrange_to_fit(room, count)
  local arranged = {}
  for number = 1, math.max(count, #room.seats) do arranged[number] = room.seats[number] or {} end
  for _, spares_bots in ipairs({true, false}) do
    for number = #arranged, 1, -1 do
      local seat = arranged[number]
      if #arranged > count and not seat.player and not (spares_bots and seat.brain) then
        table.remove(arranged, number)
      end
    end
  end
  return #arranged == count and arranged or nil
end

function steps.set_room()
  local room = own_room()
  if not room then return 'not_in_room' end
  if room.host ~= me then return 'not_host' end
  local refusal = levels.choose(me, request.settings)
  if refusal then return refusal end
  local arranged
  if #request.seats > 0 then
    arranged = arrange_as_asked(room)
  else
    local keeps_mode = request.settings.mode == room.settings.mode
    arranged = arrange_to_fit(room, keeps_mode and #room.seats or request.seat_count)
  end
  if not arranged then return 'seat_taken' end
  room.seats, room.settings = arranged, request.settings
  rooms.clear_ready_marks(room)
  rooms.cancel_launch(room)
end

function steps.choose()
  local room = own_room()
  if not room then return 'not_in_room' end
  if request.spectate ~= (rooms.seat_of(room, me) == nil) then
    if room.kind ~= 'room' then return 'not_private' end
    if seats.is_bound(me) then return 'already_seated' end
    if not has_place(room, request.spectate) then return 'room_full' end
    rooms.unplace(room, me)
    take_place(room, request.spectate)
  end
  local seat = rooms.seat_of(room, me)
  if not seat or (room.playing and now_ms - room.started_ms < DOUBLE_CLICK_MS) then return nil end
  if request.ready and not rooms.allows_rematch(room) then return 'no_rematch' end
  if request.ready and quotas.check_match() then return 'rate_limited' end
  if seat.fighter ~= request.fighter or (seat.ready or false) ~= request.ready then
    seat.fighter, seat.ready = request.fighter, request.ready
    rooms.cancel_launch(room)
  end
  accounts.set(me, 'heard_ms', now_ms)
end
