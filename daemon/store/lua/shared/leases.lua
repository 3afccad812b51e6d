-- The workers' leases (docs/store.md). A worker's call begins with its id and the number of its connection.
local leases = {
  LIFE_MS = 3000,
  FRESH_MS = 1200, -- a worker that has been silent for longer is given no match
  GAP_MS = 1500, -- between renewals, past which somebody was cut off
  CALM_MS = 8000, -- after an outage: the longest that a healthy worker can take to connect again
}

-- False for a worker that has been evicted, and for a call that was delayed on a connection given up since.
function leases.admits(worker, connection)
  local newest = redis.call('HGET', KEY_LEASE .. worker, 'connection')
  return newest and tonumber(connection) >= tonumber(newest)
end
