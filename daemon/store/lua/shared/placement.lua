-- Chooses the worker for a match: the least loaded of those that have room and its plugins.
-- uses: leases
-- uses: unix_time
local placement, now_ms = {}, unix_time_ms()

-- The workers that may be given matches, with `caller` first, so that it wins a tie.
function placement.candidates(caller)
  local found = {}
  local function consider(worker)
    local text, house, adopts = unpack(redis.call('HMGET', KEY_LEASE .. worker, 'profile', 'house', 'adopts'))
    local profile = cjson.decode(text)
    if profile.draining then return end
    local load = redis.call('HLEN', KEY_WORKER .. worker)
    found[#found + 1] = {worker = worker, profile = profile, load = load, adopts = adopts == '1',
      room = profile.places - load + (tonumber(house) or 0)}
  end
  if caller then consider(caller) end
  for _, worker in ipairs(redis.call('ZRANGEBYSCORE', KEY_LEASES, now_ms - leases.FRESH_MS, '+inf')) do
    if worker ~= caller then consider(worker) end
  end
  return found
end

local function can_run(candidate, needs)
  for need in string.gmatch(needs, '%S+') do
    if not string.find(candidate.profile.offers, ' ' .. need .. ' ', 1, true) then return false end
  end
  return true
end

-- `wanted` has the match's `needs`, and says whether it is on the `house` and whether it has `begun`.
function placement.choose(candidates, wanted)
  local best
  for _, each in ipairs(candidates) do
    if (wanted.house or each.room > 0) and (each.adopts or not wanted.begun)
      and (not best or each.load < best.load) and can_run(each, wanted.needs) then
      best = each
    end
  end
  if best then best.load, best.room = best.load + 1, best.room - (wanted.house and 0 or 1) end
  return best
end
