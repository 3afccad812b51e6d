-- uses: read_match
-- uses: unix_time
local request, worker, trust_lapses = cjson.decode(ARGV[1]), ARGV[2], ARGV[3]
local me, now_ms = request.player, unix_time_ms()

-- Each gives the code of a refusal, or nothing. A step needs the account's newest socket, and an entrance
-- does not. A request may have both, and then the entrance comes first.
local steps, entrances = {}, {}

-- What a step adds to the answer, beyond the view.
local grant = {}
