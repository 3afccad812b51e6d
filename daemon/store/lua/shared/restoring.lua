-- A restore copies a backup's keys in beside the data, under a prefix, and then commits by changing
-- KEY_SCHEMA. From then on the exchange needs nothing from outside Redis, so whoever connects can finish it.
-- uses: leases
-- uses: unix_time
local restoring = {CLEARING = 'restoring: clearing', PLACING = 'restoring: placing', KEYS_A_CALL = 500}

function restoring.prefix(id)
  return KEY_STAGED .. id .. ':'
end

function restoring.is_committed(stage)
  return stage == restoring.CLEARING or stage == restoring.PLACING
end

-- Why the data that is there must stay, or nil.
function restoring.objection(may_replace)
  local stage = redis.call('GET', KEY_SCHEMA)
  if restoring.is_committed(stage) then return 'another restore is under way' end
  if redis.call('ZCOUNT', KEY_LEASES, unix_time_ms() - leases.LIFE_MS, '+inf') > 0 then
    return 'nodes are using it; stop them all first'
  end
  if stage and not may_replace then
    return 'it has Arena data already; back that up, and pass --replace to delete it'
  end
end

-- Deletes a page of the copies, unless they have become the data, and says whether there may be more.
function restoring.discard()
  if restoring.is_committed(redis.call('GET', KEY_SCHEMA)) then return false end
  local keys = redis.call('LRANGE', KEY_STAGED_NAMES, 0, restoring.KEYS_A_CALL - 1)
  if #keys == 0 then return false end
  redis.call('UNLINK', unpack(keys))
  redis.call('LTRIM', KEY_STAGED_NAMES, #keys, -1)
  return true
end

-- For a running node. No restore can commit beside one, so any that has not is called off, dead or alive.
function restoring.sweep()
  if not restoring.is_committed(redis.call('GET', KEY_SCHEMA)) then redis.call('DEL', KEY_RESTORE) end
  return restoring.discard()
end

-- Does a page of a committed restore's stage, and gives the next cursor.
function restoring.advance(stage, cursor)
  local prefix = restoring.prefix(redis.call('GET', KEY_RESTORE))
  local page = redis.call('SCAN', cursor, 'MATCH', KEY_ANY, 'COUNT', restoring.KEYS_A_CALL)
  for _, key in ipairs(page[2]) do
    local name = string.sub(key, 1, #prefix) == prefix and string.sub(key, #prefix + 1)
    if stage == restoring.CLEARING then
      if not name and key ~= KEY_SCHEMA and key ~= KEY_RESTORE then redis.call('UNLINK', key) end
    elseif name and name ~= KEY_SCHEMA and redis.call('EXISTS', key) == 1 then
      redis.call('RENAME', key, name)
    end
  end
  if page[1] == '0' and stage == restoring.CLEARING then
    redis.call('SET', KEY_SCHEMA, restoring.PLACING)
  elseif page[1] == '0' then
    redis.call('RENAME', prefix .. KEY_SCHEMA, KEY_SCHEMA)
    redis.call('UNLINK', KEY_RESTORE)
  end
  return page[1]
end
