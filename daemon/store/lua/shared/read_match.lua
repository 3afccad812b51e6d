-- A match that its worker no longer vouches for reads as void. That is not written down, since the worker
-- may only have been cut off, and come back.
local function read_match(id, trust_lapses)
  local status, tick, facts, socket, worker, stored = unpack(redis.call('HMGET', KEY_MATCH .. id,
    'status', 'tick', 'facts', 'socket', 'worker', 'stored'))
  if not status then return nil end
  if status == 'live' then
    local vouched = redis.call('HGET', KEY_WORKER .. worker, id)
    tick = vouched or tick
    if not vouched and trust_lapses == '1' then status = 'void' end
  end
  return {id, status, tonumber(tick), facts, status == 'live' and socket or '', stored and 1 or 0}
end
