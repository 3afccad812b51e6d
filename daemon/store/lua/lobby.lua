-- One step of the lobby (docs/lobby.md). A request has the name of its `step`, that step's own fields, and,
-- when a socket asks, its `player` and `session`. The answer has the code of any `refusal`, the player's
-- view, and perhaps a `launch`: a match that the worker must now start, and report with the step `launched`.
-- A refusal for a quota comes with its `excess`, and one for a ban with its `notice`.
-- uses: lobby_account_steps
-- uses: lobby_match_steps
-- uses: lobby_queue_steps
-- uses: lobby_quotas
-- uses: lobby_room_steps
-- uses: lobby_view
local function answer()
  if entrances[request.step] then
    local refusal = entrances[request.step]()
    if refusal or (me or '') == '' then return {refusal = refusal} end
  elseif not accounts.exists(me) then
    return {refusal = 'account_gone'}
  elseif accounts.get(me, 'session') ~= request.session or accounts.get(me, 'worker') ~= worker then
    return {refusal = 'replaced'}
  end

  local refusal = steps[request.step] and steps[request.step]()
  local room = rooms.of(me)
  local launch = room and request.step ~= 'depart' and rooms.launch(room) or nil
  local view = view_of(me)
  view.refusal, view.launch, view.grant = refusal, launch, grant
  return view
end

local reply = answer()
reply.excess, reply.notice = quotas.excess, ban_notice
rooms.save_changes()
return cjson.encode(reply)
