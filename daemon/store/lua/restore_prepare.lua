-- In a loaded backup: evicts the workers that it remembers, so that its live matches are placed at once.
-- uses: orphans
for _, worker in ipairs(redis.call('ZRANGE', KEY_LEASES, 0, -1)) do orphans.evict(worker) end
