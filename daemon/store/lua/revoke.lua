-- Evicts a worker that is known to be dead. Says whether the match that it was stepping is now void.
-- uses: orphans
local PLACED_A_CALL = 1000
local worker, suspect = unpack(ARGV)
local is_voided = orphans.blame(orphans.evict(worker), suspect)
orphans.place(PLACED_A_CALL)
return is_voided and 1 or 0
