-- A worker that has lost the match must not be heard beside the one that has it now.
local id, worker, frame = ARGV[1], ARGV[2], ARGV[3]
if redis.call('HGET', KEY_MATCH .. id, 'worker') ~= worker then return 0 end
redis.call('PUBLISH', CHANNEL_FEED .. id, frame)
return 1
