-- Gives a match to another worker. With none to take it, a match that may be parked becomes an orphan.
-- uses: custody
-- uses: takers
-- uses: resume_data
local leaves_node, may_park = resume_data.extras[1] == '1', resume_data.extras[2] == '1'
local objection = resume_data.objection()
if objection then return {objection} end
local taker, why_not = find_taker(worker, leaves_node, resume_data)
if not (taker or may_park) then return {why_not} end
resume_data.write()
if taker then
  custody.transfer(resume_data.id, taker.worker, taker.profile)
else
  custody.orphan(resume_data.id, now_ms)
end
return {verdicts.DONE}
