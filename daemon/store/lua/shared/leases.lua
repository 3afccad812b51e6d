-- The workers' leases (docs/store.md). A worker's call begins with its id and the number of its connection.
-- uses: unix_time
local leases = {
  LIFE_MS = 3000,
  FRESH_MS = 1200, -- a worker that has been silent for longer is given no match
  GAP_MS = 1500, -- between renewals, past which somebody was cut off
  CALM_MS = 8000, -- after an outage: the longest that a healthy worker can take to connect again
}
local now_ms = unix_time_ms()

-- What became of a call. These are store_verdict's values.
local verdicts = {DONE = 1, AGAIN = 2, FENCED = 3, NO_PLACE = 4, ALONE = 5}

-- False for a worker that has been evicted, and for a call that was delayed on a connection given up since.
function leases.admits(worker, connection)
  local newest = redis.call('HGET', KEY_LEASE .. worker, 'connection')
  return newest and tonumber(connection) >= tonumber(newest)
end
