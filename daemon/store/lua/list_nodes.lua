-- The nodes whose workers hold leases, as JSON, in the order of their names.
-- uses: leases
-- uses: unix_time
local now_ms, nodes, by_home = unix_time_ms(), {}, {}
local renewals = redis.call('ZRANGE', KEY_LEASES, 0, -1, 'WITHSCORES')
for i = 1, #renewals, 2 do
  local worker, silent_ms = renewals[i], now_ms - tonumber(renewals[i + 1])
  local profile = cjson.decode(redis.call('HGET', KEY_LEASE .. worker, 'profile'))
  local node = by_home[profile.home]
  if not node then
    node = {name = profile.node, own = profile.home == ARGV[1], workers = 0, silent_workers = 0, matches = 0,
      max_matches = 0, draining = true}
    by_home[profile.home], nodes[#nodes + 1] = node, node
  end
  node.workers = node.workers + 1
  node.silent_workers = node.silent_workers + (silent_ms > leases.FRESH_MS and 1 or 0)
  node.matches = node.matches + redis.call('HLEN', KEY_WORKER .. worker)
  node.max_matches = node.max_matches + profile.places
  node.draining = node.draining and profile.draining
end
table.sort(nodes, function(a, b) return a.name < b.name end)
return #nodes == 0 and '{"nodes":[]}' or cjson.encode({nodes = nodes})
