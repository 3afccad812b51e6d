-- Whether hand_over would find a worker. It changes nothing.
-- uses: takers
local worker, connection, needs, house, leaves_node = unpack(ARGV)
if not leases.admits(worker, connection) then return {verdicts.AGAIN} end
local taker, why_not = find_taker(worker, leaves_node == '1', {needs = needs, house = house == '1'})
return {taker and verdicts.DONE or why_not}
