-- Reads or changes the bans (docs/limits.md). The answer is JSON, with the code of any `refusal`.
-- uses: ban_in_force
-- uses: unix_time
local verb, argument, now_ms = ARGV[1], ARGV[2], unix_time_ms()
local MAX_BANS = 4096
local revision = tonumber(redis.call('GET', KEY_BAN_REVISION)) or 0
local verbs = {}

local function tell_workers(mail)
  for _, worker in ipairs(redis.call('ZRANGE', KEY_LEASES, 0, -1)) do
    redis.call('PUBLISH', CHANNEL_MAIL .. worker, mail)
  end
end

-- It follows the clock, so that it still rises after Redis has lost its data.
local function revise()
  revision = math.max(revision + 1, now_ms)
  redis.call('SET', KEY_BAN_REVISION, string.format('%d', revision))
  tell_workers('bans')
end

local function names_nobody(order)
  return order.kind == 'player' and redis.call('EXISTS', KEY_PLAYER .. order.target) == 0
end

local function forget_the_lapsed()
  for _, text in ipairs(redis.call('HVALS', KEY_BANS)) do
    if not ban_in_force(text, now_ms) then redis.call('HDEL', KEY_BANS, cjson.decode(text).target) end
  end
end

-- Without the `bans` for one who knows this revision.
function verbs.read()
  if tonumber(argument) == revision then return '{}' end
  local bans = {}
  for _, text in ipairs(redis.call('HVALS', KEY_BANS)) do
    if ban_in_force(text, now_ms) then bans[#bans + 1] = text end
  end
  return string.format('{"revision":%d,"bans":[%s]}', revision, table.concat(bans, ','))
end

function verbs.ban()
  local ban = cjson.decode(argument)
  if names_nobody(ban) then return '{"refusal":"unknown_player"}' end
  forget_the_lapsed()
  if redis.call('HLEN', KEY_BANS) - redis.call('HEXISTS', KEY_BANS, ban.target) >= MAX_BANS then
    return '{"refusal":"too_many_bans"}'
  end
  revise()
  ban.revision = revision
  redis.call('HSET', KEY_BANS, ban.target, cjson.encode(ban))
  return cjson.encode(ban)
end

function verbs.unban()
  local ban = ban_in_force(redis.call('HGET', KEY_BANS, argument), now_ms)
  if not ban then return '{"refusal":"not_banned"}' end
  redis.call('HDEL', KEY_BANS, argument)
  revise()
  return cjson.encode(ban)
end

function verbs.kick()
  if names_nobody(cjson.decode(argument)) then return '{"refusal":"unknown_player"}' end
  tell_workers('kick ' .. argument)
  return argument
end

return verbs[verb]()
