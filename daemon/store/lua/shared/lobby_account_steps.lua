-- `token` and `recovery` are always hashes here.
-- uses: ban_in_force
-- uses: lobby_quotas
-- uses: lobby_rooms
-- uses: lobby_seats
-- uses: lobby_tickets
local UNPLAYED_LIFE_MS = 30 * 24 * 3600 * 1000

local function keep_places()
  local ticket, room = tickets.of(me), rooms.of(me)
  accounts.set(me, 'heard_ms', now_ms)
  if ticket then tickets.keep(me, ticket) end
  if room then rooms.renew(room) end
end

local function announce_to_room()
  local room = rooms.of(me)
  if room then rooms.mark_changed(room) end
end

local function take_over()
  nudge(me) -- the older socket looks, and finds itself replaced
  keep_places()
  accounts.set(me, 'worker', worker, 'session', request.session)
  if redis.call('PTTL', KEY_PLAYER .. me) > 0 then
    redis.call('PEXPIRE', KEY_PLAYER .. me, UNPLAYED_LIFE_MS)
  end
  announce_to_room()
end

-- Only for one who has proved that the account is theirs.
local ban_notice
local function is_banned()
  local ban = ban_in_force(redis.call('HGET', KEY_BANS, me), now_ms)
  ban_notice = ban and ban.notice
  return ban ~= nil
end

function entrances.sign_up()
  if accounts.exists(me) then return 'id_in_use' end
  if quotas.check('accounts') then return 'rate_limited' end
  quotas.spend('accounts')
  redis.call('HSET', KEY_PLAYER .. me, 'name', request.name, 'created_ms', now_ms, 'token', request.token)
  redis.call('PEXPIRE', KEY_PLAYER .. me, UNPLAYED_LIFE_MS)
  take_over()
end

function entrances.sign_in()
  if accounts.get(me, 'token') ~= request.token then return 'unknown_account' end
  if is_banned() then return 'banned' end
  take_over()
end

function entrances.recover()
  if quotas.check('guesses') then return 'rate_limited' end
  if accounts.get(me, 'recovery') ~= request.recovery then
    quotas.spend('guesses')
    return 'unknown_code'
  end
  if is_banned() then return 'banned' end
  accounts.set(me, 'token', request.token)
  take_over()
end

function steps.rename()
  accounts.set(me, 'name', request.name)
  announce_to_room()
end

function steps.new_recovery_code()
  accounts.set(me, 'recovery', request.recovery)
end

function steps.delete_account()
  if seats.is_bound(me) then return 'already_seated' end
  seats.give_up(me)
  tickets.drop(me)
  rooms.leave(me)
  redis.call('DEL', KEY_PLAYER .. me, KEY_HISTORY .. me, KEY_RATINGS .. me, KEY_RECORDS .. me,
    KEY_GAUNTLET .. me, KEY_STAKES .. me)
  redis.call('ZREM', KEY_LEADERBOARD, me)
end

-- The socket has closed. Its ticket and its place wait for the player to come back.
function steps.depart()
  accounts.clear(me, 'worker', 'session', 'ping_ms')
  local room = rooms.of(me)
  local seat = room and rooms.seat_of(room, me)
  if seat then
    seat.ready = nil
    rooms.cancel_launch(room)
  end
end
