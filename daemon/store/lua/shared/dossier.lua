-- A call that carries the whole of one live match: all that another worker would need to carry it on.
-- uses: leases
-- uses: listing
-- uses: verdicts
local worker, connection = ARGV[1], ARGV[2]
local dossier = {id = ARGV[3], fence = tonumber(ARGV[4]), slot = ARGV[5], ticks = tonumber(ARGV[6]),
  facts = ARGV[7], needs = ARGV[8], house = ARGV[9] == '1', descriptor = ARGV[10], terms = ARGV[11],
  proof = ARGV[12], log = ARGV[13], extras = {unpack(ARGV, 14)}}

-- A verdict, unless the match is this worker's to write. An orphan is, since only a takeover changes the
-- fence; so is one that Redis has forgotten.
function dossier.objection()
  if not leases.admits(worker, connection) then return verdicts.AGAIN end
  local stored, fence, holder = unpack(redis.call('HMGET', KEY_MATCH .. dossier.id,
    'stored', 'fence', 'worker'))
  fence = tonumber(fence) or 0
  if stored or fence > dossier.fence or (fence == dossier.fence and holder and holder ~= worker) then
    return verdicts.FENCED
  end
end

function dossier.write()
  local match, charter = KEY_MATCH .. dossier.id, KEY_CHARTER .. dossier.id
  -- By its own later calls. A longer log from another author is of another copy, which Redis had forgotten.
  local author = worker .. ' ' .. dossier.slot
  local last_author, ticks = unpack(redis.call('HMGET', charter, 'author', 'ticks'))
  local is_overtaken = last_author == author and (tonumber(ticks) or 0) > dossier.ticks
  redis.call('HSET', match, 'status', 'live', 'tick', dossier.ticks, 'facts', dossier.facts,
    'fence', dossier.fence)
  redis.call('HSET', charter, 'needs', dossier.needs, 'house', dossier.house and 1 or 0,
    'descriptor', dossier.descriptor, 'terms', dossier.terms)
  if not is_overtaken then
    redis.call('HSET', charter, 'ticks', dossier.ticks, 'proof', dossier.proof, 'author', author)
    redis.call('SET', KEY_LOG .. dossier.id, dossier.log)
  end
  list_match(dossier.id, dossier.facts)
end

function dossier.note_slot()
  redis.call('HSET', KEY_CHARTER .. dossier.id, 'slot', dossier.slot)
end
