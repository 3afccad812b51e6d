-- Writes a running match again: when its facts have changed, and when Redis may have lost track of it.
-- uses: custody
-- uses: resume_data
local objection = resume_data.objection()
if objection then return {objection} end
resume_data.write()
if redis.call('HGET', KEY_MATCH .. resume_data.id, 'worker') ~= worker then
  custody.give(resume_data.id, worker, cjson.decode(redis.call('HGET', KEY_LEASE .. worker, 'profile')))
end
resume_data.note_slot()
if redis.call('HEXISTS', KEY_CHARTER .. resume_data.id, 'stop') == 1 then
  redis.call('PUBLISH', CHANNEL_MAIL .. worker, 'stop ' .. resume_data.id)
end
return {verdicts.DONE}
