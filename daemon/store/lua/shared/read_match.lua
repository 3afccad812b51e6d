local function read_match(id)
  local status, tick, facts, socket, worker, ratings = unpack(redis.call('HMGET', KEY_MATCH .. id,
    'status', 'tick', 'facts', 'socket', 'worker', 'ratings'))
  if not status then return nil end
  local viewers, progress_text = 0, worker and redis.call('HGET', KEY_WORKER .. worker, id)
  if progress_text then tick, viewers = string.match(progress_text, '(%d+) (%d+)') end
  local has_replay = redis.call('EXISTS', KEY_REPLAY .. id)
  return {id, status, tonumber(tick), facts, socket or '', has_replay, tonumber(viewers), ratings or ''}
end
