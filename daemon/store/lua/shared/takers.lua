-- uses: placement
-- uses: verdicts
-- Another worker for a match that this one must give up, or else nil and the verdict that says why not.
local function find_taker(worker, leaves_node, wanted)
  local node = cjson.decode(redis.call('HGET', KEY_LEASE .. worker, 'profile')).node
  local others = {}
  for _, each in ipairs(placement.candidates()) do
    if each.worker ~= worker and not (leaves_node and each.profile.node == node) then
      others[#others + 1] = each
    end
  end
  wanted.begun = true
  return placement.choose(others, wanted), #others == 0 and verdicts.ALONE or verdicts.NO_PLACE
end
