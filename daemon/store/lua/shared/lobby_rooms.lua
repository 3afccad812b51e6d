-- A room is one JSON value:
--   id, kind, watch, host, settings   a private room's id is its code, and a pairing's is its watch id
--   seats        a list of {player or brain or neither, fighter, ready, wins}
--   filler       in a pairing for a brawl: the brain for a seat that has no person
--   spectators   a list of players
--   removals     a list of {player, at_ms}, the newest first: those whom a host has removed
--   matches      how many it has started
--   match, playing, started_ms, cast   its newest match, and who had each seat of that
--   launch       {id, at_ms}, while a worker starts the next
-- uses: facts
-- uses: lobby_accounts
-- uses: lobby_levels
-- uses: outcome
local rooms = {
  LIFE_MS = 600000, -- of the keys, unless a member renews them
  AWAY_MS = 10000, -- a member who has been silent for longer shows as away
  GRACE_MS = 30000, -- and after this long has left
  HOST_GRACE_MS = 300000, -- a host on a phone leaves the page to send the link
  LAUNCH_MS = 5000, -- after this long, the worker that was starting a match is taken for dead
  RANKED_MATCHES = 3,
}
local loaded_rooms, changed_rooms = {}, {}

function rooms.members(room)
  local members = {}
  for _, seat in ipairs(room.seats) do members[#members + 1] = seat.player end
  for _, player in ipairs(room.spectators) do members[#members + 1] = player end
  return members
end

-- The player's seat and its number, from 1.
function rooms.seat_of(room, player)
  for number, seat in ipairs(room.seats) do
    if seat.player == player then return seat, number end
  end
  return nil
end

function rooms.spectator_number(room, player)
  for number, spectator in ipairs(room.spectators) do
    if spectator == player then return number end
  end
  return nil
end

function rooms.has_member(room, player)
  return (rooms.seat_of(room, player) or rooms.spectator_number(room, player)) ~= nil
end

function rooms.free_seat(room)
  for _, seat in ipairs(room.seats) do
    if not seat.player and not seat.brain then return seat end
  end
  return nil
end

-- A pairing is not shown until its first match exists. Its players keep their tickets until then, so if it
-- falls through they are simply still waiting.
function rooms.is_tentative(room)
  return room.kind ~= 'room' and room.matches == 0
end

function rooms.allows_rematch(room)
  if room.kind == 'room' then return true end
  return not rooms.free_seat(room) and (room.kind ~= 'ranked' or room.matches < rooms.RANKED_MATCHES)
end

function rooms.mark_changed(room)
  changed_rooms[room.id] = room
end

function rooms.renew(room)
  redis.call('PEXPIRE', KEY_ROOM .. room.id, rooms.LIFE_MS)
  redis.call('PEXPIRE', KEY_WATCH .. room.watch, rooms.LIFE_MS)
end

function rooms.save_changes()
  for id, room in pairs(changed_rooms) do
    if room.closed then
      redis.call('DEL', KEY_ROOM .. id, KEY_WATCH .. room.watch)
    else
      redis.call('SET', KEY_ROOM .. id, cjson.encode(room), 'PX', rooms.LIFE_MS)
      redis.call('SET', KEY_WATCH .. room.watch, room.match or '', 'PX', rooms.LIFE_MS)
    end
    for _, player in ipairs(rooms.members(room)) do accounts.tell(player) end
  end
end

-- Takes {id, kind, watch, host, settings, seats, filler}.
function rooms.open(room)
  room.spectators, room.matches = {}, 0
  loaded_rooms[room.id] = room
  for _, player in ipairs(rooms.members(room)) do accounts.set(player, 'room', room.id) end
  rooms.mark_changed(room)
end

-- For any change to what the next match would be.
function rooms.cancel_launch(room)
  room.launch = nil
  room.closed = room.closed or rooms.is_tentative(room)
  rooms.mark_changed(room)
end

function rooms.clear_ready_marks(room)
  for _, seat in ipairs(room.seats) do seat.ready = nil end
  rooms.mark_changed(room)
end

-- Takes the player out of their seat, or from among the spectators.
function rooms.unplace(room, player)
  local _, number = rooms.seat_of(room, player)
  if number then
    room.seats[number] = {brain = room.filler}
    rooms.cancel_launch(room)
  else
    table.remove(room.spectators, rooms.spectator_number(room, player))
    rooms.mark_changed(room)
  end
end

function rooms.remove(room, player)
  rooms.unplace(room, player)
  if accounts.get(player, 'room') == room.id then accounts.clear(player, 'room') end
  local heir = rooms.members(room)[1]
  if room.host == player then
    room.host = heir
    if heir and levels.choose(heir, room.settings) then room.settings.level = levels.next(heir) end
  end
  room.closed = room.closed or not heir
  accounts.tell(player)
end

local function count_wins(room, facts)
  for number, player in ipairs(room.cast) do
    local seat = player and rooms.seat_of(room, player) or room.seats[number]
    local is_same = seat and (seat.player or false) == player and (player or seat.brain)
    if is_same and facts.seats[number] and outcome_of(facts, number) == 'wins' then
      seat.wins = (seat.wins or 0) + 1
    end
  end
end

local function move_on(room, level)
  local following = level.number + 1
  if level.cleared and room.settings.level == level.number and levels.is_open(room.host, following) then
    room.settings.level = following
  end
end

local function note_result(room)
  local match = read_match(room.match)
  if match and match[2] == 'live' then return end
  local facts = match and match[2] == 'finished' and read_facts(match[4])
  if facts and facts.level then
    move_on(room, facts.level)
  elseif facts then
    count_wins(room, facts)
  end
  room.playing = nil
  rooms.mark_changed(room)
end

local function remove_the_silent(room)
  local host = room.host
  for _, player in ipairs(rooms.members(room)) do
    local is_fighting = room.playing and rooms.seat_of(room, player)
    local grace_ms = player == host and rooms.HOST_GRACE_MS or rooms.GRACE_MS
    if not is_fighting and accounts.silence_ms(player) > grace_ms then rooms.remove(room, player) end
  end
end

-- The room, brought up to date with all that has happened by itself, or nil.
function rooms.find(id)
  local room = loaded_rooms[id]
  local text = not room and redis.call('GET', KEY_ROOM .. id)
  if text then
    room = cjson.decode(text)
    loaded_rooms[id] = room
    if room.playing then note_result(room) end
    if room.launch and now_ms - room.launch.at_ms > rooms.LAUNCH_MS then rooms.cancel_launch(room) end
    if trust_lapses == '1' then remove_the_silent(room) end
  end
  return room and not room.closed and room or nil
end

function rooms.of(player)
  local id = accounts.get(player, 'room')
  local room = id and rooms.find(id)
  if room and rooms.has_member(room, player) then return room end
  if id then accounts.clear(player, 'room') end
  return nil
end

function rooms.leave(player)
  local room = rooms.of(player)
  if room then rooms.remove(room, player) end
end

local function is_ready(room)
  local people = 0
  for _, seat in ipairs(room.seats) do
    if not seat.brain then
      if not (seat.ready and accounts.is_present(seat.player, rooms.AWAY_MS)) then return false end
      people = people + 1
    end
  end
  return people > 0
end

-- If the next match is due, claims it for the worker that is asking, and describes it.
function rooms.launch(room)
  if room.playing or room.launch or not is_ready(room) then return nil end
  local cast = {}
  for number, seat in ipairs(room.seats) do
    local player = seat.player
    cast[number] = {fighter = seat.fighter, brain = seat.brain, player = player,
      name = player and accounts.get(player, 'name'), rating = player and accounts.rating(player)}
    if player and room.settings.mode == 'gauntlet' then
      cast[number].purse = levels.purse(player)
      if not cast[number].purse then return nil end
    end
  end
  room.launch = {id = request.random_id, at_ms = now_ms}
  rooms.mark_changed(room)
  return {id = room.launch.id, room = room.id, kind = room.kind, settings = room.settings, seats = cast}
end
