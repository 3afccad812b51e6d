-- Evicts the workers that an earlier supervisor of the same data folder left behind.
-- uses: orphans
for _, worker in ipairs(redis.call('ZRANGE', KEY_LEASES, 0, -1)) do
  if cjson.decode(redis.call('HGET', KEY_LEASE .. worker, 'profile')).home == ARGV[1] then
    orphans.evict(worker)
  end
end
return 1
