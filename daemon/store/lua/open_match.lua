-- Places a new match. The answer has its socket URL, and whether the caller is to run it.
-- uses: custody
-- uses: placement
-- uses: resume_data
local objection = resume_data.objection()
if objection then return {objection} end
local candidates = placement.candidates(worker)
-- Each worker keeps its own share of the node's exhibitions.
if resume_data.house then
  candidates = {candidates[1] and candidates[1].worker == worker and candidates[1] or nil}
end
local chosen = placement.choose(candidates, resume_data)
if not chosen then return {verdicts.NO_PLACE} end
resume_data.write()
if chosen.worker ~= worker then
  return {verdicts.DONE, custody.send(resume_data.id, chosen.worker, chosen.profile), 0}
end
local socket = custody.give(resume_data.id, worker, chosen.profile)
resume_data.note_slot()
return {verdicts.DONE, socket, 1}
