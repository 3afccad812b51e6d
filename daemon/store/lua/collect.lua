-- Takes matches out of a worker's inbox: {verdict, how many are left, the matches}.
-- uses: leases
-- uses: verdicts
local worker, connection, most = unpack(ARGV)
if not leases.admits(worker, connection) then return {verdicts.AGAIN} end
local matches = {}
for number, id in ipairs(redis.call('SPOP', KEY_INBOX .. worker, most)) do
  local fence, facts = unpack(redis.call('HMGET', KEY_MATCH .. id, 'fence', 'facts'))
  local ticks, needs, house, descriptor, terms, proof = unpack(redis.call('HMGET', KEY_CHARTER .. id,
    'ticks', 'needs', 'house', 'descriptor', 'terms', 'proof'))
  matches[number] = {id, tonumber(fence) or 0, tonumber(ticks) or 0, facts, needs, tonumber(house) or 0,
    descriptor, terms, proof, redis.call('GET', KEY_LOG .. id)}
end
return {verdicts.DONE, redis.call('SCARD', KEY_INBOX .. worker), matches}
