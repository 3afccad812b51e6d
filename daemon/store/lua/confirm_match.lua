-- Writes a running match again: when its facts have changed, and when Redis may have lost track of it.
-- uses: custody
-- uses: dossier
local objection = dossier.objection()
if objection then return {objection} end
dossier.write()
if redis.call('HGET', KEY_MATCH .. dossier.id, 'worker') ~= worker then
  custody.give(dossier.id, worker, cjson.decode(redis.call('HGET', KEY_LEASE .. worker, 'profile')))
end
dossier.note_slot()
if redis.call('HEXISTS', KEY_CHARTER .. dossier.id, 'stop') == 1 then
  redis.call('PUBLISH', CHANNEL_MAIL .. worker, 'stop ' .. dossier.id)
end
return {verdicts.DONE}
