-- Brings the data to this program's schema, a page of keys a call. The answer is {'ready', version},
-- {'refused', cause}, or {'again', stage, cursor}, whose last two are the next call's arguments. A cursor
-- is good only until Redis restarts, so it is never stored: a new connection begins its step again.
-- uses: restoring
-- uses: unix_time
-- uses: upgrades
local KEYS_A_CALL = 500
local STALL_MS = 35000 -- a supervisor kills a worker before it has been silent for this long
local known_stage, cursor = ARGV[1], ARGV[2]
local own = #upgrades + 1

redis.call('SETNX', KEY_SCHEMA, own)
local stage = redis.call('GET', KEY_SCHEMA)
if stage == tostring(own) then return {'ready', stage} end
if restoring.is_committed(stage) then
  return {'again', stage, restoring.advance(stage, stage == known_stage and cursor or 0)}
end

local version = tonumber(string.match(stage, '^%d+'))
if not upgrades[version] then
  return {'refused', string.format(
    'its data has schema version %.20s, and this arenad knows only up to %d; upgrade arenad', stage, own)}
end
if redis.call('ZCOUNT', KEY_LEASES, unix_time_ms() - STALL_MS, '+inf') > 0 then
  return {'refused', string.format('its data must be upgraded from schema version %d, which other nodes '
    .. 'are using; stop them all first', version)}
end

-- No older program accepts this, so none can start on data that is half upgraded.
stage = string.format('%d to %d', version, version + 1)
redis.call('SET', KEY_SCHEMA, stage)
local page = redis.call('SCAN', stage == known_stage and cursor or 0, 'MATCH', KEY_ANY, 'COUNT', KEYS_A_CALL)
for _, key in ipairs(page[2]) do
  if key ~= KEY_SCHEMA then upgrades[version](key) end
end
if page[1] == '0' then redis.call('SET', KEY_SCHEMA, version + 1) end
return {'again', stage, page[1]}
