-- Carries on a committed restore, whatever the data's version. It is called and answers as check_schema.
-- uses: restoring
local known_stage, cursor = ARGV[1], ARGV[2]
local stage = redis.call('GET', KEY_SCHEMA)
if not restoring.is_committed(stage) then return {'ready', ''} end
return {'again', stage, restoring.advance(stage, stage == known_stage and cursor or 0)}
