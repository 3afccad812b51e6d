-- A call that carries the whole of one live match: all that another worker would need to carry it on.
-- uses: leases
-- uses: listing
-- uses: verdicts
local worker, connection = ARGV[1], ARGV[2]
local resume_data = {id = ARGV[3], fence = tonumber(ARGV[4]), slot = ARGV[5], ticks = tonumber(ARGV[6]),
  facts = ARGV[7], needs = ARGV[8], house = ARGV[9] == '1', descriptor = ARGV[10], terms = ARGV[11],
  proof = ARGV[12], log = ARGV[13], extras = {unpack(ARGV, 14)}}

-- A verdict, unless the match is this worker's to write. An orphan is, since only a takeover changes the
-- fence; so is one that Redis has forgotten.
function resume_data.objection()
  if not leases.admits(worker, connection) then return verdicts.AGAIN end
  local stored, fence, holder = unpack(redis.call('HMGET', KEY_MATCH .. resume_data.id,
    'stored', 'fence', 'worker'))
  fence = tonumber(fence) or 0
  if stored or fence > resume_data.fence or (fence == resume_data.fence and holder and holder ~= worker) then
    return verdicts.FENCED
  end
end

function resume_data.write()
  local match, charter = KEY_MATCH .. resume_data.id, KEY_CHARTER .. resume_data.id
  -- By its own later calls. A longer log from another author is of another copy, which Redis had forgotten.
  local author = worker .. ' ' .. resume_data.slot
  local last_author, ticks = unpack(redis.call('HMGET', charter, 'author', 'ticks'))
  local is_overtaken = last_author == author and (tonumber(ticks) or 0) > resume_data.ticks
  redis.call('HSET', match, 'status', 'live', 'tick', resume_data.ticks, 'facts', resume_data.facts,
    'fence', resume_data.fence)
  redis.call('HSET', charter, 'needs', resume_data.needs, 'house', resume_data.house and 1 or 0,
    'descriptor', resume_data.descriptor, 'terms', resume_data.terms)
  if not is_overtaken then
    redis.call('HSET', charter, 'ticks', resume_data.ticks, 'proof', resume_data.proof, 'author', author)
    redis.call('SET', KEY_LOG .. resume_data.id, resume_data.log)
  end
  list_match(resume_data.id, resume_data.facts)
end

function resume_data.note_slot()
  redis.call('HSET', KEY_CHARTER .. resume_data.id, 'slot', resume_data.slot)
end
