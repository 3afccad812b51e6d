-- An account's one seat: the `seated` message of its newest match, which counts while that is live and
-- the player is not out of it.
-- uses: lobby_accounts
-- uses: stop_match
local seats = {}

function seats.of(player)
  local seat = accounts.get_json(player, 'seat')
  if not seat then return nil end
  local match = read_match(seat.match)
  if match and match[2] == 'live' then return seat end
  accounts.clear(player, 'seat')
  return nil
end

-- Whether the player is in a match that they cannot just walk out of.
function seats.is_bound(player)
  local seat = seats.of(player)
  return seat ~= nil and seat.kind ~= 'bot' and seat.kind ~= 'local'
end

function seats.give_up(player)
  local seat = seats.of(player)
  if seat then stop_match(seat.match) end
  accounts.clear(player, 'seat')
end

function seats.take(player, seat)
  seats.give_up(player)
  accounts.set(player, 'seat', cjson.encode(seat))
end
