-- Which worker has which match. Nothing else writes that.
local custody = {}

-- A charter that has been damaged by hand must not fail the script, which is some worker's renewal.
function custody.saved_ticks(id)
  return tonumber(redis.call('HGET', KEY_CHARTER .. id, 'ticks')) or 0
end

local function count_house_match(id, worker, amount)
  if redis.call('HGET', KEY_CHARTER .. id, 'house') == '1' then
    redis.call('HINCRBY', KEY_LEASE .. worker, 'house', amount)
  end
end

function custody.release(id)
  local worker = redis.call('HGET', KEY_MATCH .. id, 'worker')
  redis.call('ZREM', KEY_ORPHANS, id)
  if not worker then return end
  count_house_match(id, worker, -1)
  redis.call('HDEL', KEY_WORKER .. worker, id)
  redis.call('SREM', KEY_INBOX .. worker, id)
  redis.call('HDEL', KEY_MATCH .. id, 'worker')
  redis.call('HDEL', KEY_CHARTER .. id, 'slot')
end

-- Gives the match's socket URL.
function custody.give(id, worker, profile)
  custody.release(id)
  local socket = profile.sockets .. id
  redis.call('HSET', KEY_MATCH .. id, 'worker', worker, 'socket', socket)
  redis.call('HSET', KEY_WORKER .. worker, id, custody.saved_ticks(id) .. ' 0')
  count_house_match(id, worker, 1)
  return socket
end

-- To a worker that does not know of it yet.
function custody.send(id, worker, profile)
  local socket = custody.give(id, worker, profile)
  redis.call('SADD', KEY_INBOX .. worker, id)
  if redis.call('SCARD', KEY_INBOX .. worker) == 1 then
    redis.call('PUBLISH', CHANNEL_MAIL .. worker, 'collect')
  end
  return socket
end

-- The same for a match that another has run, which is fenced from here on.
function custody.transfer(id, worker, profile)
  redis.call('HINCRBY', KEY_MATCH .. id, 'fence', 1)
  custody.send(id, worker, profile)
end

function custody.orphan(id, since_ms)
  custody.release(id)
  redis.call('HSET', KEY_MATCH .. id, 'tick', custody.saved_ticks(id))
  redis.call('HSET', KEY_CHARTER .. id, 'orphaned_ms', since_ms)
  redis.call('ZADD', KEY_ORPHANS, 0, id)
end
