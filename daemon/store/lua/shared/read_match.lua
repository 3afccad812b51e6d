-- A match that its worker no longer vouches for reads as void. That is not written down, since the worker
-- may only have been cut off, and come back.
local function read_match(id, trust_lapses)
  local status, tick, facts, socket, worker, ratings = unpack(redis.call('HMGET', KEY_MATCH .. id,
    'status', 'tick', 'facts', 'socket', 'worker', 'ratings'))
  if not status then return nil end
  local viewers = 0
  if status == 'live' then
    local vouched = redis.call('HGET', KEY_WORKER .. worker, id)
    if vouched then tick, viewers = string.match(vouched, '(%d+) (%d+)') end
    if not vouched and trust_lapses == '1' then status = 'void' end
  end
  local has_replay = redis.call('EXISTS', KEY_REPLAY .. id)
  return {id, status, tonumber(tick), facts, status == 'live' and socket or '', has_replay, tonumber(viewers),
    ratings or ''}
end
