-- Matches that have lost their worker: saving their journals, and finding them another.
-- uses: conclude
-- uses: custody
-- uses: placement
local orphans = {
  LIFE_MS = 60000, -- after which one that nobody can run is void
  MOST_CRASHES = 2,
}

-- Moves what the worker's journal has of these matches to the end of their own logs.
local function salvage(worker, ids)
  local by_slot = {}
  for _, id in ipairs(ids) do
    local slot = tonumber(redis.call('HGET', KEY_CHARTER .. id, 'slot'))
    if slot then
      local size = redis.call('STRLEN', KEY_LOG .. id)
      by_slot[slot] = {id = id, ticks = custody.saved_ticks(id), size = size}
    end
  end
  for _, entry in ipairs(redis.call('LRANGE', KEY_JOURNAL .. worker, 0, -1)) do
    local fields = cmsgpack.unpack(entry)
    for i = 1, #fields, 4 do
      local match, ticks, offset, bytes = by_slot[fields[i]], fields[i + 1], fields[i + 2], fields[i + 3]
      if match and ticks > match.ticks and offset <= match.size then
        match[#match + 1] = string.sub(bytes, match.size - offset + 1)
        match.ticks, match.size = ticks, offset + #bytes
      end
    end
  end
  for _, match in pairs(by_slot) do
    redis.call('APPEND', KEY_LOG .. match.id, table.concat(match))
    redis.call('HSET', KEY_CHARTER .. match.id, 'ticks', match.ticks)
  end
end

local function void(id)
  redis.call('HINCRBY', KEY_MATCH .. id, 'fence', 1)
  conclude(id, 'void', custody.saved_ticks(id), redis.call('HGET', KEY_MATCH .. id, 'facts'), '')
end

-- Gives the ids that were really the worker's.
function orphans.make(worker, ids)
  local held = {}
  for _, id in ipairs(ids) do
    if redis.call('HGET', KEY_MATCH .. id, 'worker') == worker then held[#held + 1] = id end
    redis.call('HDEL', KEY_WORKER .. worker, id)
  end
  if #held > 0 then salvage(worker, held) end
  for _, id in ipairs(held) do custody.orphan(id, now_ms) end
  return held
end

function orphans.evict(worker)
  local held = orphans.make(worker, redis.call('HKEYS', KEY_WORKER .. worker))
  redis.call('DEL', KEY_LEASE .. worker, KEY_INBOX .. worker, KEY_JOURNAL .. worker)
  redis.call('ZREM', KEY_LEASES, worker)
  return held
end

-- After a crash in which `suspect` was being stepped, or '' for none. One match's crash does not clear
-- another, or two that crash by turns would never be stopped. Says whether the suspect is now void.
function orphans.blame(ids, suspect)
  for _, id in ipairs(ids) do
    if suspect == '' then
      redis.call('HDEL', KEY_CHARTER .. id, 'crashes')
    elseif id == suspect
      and redis.call('HINCRBY', KEY_CHARTER .. id, 'crashes', 1) >= orphans.MOST_CRASHES then
      void(id)
      return true
    end
  end
  return false
end

-- Tries those that have waited longest for a try. Gives how many it has voided.
function orphans.place(most, caller, may_give_up)
  local ids, voided = redis.call('ZRANGE', KEY_ORPHANS, 0, most - 1), 0
  local candidates = #ids > 0 and placement.candidates(caller)
  for _, id in ipairs(ids) do
    local needs, house, since_ms, stop = unpack(redis.call('HMGET', KEY_CHARTER .. id,
      'needs', 'house', 'orphaned_ms', 'stop'))
    local chosen = placement.choose(candidates, {needs = needs or '', house = house == '1', begun = true})
    if chosen then
      custody.transfer(id, chosen.worker, chosen.profile)
    elseif may_give_up and (stop or now_ms - (tonumber(since_ms) or 0) >= orphans.LIFE_MS) then
      void(id)
      voided = voided + 1
    else
      redis.call('ZADD', KEY_ORPHANS, now_ms, id)
    end
  end
  return voided
end
