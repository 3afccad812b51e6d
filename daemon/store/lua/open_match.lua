-- Places a new match. The answer has its socket URL, and whether the caller is to run it.
-- uses: custody
-- uses: placement
-- uses: dossier
local objection = dossier.objection()
if objection then return {objection} end
local candidates = placement.candidates(worker)
-- Each worker keeps its own share of the node's exhibitions.
if dossier.house then
  candidates = {candidates[1] and candidates[1].worker == worker and candidates[1] or nil}
end
local chosen = placement.choose(candidates, dossier)
if not chosen then return {verdicts.NO_PLACE} end
dossier.write()
if chosen.worker ~= worker then
  return {verdicts.DONE, custody.send(dossier.id, chosen.worker, chosen.profile), 0}
end
local socket = custody.give(dossier.id, worker, chosen.profile)
dossier.note_slot()
return {verdicts.DONE, socket, 1}
